"""The API's `Choice`: the methods that `List` and `ChoiceGroup` share."""

from collections.abc import MutableSequence, Sequence

from midp.base.arguments import ARGUMENT_ERRORS, of_kind, raise_for_arguments
from midp.base.objects import interface
from midp.lcdui._models import choice
from midp.lcdui._models.checks import index_below, unknown_constant
from midp.lcdui._models.choice import ChoiceModel, Element
from midp.lcdui.font import Font
from midp.lcdui.image import Image


@interface
class Choice:
    """A sequence of elements that the user selects from: the interface of `List` and `ChoiceGroup`.

    An element has a text, and may have an image and a font. Elements are numbered from 0, and a
    negative index is an error, unlike in a Python list. Except in a MULTIPLE choice, exactly one
    element is selected whenever there are any.

    The methods are implemented here, since only those two classes use the interface.
    """

    EXCLUSIVE = choice.EXCLUSIVE
    """Radio buttons, of which one is selected."""
    MULTIPLE = choice.MULTIPLE
    """Check boxes, of which any number are selected."""
    IMPLICIT = choice.IMPLICIT
    """A menu, in which the highlighted element is the selected one. For a `List` only."""
    POPUP = choice.POPUP
    """A drop-down field that shows its selected element. For a `ChoiceGroup` only."""
    TEXT_WRAP_DEFAULT = choice.WRAP_DEFAULT
    TEXT_WRAP_ON = choice.WRAP_ON
    TEXT_WRAP_OFF = choice.WRAP_OFF
    """The policies for `setFitPolicy`. The default is to wrap."""

    _midp_choice: ChoiceModel

    def size(self) -> int:
        """The number of elements."""
        return len(self._midp_choice.elements)

    def getString(self, elementNum: int) -> str:
        """The text of element `elementNum`.

        Raises:
            IndexOutOfBoundsException: If there is no such element.
        """
        try:
            return self.__element(elementNum).text
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.getString, elementNum)

    def getImage(self, elementNum: int) -> Image | None:
        """The image of element `elementNum`, or None.

        Raises:
            IndexOutOfBoundsException: If there is no such element.
        """
        try:
            return self.__element(elementNum).picture.given
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.getImage, elementNum)

    def append(self, stringPart: str, imagePart: Image | None) -> int:
        """Add an element at the end, and return its index.

        `stringPart` is its text, and `imagePart` is its image or None. The image is shown as it is
        now, even if it is drawn on later.

        Raises:
            NullPointerException: If `stringPart` is None.
        """
        try:
            index = len(self._midp_choice.elements)
            self._midp_choice.insert(index, choice.element(stringPart, imagePart))
            return index
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.append, stringPart, imagePart)

    def insert(self, elementNum: int, stringPart: str, imagePart: Image | None) -> None:
        """Add an element at index `elementNum`, moving the later ones along.

        `stringPart` and `imagePart` are as for `append`.

        Raises:
            IndexOutOfBoundsException: If `elementNum` is not from 0 to `size()`.
            NullPointerException: If `stringPart` is None.
        """
        try:
            index = index_below(elementNum, len(self._midp_choice.elements) + 1)
            self._midp_choice.insert(index, choice.element(stringPart, imagePart))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.insert, elementNum, stringPart, imagePart)

    def delete(self, elementNum: int) -> None:
        """Remove element `elementNum`.

        If it was the one selected element, the next is selected, or the previous if it was last.

        Raises:
            IndexOutOfBoundsException: If there is no such element.
        """
        try:
            index = self.__index(elementNum)
            self._midp_choice.delete(index, index + 1)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.delete, elementNum)

    def deleteAll(self) -> None:
        """Remove every element."""
        self._midp_choice.delete(0, len(self._midp_choice.elements))

    def set(self, elementNum: int, stringPart: str, imagePart: Image | None) -> None:
        """Give element `elementNum` the text `stringPart` and the image `imagePart`, or None.

        It keeps its font and whether it is selected.

        Raises:
            IndexOutOfBoundsException: If there is no such element.
            NullPointerException: If `stringPart` is None.
        """
        try:
            old, new = self.__element(elementNum), choice.element(stringPart, imagePart)
            old.text, old.picture = new.text, new.picture
            self._midp_choice.mark_changed(int(elementNum))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.set, elementNum, stringPart, imagePart)

    def isSelected(self, elementNum: int) -> bool:
        """Whether element `elementNum` is selected.

        Raises:
            IndexOutOfBoundsException: If there is no such element.
        """
        try:
            return self._midp_choice.is_selected(self.__index(elementNum))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.isSelected, elementNum)

    def getSelectedIndex(self) -> int:
        """The index of the selected element, or -1 if the choice is empty or MULTIPLE."""
        return self._midp_choice.selected

    def setSelectedIndex(self, elementNum: int, selected: bool) -> None:
        """Select element `elementNum` if `selected` is true, without calling any listener.

        False clears the element in a MULTIPLE choice, and does nothing in the other kinds.

        Raises:
            IndexOutOfBoundsException: If there is no such element.
        """
        try:
            self._midp_choice.select(self.__index(elementNum), bool(selected))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.setSelectedIndex, elementNum, selected)

    def getSelectedFlags(self, selectedArray_return: MutableSequence[bool]) -> int:
        """Fill a list with whether each element is selected, and return how many are.

        `selectedArray_return` needs a place for each element, as `[False] * choice.size()` has. Any
        further places are set to False.

        Raises:
            IllegalArgumentException: If the list is shorter than `size()`.
            NullPointerException: If it is None.
        """
        try:
            model, flags = self._midp_choice, selectedArray_return
            model.check_flags(flags)
            for index in range(len(flags)):
                flags[index] = index < len(model.elements) and model.is_selected(index)
            return sum(flags)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.getSelectedFlags, selectedArray_return)

    def setSelectedFlags(self, selectedArray: Sequence[bool]) -> None:
        """Set the selection from `selectedArray`, which has True or False for each element.

        Unless the choice is MULTIPLE, only the first True counts, and element 0 is selected if
        there is none. Extra flags are ignored.

        Raises:
            IllegalArgumentException: If `selectedArray` is shorter than `size()`.
            NullPointerException: If it is None.
        """
        try:
            model = self._midp_choice
            model.check_flags(selectedArray)
            flags = [bool(flag) for flag in selectedArray[: len(model.elements)]]
            if model.kind == choice.MULTIPLE:
                for index, flag in enumerate(flags):
                    model.select(index, flag)
            elif flags:
                model.select(flags.index(True) if any(flags) else 0, True)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.setSelectedFlags, selectedArray)

    def getFitPolicy(self) -> int:
        """The `TEXT_WRAP_` constant that `setFitPolicy` set, at first `TEXT_WRAP_DEFAULT`."""
        return self._midp_choice.fit_policy

    def setFitPolicy(self, fitPolicy: int) -> None:
        """Choose whether long elements wrap, or with `TEXT_WRAP_OFF` are cut to one line.

        A cut element slides by once when it is highlighted, so that it can be read.

        Raises:
            IllegalArgumentException: If `fitPolicy` is not a `TEXT_WRAP_` constant.
        """
        try:
            if fitPolicy not in (choice.WRAP_DEFAULT, choice.WRAP_ON, choice.WRAP_OFF):
                raise unknown_constant(
                    fitPolicy, f"fit policy {fitPolicy} must be a TEXT_WRAP_ constant"
                )
            self._midp_choice.fit_policy = int(fitPolicy)
            self._midp_choice.mark_changed(0)
        except ARGUMENT_ERRORS:
            fix = "Use a constant, such as Choice.TEXT_WRAP_OFF"
            raise_for_arguments(Choice.setFitPolicy, fitPolicy, fitPolicy=fix)

    def getFont(self, elementNum: int) -> Font:
        """The font that was set for element `elementNum`, or else the default font.

        Raises:
            IndexOutOfBoundsException: If there is no such element.
        """
        try:
            return self.__element(elementNum).font or Font.getDefaultFont()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.getFont, elementNum)

    def setFont(self, elementNum: int, font: Font | None) -> None:
        """Draw element `elementNum` in `font`, or in the default font if that is None.

        Raises:
            IndexOutOfBoundsException: If there is no such element.
        """
        try:
            self.__element(elementNum).font = of_kind(font, Font)
            self._midp_choice.mark_changed(int(elementNum))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Choice.setFont, elementNum, font)

    def __index(self, number: int) -> int:
        return index_below(number, len(self._midp_choice.elements))

    def __element(self, number: int) -> Element:
        return self._midp_choice.elements[self.__index(number)]
