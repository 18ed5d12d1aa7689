"""`Random`, Java's generator of pseudo-random numbers."""

from typing import Any, Self

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import IllegalArgumentException
from midp.base.ints import i64
from midp.base.objects import Object
from midp.runtime import phone

# The constants of Java's linear congruential generator.
_MULTIPLIER = 0x5DEECE66D
_MASK = (1 << 48) - 1


class Random(Object):
    """A source of pseudo-random numbers, which for a given `seed` are the same as Java's.

    With no seed it takes one from the handset, so a test or a replay gets the same numbers each
    time.

    Examples:
        >>> from midp.util import Random
        >>> dice = Random(42)
        >>> [dice.nextInt(6) + 1 for _ in range(5)]
        [3, 4, 1, 3, 1]
    """

    __seed: int

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        if cls.__init__ is not Random.__init__:  # A subclass may leave out super().__init__().
            # A port calls it as well, and must use up no more seeds than its JAR does.
            now = phone.current()
            Random.setSeed(self, now.start_millis if now.java_words else now.next_seed())
        return self

    def __init__(self, seed: int | None = None) -> None:
        try:
            self.setSeed(phone.current().next_seed() if seed is None else seed)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Random.__init__, seed)

    def setSeed(self, seed: int) -> None:
        """Restart the sequence as `Random(seed)` would start it. Only the low 48 bits count."""
        try:
            self.__seed = (int(seed) ^ _MULTIPLIER) & _MASK
        except ARGUMENT_ERRORS:
            raise_for_arguments(Random.setSeed, seed)

    def next(self, bits: int) -> int:
        """Draw a number of `bits` random bits, from 1 to 32. With 32 it may be negative.

        Every other method draws through this one, so a subclass can override it.
        """
        self.__seed = seed = self.__seed * _MULTIPLIER + 11 & _MASK
        try:
            return ((seed >> (48 - int(bits) & 63)) + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000
        except ARGUMENT_ERRORS:
            raise_for_arguments(Random.next, bits)

    def nextInt(self, n: float | None = None) -> int:
        """Draw an int from 0 to `n - 1`, or without `n`, any signed 32-bit int.

        Raises:
            IllegalArgumentException: If `n` is not from 1 to 2,147,483,647.
        """
        if n is None:
            return self.next(32)
        try:
            n = int(n)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Random.nextInt, n)
        if not 0 < n < 2**31:
            raise IllegalArgumentException(f"the bound {n} must be a positive 32-bit int")
        if n & -n == n:  # A power of two takes the high bits, which are the most random.
            return n * self.next(31) >> 31
        while True:  # Draw again after a value from the last, partial run of n, to stay uniform.
            bits = self.next(31)
            if bits - bits % n + n - 1 < 2**31:
                return bits % n

    def nextLong(self) -> int:
        """Draw a signed 64-bit int."""
        return i64((self.next(32) << 32) + self.next(32))

    def nextFloat(self) -> float:
        """Draw a number that is at least 0 and less than 1, with 24 random bits."""
        return self.next(24) / (1 << 24)

    def nextDouble(self) -> float:
        """Draw a number that is at least 0 and less than 1, with 53 random bits."""
        return ((self.next(26) << 27) + self.next(27)) / (1 << 53)
