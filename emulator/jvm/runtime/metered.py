"""Reports a JAR's allocations and copies to the phone, at the `real` pace or with a strict heap.

At the other paces a JAR has the plain classes, and pays nothing for this.
"""

from collections.abc import Callable
from typing import Any

from emulator.jvm.hierarchy import Hierarchy
from emulator.jvm.runtime.arrays import Arrays, copy
from emulator.jvm.runtime.memory_limit import MemoryLimit
from midp.base.limits import MAX_LENGTH
from midp.runtime.footprint import ARRAY_BYTES, element_bytes, size_of_data
from midp.runtime.heap import Heap
from midp.runtime.meters import CostMeter
from midp.runtime.phone import Phone


class MeteredArrays(Arrays):
    """Charges for clearing each new array, and counts it against the heap."""

    def __init__(self, hierarchy: Hierarchy, phone: Phone) -> None:
        super().__init__(hierarchy)
        self._costs, self._heap = phone.costs, phone.service(Heap)

    def new(self, cls: type, default: object, length: int) -> Any:
        if 0 <= length <= MAX_LENGTH:
            size = length * element_bytes(cls)
            self._heap.allocate(ARRAY_BYTES + size)
            if self._costs:
                self._costs.spend_on_array(size)
        return super().new(cls, default, length)


class StrictMemoryLimit(MemoryLimit):
    """Also tells a strict heap of each object and string."""

    def __init__(self, phone: Phone, variables: dict[str, Any]) -> None:
        super().__init__(phone, variables)
        self._heap = phone.service(Heap)

    def spend(self, size: int) -> None:
        self._heap.suspect(size)  # The host needs more bytes than the phone, so it is a bound.
        super().spend(size)

    def count_text(self, text: str) -> str:
        self._heap.allocate(size_of_data(text))
        return super().count_text(text)


def charged_copy(costs: CostMeter) -> Callable[[Any, int, Any, int, int], None]:
    """A `System.arraycopy` that charges for its bytes."""

    def arraycopy(source: Any, start: int, target: Any, to: int, length: int) -> None:
        copy(source, start, target, to, length)
        costs.spend_on_copy(length * element_bytes(type(source)))

    return arraycopy
