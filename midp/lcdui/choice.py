"""`Choice`."""

from collections.abc import MutableSequence, Sequence

from midp.base.errors import IllegalArgumentException, of_kind
from midp.base.objects import interface
from midp.lcdui._models import choice
from midp.lcdui._models.checks import index_below
from midp.lcdui._models.choice import ChoiceModel, Element
from midp.lcdui.font import Font
from midp.lcdui.image import Image


@interface
class Choice:
    """The methods of `List` and `ChoiceGroup`. MIDP lets no other class implement them."""

    EXCLUSIVE = choice.EXCLUSIVE
    MULTIPLE = choice.MULTIPLE
    IMPLICIT = choice.IMPLICIT
    POPUP = choice.POPUP
    TEXT_WRAP_DEFAULT = choice.WRAP_DEFAULT
    TEXT_WRAP_ON = choice.WRAP_ON
    TEXT_WRAP_OFF = choice.WRAP_OFF

    _midp_choice: ChoiceModel

    def size(self) -> int:
        return len(self._midp_choice.elements)

    def getString(self, elementNum: int) -> str:
        return self.__element(elementNum).text

    def getImage(self, elementNum: int) -> Image | None:
        return self.__element(elementNum).picture.given

    def append(self, stringPart: str, imagePart: Image | None) -> int:
        index = len(self._midp_choice.elements)
        self._midp_choice.insert(index, choice.element(stringPart, imagePart))
        return index

    def insert(self, elementNum: int, stringPart: str, imagePart: Image | None) -> None:
        index = index_below(elementNum, len(self._midp_choice.elements) + 1)
        self._midp_choice.insert(index, choice.element(stringPart, imagePart))

    def delete(self, elementNum: int) -> None:
        index = self.__index(elementNum)
        self._midp_choice.delete(index, index + 1)

    def deleteAll(self) -> None:
        self._midp_choice.delete(0, len(self._midp_choice.elements))

    def set(self, elementNum: int, stringPart: str, imagePart: Image | None) -> None:
        old, new = self.__element(elementNum), choice.element(stringPart, imagePart)
        old.text, old.picture = new.text, new.picture
        self._midp_choice.mark_changed(int(elementNum))

    def isSelected(self, elementNum: int) -> bool:
        return self._midp_choice.is_selected(self.__index(elementNum))

    def getSelectedIndex(self) -> int:
        return self._midp_choice.selected

    def setSelectedIndex(self, elementNum: int, selected: bool) -> None:
        self._midp_choice.select(self.__index(elementNum), bool(selected))

    def getSelectedFlags(self, selectedArray_return: MutableSequence[bool]) -> int:
        model, flags = self._midp_choice, selectedArray_return
        model.check_flags(flags)
        for index in range(len(flags)):
            flags[index] = index < len(model.elements) and model.is_selected(index)
        return sum(flags)

    def setSelectedFlags(self, selectedArray: Sequence[bool]) -> None:
        model = self._midp_choice
        model.check_flags(selectedArray)
        flags = [bool(flag) for flag in selectedArray[: len(model.elements)]]
        if model.kind == choice.MULTIPLE:
            for index, flag in enumerate(flags):
                model.select(index, flag)
        elif flags:
            model.select(flags.index(True) if any(flags) else 0, True)

    def getFitPolicy(self) -> int:
        return self._midp_choice.fit_policy

    def setFitPolicy(self, fitPolicy: int) -> None:
        if fitPolicy not in (choice.WRAP_DEFAULT, choice.WRAP_ON, choice.WRAP_OFF):
            raise IllegalArgumentException(f"fit policy {fitPolicy} must be a TEXT_WRAP_ constant")
        self._midp_choice.fit_policy = int(fitPolicy)
        self._midp_choice.mark_changed(0)

    def getFont(self, elementNum: int) -> Font:
        return self.__element(elementNum).font or Font.getDefaultFont()

    def setFont(self, elementNum: int, font: Font | None) -> None:
        self.__element(elementNum).font = of_kind(font, Font, "the font")
        self._midp_choice.mark_changed(int(elementNum))

    def __index(self, number: int) -> int:
        return index_below(number, len(self._midp_choice.elements))

    def __element(self, number: int) -> Element:
        return self._midp_choice.elements[self.__index(number)]
