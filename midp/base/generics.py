"""Type parameters for the API's containers, so that an author can write `Vector[int]`.

They are for type checkers alone. At run time they are erased, as in Java: `Vector[int]` is
`Vector` itself. Python's own `Generic` is kept out of the class tree, because it would restrict the
order of a subclass's bases and make `Vector[int]()` slower than `Vector()`.

Each parameter defaults to `Any`, so a bare `Vector` passes a strict check too.
"""

from typing import TYPE_CHECKING, Any

__all__ = ["E", "E_co", "Generic", "K", "V"]

if TYPE_CHECKING:
    from typing import Generic

    # `typing` has defaults only from Python 3.13. Type checkers bring this module with them.
    from typing_extensions import TypeVar

    E = TypeVar("E", default=Any)
    E_co = TypeVar("E_co", covariant=True, default=Any)
    K = TypeVar("K", default=Any)
    V = TypeVar("V", default=Any)
else:
    E = E_co = K = V = Any

    class Generic:
        """Accepts type arguments in square brackets, and ignores them."""

        __slots__ = ()

        def __class_getitem__(cls, arguments: object) -> type:
            return cls
