"""The API's `ChoiceGroup`: the item of a form that presents a set of options."""

from collections.abc import Sequence
from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.construction import require_init
from midp.lcdui._models.checks import unknown_constant
from midp.lcdui._models.choice import ChoiceModel
from midp.lcdui._widgets.items.choice_group import ChoiceWidget
from midp.lcdui._widgets.items.choice_popup import PopupWidget
from midp.lcdui.choice import Choice
from midp.lcdui.image import Image
from midp.lcdui.items.item import Item


class ChoiceGroup(Item, Choice):
    """Radio buttons, check boxes or a drop-down list, as an item of a form.

    - `ChoiceGroup(label, choiceType)` makes an empty group.
    - `ChoiceGroup(label, choiceType, stringElements, imageElements)` fills it from a list of texts,
      and None or a list with an image or None for each.

    `label` may be None. `choiceType` is `Choice.EXCLUSIVE`, `Choice.MULTIPLE` or `Choice.POPUP`.
    The methods for the elements are those of `Choice`.

    Raises:
        IllegalArgumentException: If `choiceType` is another value, or the two lists differ in
            length.
        NullPointerException: If `stringElements` or any of its texts is None.

    Examples:
        >>> from midp.lcdui import Choice, ChoiceGroup
        >>> extras = ChoiceGroup("Extras", Choice.MULTIPLE, ["Cheese", "Olives", "Basil"], None)
        >>> extras.setSelectedIndex(2, True)
        >>> [extras.getString(i) for i in range(extras.size()) if extras.isSelected(i)]
        ['Basil']
    """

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
        try:
            if kind not in (Choice.EXCLUSIVE, Choice.MULTIPLE, Choice.POPUP):
                raise unknown_constant(
                    kind, f"choice type {kind} must be EXCLUSIVE, MULTIPLE or POPUP"
                )
            model = self._midp = self._midp_choice = ChoiceModel(self, label, int(kind))
            model.fill(contents, "ChoiceGroup(label, choiceType, stringElements, imageElements)")
            self._midp_widget = PopupWidget(model) if kind == Choice.POPUP else ChoiceWidget(model)
        except ARGUMENT_ERRORS:
            fix = "Use a constant, such as Choice.EXCLUSIVE"
            raise_for_arguments(ChoiceGroup.__init__, label, kind, *contents, choiceType=fix)
