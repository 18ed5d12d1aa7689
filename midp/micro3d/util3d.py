"""`Util3D`, the square root, sine and cosine of ints."""

from midp.base.arguments import names_wrong_arguments
from midp.base.objects import Object
from midp.micro3d._fixed_point import cosine, sine, square_root


@names_wrong_arguments
class Util3D(Object):
    """Mathematics in whole numbers, where 4096 stands for 1 and for a whole turn.

    Examples:
        >>> from midp.micro3d import Util3D
        >>> Util3D.sin(1024), Util3D.cos(512), Util3D.sqrt(144)
        (4096, 2896, 12)
    """

    @staticmethod
    def sqrt(p: int) -> int:
        """The whole number nearest to the square root of `p`, taken as 32 unsigned bits.

        So a sum of squares that has overflowed to a negative int still gets its true root.
        """
        return square_root(int(p) & 0xFFFF_FFFF)

    @staticmethod
    def sin(p: int) -> int:
        """4096 times the sine of the angle `p`, which is in 4096ths of a turn."""
        return sine(p)

    @staticmethod
    def cos(p: int) -> int:
        """4096 times the cosine of the angle `p`, which is in 4096ths of a turn."""
        return cosine(p)
