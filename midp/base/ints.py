"""Java's fixed-width integer arithmetic."""

from midp.base.errors import ArithmeticException


def i8(value: float) -> int:
    """Java's `(byte)`."""
    return (int(value) + 0x80 & 0xFF) - 0x80


def i16(value: float) -> int:
    """Java's `(short)`."""
    return (int(value) + 0x8000 & 0xFFFF) - 0x8000


def i32(value: float) -> int:
    """Wrap to a signed 32-bit `int`, cutting a float towards zero first."""
    return (int(value) + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000


def i64(value: float) -> int:
    """Wrap to a signed 64-bit `long`."""
    return (int(value) + 0x8000_0000_0000_0000 & 0xFFFF_FFFF_FFFF_FFFF) - 0x8000_0000_0000_0000


def idiv(a: float, b: float) -> int:
    """Java's `/` on integers, which rounds towards zero."""
    a, b = int(a), int(b)
    if b == 0:
        raise ArithmeticException("/ by zero")
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def irem(a: float, b: float) -> int:
    """Java's `%` on integers, whose result has the sign of `a`."""
    return int(a) - idiv(a, b) * int(b)


def ushr(value: float, bits: int) -> int:
    """Java's `>>>` on an `int`."""
    return i32((int(value) & 0xFFFF_FFFF) >> (int(bits) & 31))
