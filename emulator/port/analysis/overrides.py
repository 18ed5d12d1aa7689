"""Finds which methods override each other, and which implement a method of the API."""

from collections import defaultdict
from itertools import pairwise

from emulator.port.analysis.graphs import Groups
from emulator.port.java.model import JavaClass, Method


class Families:
    """A family is the program's methods that one virtual call can reach."""

    def __init__(self, classes: list[JavaClass]) -> None:
        self._groups: Groups[Method] = Groups()
        self.heirs: dict[JavaClass, list[JavaClass]] = defaultdict(list)
        """For each class: itself, and every class of the program that extends or implements it."""
        implemented: list[tuple[Method, Method]] = []
        for cls in classes:
            for above in cls.supertypes:
                self.heirs[above].append(cls)
            implemented += self._relate(cls)
        self._api = {self.head(own): listed for own, listed in implemented}
        self.api_overridden = {listed for _, listed in implemented}
        self._families: dict[Method, list[Method]] = defaultdict(list)
        for cls in classes:
            for method in cls.all_methods():
                self._families[self.head(method)].append(method)

    def _relate(self, cls: JavaClass) -> list[tuple[Method, Method]]:
        """Merge the methods that are one in this class. Returns those that meet the API's."""
        alike = defaultdict(list)
        above = cls.supertypes
        for name in dict.fromkeys(name for each in above if each.unit for name in each.methods):
            for method in (method for each in above for method in each.methods.get(name, ())):
                if not (method.static or "private" in method.modifiers):
                    alike[name, method.signature].append(method)
        pairs = []
        for methods in alike.values():
            own = [each for each in methods if each.owner.unit]
            for first, other in pairwise(own):
                shared = other.modifiers & {"public", "protected"}
                if shared or first.owner.package == other.owner.package:
                    self._groups.merge(other, first)
            pairs += [(own[0], each) for each in methods[::-1] if own and each.owner.is_api]
        return pairs

    def head(self, method: Method) -> Method:
        """The method that stands for this one's family."""
        return self._groups.find(method)

    def family(self, method: Method) -> list[Method]:
        return self._families.get(self.head(method), [])

    def api_method(self, method: Method) -> Method | None:
        """The method of the API that a family overrides or implements, if any."""
        return self._api.get(self.head(method))


def api_overloads(cls: JavaClass, name: str) -> list[Method]:
    """The API's methods of one name that a class has, one for each list of parameters."""
    listed = (
        each for above in cls.supertypes if above.is_api for each in above.methods.get(name, ())
    )
    return list({each.signature: each for each in listed}.values())
