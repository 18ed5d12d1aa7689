"""`PrintStream`."""

from collections.abc import Callable

from midp.base.arrays import Bytes, check_range
from midp.base.construction import require_init
from midp.base.errors import IOException, not_null
from midp.base.variants import variant
from midp.io.encodings import Encoder
from midp.io.floats import float_text
from midp.io.output_streams import OutputStream
from midp.io.utf16 import join_chars
from midp.io.values import object_text, text_of

_NOTHING = object()


class PrintStream(OutputStream):
    """Prints values as Java writes them. A failure shows in `checkError`, and is never raised."""

    __out: OutputStream | None = require_init()
    __encoder: Encoder = require_init()
    __failed = False

    def __init__(self, out: OutputStream) -> None:
        self.__out = not_null(out, "out")
        self.__encoder = Encoder()

    def __attempt(self, action: Callable[[OutputStream], None]) -> None:
        try:
            if self.__out is None:
                raise IOException("the stream is closed")
            action(self.__out)
        except IOException:
            self.__failed = True

    def _midp_print(self, text: str) -> None:
        data = bytearray(self.__encoder.encode(text))
        self.__attempt(lambda out: out.write(data, 0, len(data)))

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        if isinstance(b, int | float):
            self.__attempt(lambda out: out.write(int(b)))
        else:
            self.__attempt(lambda out: out.write(b, *check_range(b, off, length)))

    def print(self, value: object) -> None:
        self._midp_print(text_of(value))

    def println(self, value: object = _NOTHING) -> None:
        if value is not _NOTHING:
            self.print(value)
        self._midp_print("\n")

    def flush(self) -> None:
        self.__attempt(lambda out: out.flush())

    def close(self) -> None:
        if self.__out is not None:
            self.__attempt(lambda out: out.close())
            self.__out = None

    def checkError(self) -> bool:
        if self.__out is not None:
            self.flush()
        return self.__failed

    def setError(self) -> None:
        self.__failed = True

    @variant("print(F)")
    def __print_float(self, value: float) -> None:
        self.print(float_text(value))

    @variant("println(F)")
    def __println_float(self, value: float) -> None:
        self.println(float_text(value))

    @variant("print([C)")
    def __print_chars(self, chars: list[str]) -> None:
        self.print(join_chars(chars))

    @variant("println([C)")
    def __println_chars(self, chars: list[str]) -> None:
        self.println(join_chars(chars))

    @variant("print(Ljava/lang/Object;)")
    def __print_object(self, value: object) -> None:
        self.print(object_text(value))

    @variant("println(Ljava/lang/Object;)")
    def __println_object(self, value: object) -> None:
        self.println(object_text(value))
