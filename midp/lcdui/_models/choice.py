"""The elements of a `List` or a `ChoiceGroup`, and which are selected."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from midp.base.arguments import wrong_type
from midp.base.errors import IllegalArgumentException, not_null
from midp.lcdui._models.checks import required_text
from midp.lcdui._models.item import ItemModel
from midp.lcdui._models.picture import Picture
from midp.lcdui.font import Font
from midp.lcdui.image import Image

EXCLUSIVE, MULTIPLE, IMPLICIT, POPUP = 1, 2, 3, 4
WRAP_DEFAULT, WRAP_ON, WRAP_OFF = 0, 1, 2


@dataclass
class Element:
    """One row of a list or a choice group."""

    text: str
    picture: Picture
    font: Font | None = None
    marked: bool = False
    """Whether its check box is ticked. Only a MULTIPLE choice uses this."""


def element(text: str, image: Image | None) -> Element:
    """Make an element from a MIDlet's arguments, which are checked."""
    return Element(required_text(text, "the element's string"), Picture(image))


class ChoiceModel(ItemModel):
    """A sequence of elements, with a selection and a highlight that follow them as they move."""

    def __init__(self, owner: Any = None, label: str | None = None, kind: int = IMPLICIT) -> None:
        super().__init__(owner, label)
        self.kind = kind
        self.is_list = False
        """Whether it fills a screen or a pop-up, and is not an item of a form."""
        self.elements: list[Element] = []
        self.selected = -1
        """The index of the selected element: -1 if there are none, or the kind is MULTIPLE."""
        self.cursor = 0
        """The index of the highlighted element."""
        self.fit_policy = WRAP_DEFAULT
        self.revision = 0
        """Grows at each change of the elements, which makes an open pop-up stale."""
        self.measured = 0
        """How many leading elements have not changed since the widget measured them."""

    def fill(self, contents: tuple[Any, ...], call: str) -> None:
        """Take the last arguments of the constructor `call`: none, or the strings and images."""
        if not contents:
            return
        if len(contents) != 2:
            raise TypeError("give both the strings and the images; the images may be None")
        strings, images = not_null(contents[0], "the array of strings"), contents[1]
        if isinstance(strings, str):  # Python would make an element of each character.
            fix = "Put it in square brackets, to make one element"
            raise wrong_type(call, "stringElements", strings, Sequence[str], fix)
        if images is not None and len(images) != len(strings):
            if isinstance(images, str):
                raise TypeError("the images must be a list")
            raise IllegalArgumentException(
                f"there must be as many images as strings, not {len(images)} for {len(strings)}"
            )
        for at, text in enumerate(strings):
            self.insert(at, element(text, None if images is None else images[at]))

    def insert(self, index: int, new: Element) -> None:
        if self.elements:
            self.cursor += index <= self.cursor
            self.selected += index <= self.selected
        elif self.kind != MULTIPLE:
            self.selected = 0
        self.elements.insert(index, new)
        self.mark_changed(index)

    def delete(self, start: int, end: int) -> None:
        """Remove the elements from `start` up to `end`. A removed selection passes to the next."""
        del self.elements[start:end]

        def shifted(index: int) -> int:
            return min(index - max(0, min(index, end) - start), len(self.elements) - 1)

        self.selected, self.cursor = shifted(self.selected), max(0, shifted(self.cursor))
        self.mark_changed(start)

    def mark_changed(self, index: int) -> None:
        """Report that the elements from `index` on have changed or moved."""
        self.measured = min(self.measured, index)
        self.revision += 1
        self.changed()

    def is_selected(self, index: int) -> bool:
        return self.elements[index].marked if self.kind == MULTIPLE else index == self.selected

    def select(self, index: int, selected: bool) -> None:
        """Set or clear an element's selection. Only a MULTIPLE choice can have one cleared."""
        if self.kind == MULTIPLE:
            self.elements[index].marked = selected
        elif selected:
            self.selected = index
            if self.is_list:  # In a form, moving the highlight would scroll under the user.
                self.move_cursor(index)
        self.changed()

    def move_cursor(self, index: int) -> None:
        """Highlight an element and scroll to it. In an IMPLICIT list, that selects it too."""
        self.cursor = index
        if self.kind == IMPLICIT:
            self.selected = index
        if self.container:
            self.container.follow_focus()

    def check_flags(self, flags: Sequence[bool]) -> None:
        """Refuse an array that does not have a flag for every element."""
        if len(not_null(flags, "the array of flags")) < len(self.elements):
            raise IllegalArgumentException(
                f"an array of {len(flags)} flags is too short for {len(self.elements)} elements"
            )
