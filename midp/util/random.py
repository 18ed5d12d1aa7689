"""`Random`."""

from typing import Any, Self

from midp.base.errors import IllegalArgumentException
from midp.base.ints import i64
from midp.base.objects import Object
from midp.runtime import phone

_MULTIPLIER = 0x5DEECE66D
_MASK = (1 << 48) - 1


class Random(Object):
    """Java's generator. With no seed, it takes one from the handset, the same in every run."""

    __seed: int

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        if cls.__init__ is not Random.__init__:
            Random.setSeed(self, phone.current().next_seed())
        return self

    def __init__(self, seed: int | None = None) -> None:
        self.setSeed(phone.current().next_seed() if seed is None else seed)

    def setSeed(self, seed: int) -> None:
        self.__seed = (int(seed) ^ _MULTIPLIER) & _MASK

    def next(self, bits: int) -> int:
        self.__seed = seed = self.__seed * _MULTIPLIER + 11 & _MASK
        return ((seed >> (48 - int(bits) & 63)) + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000

    def nextInt(self, n: float | None = None) -> int:
        """Any signed 32-bit int, or one from 0 to `n - 1`."""
        if n is None:
            return self.next(32)
        n = int(n)
        if not 0 < n < 2**31:
            raise IllegalArgumentException(f"the bound {n} must be a positive 32-bit int")
        if n & -n == n:
            return n * self.next(31) >> 31
        while True:
            bits = self.next(31)
            if bits - bits % n + n - 1 < 2**31:
                return bits % n

    def nextLong(self) -> int:
        return i64((self.next(32) << 32) + self.next(32))

    def nextFloat(self) -> float:
        return self.next(24) / (1 << 24)

    def nextDouble(self) -> float:
        return ((self.next(26) << 27) + self.next(27)) / (1 << 53)
