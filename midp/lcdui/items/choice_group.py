"""The API's `ChoiceGroup`: the item of a form that presents a set of options."""

from collections.abc import Sequence
from typing import Any, overload

from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException
from midp.lcdui._models.choice import ChoiceModel
from midp.lcdui._widgets.items.choice_group import ChoiceWidget
from midp.lcdui._widgets.items.choice_popup import PopupWidget
from midp.lcdui.choice import Choice
from midp.lcdui.image import Image
from midp.lcdui.items.item import Item


class ChoiceGroup(Item, Choice):
    """Radio buttons, check boxes or a drop-down list."""

    _midp_choice = require_init()

    @overload
    def __init__(self, label: str | None, choiceType: int, /) -> None: ...
    @overload
    def __init__(
        self,
        label: str | None,
        choiceType: int,
        stringElements: Sequence[str],
        imageElements: Sequence[Image | None] | None,
        /,
    ) -> None: ...
    def __init__(self, label: str | None, kind: int, *contents: Any) -> None:
        if kind not in (Choice.EXCLUSIVE, Choice.MULTIPLE, Choice.POPUP):
            raise IllegalArgumentException(
                f"choice type {kind} must be EXCLUSIVE, MULTIPLE or POPUP"
            )
        model = self._midp = self._midp_choice = ChoiceModel(self, label, int(kind))
        model.fill(contents)
        self._midp_widget = PopupWidget(model) if kind == Choice.POPUP else ChoiceWidget(model)
