"""`PrintStream`, which writes values as text. It is the class of `System.out`."""

from collections.abc import Callable

from midp.base.arguments import ARGUMENT_ERRORS
from midp.base.arrays import Bytes, check_range, raise_for_byte_arguments
from midp.base.construction import require_init
from midp.base.errors import IOException, not_null
from midp.base.variants import variant
from midp.io.encodings import Encoder
from midp.io.floats import float_text
from midp.io.output_streams import OutputStream
from midp.io.stream_arguments import check_stream
from midp.io.utf16 import join_chars
from midp.io.values import object_text, text_of

_NOTHING = object()


class PrintStream(OutputStream):
    """Writes values as text to the stream `out`, in the phone's default encoding.

    It never raises `IOException`. A failure shows in `checkError` instead.

    Raises:
        NullPointerException: If `out` is None.
    """

    __out: OutputStream | None = require_init()
    __encoder: Encoder = require_init()
    __failed = False

    def __init__(self, out: OutputStream) -> None:
        if not isinstance(out, OutputStream):
            check_stream("PrintStream(out)", "out", out, OutputStream, "write")
        self.__out = not_null(out, "out")
        self.__encoder = Encoder()

    def __attempt(self, action: Callable[[OutputStream], None]) -> None:
        """Do `action` to the stream under this one, and record any `IOException`."""
        try:
            if self.__out is None:
                raise IOException("the stream is closed")
            action(self.__out)
        except IOException:
            self.__failed = True

    def _midp_print(self, text: str) -> None:
        """Output text. `System.out` overrides this to skip the encoding."""
        data = bytearray(self.__encoder.encode(text))
        self.__attempt(lambda out: out.write(data, 0, len(data)))

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        try:
            if isinstance(b, int | float):
                self.__attempt(lambda out: out.write(int(b)))
            else:
                self.__attempt(lambda out: out.write(b, *check_range(b, off, length)))
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(PrintStream.write, b, off, length)

    def print(self, value: object) -> None:
        """Write `value` as `String.valueOf` would, so None is `null` and True is `true`."""
        self._midp_print(text_of(value))

    def println(self, value: object = _NOTHING) -> None:
        """Write `value`, if it is given, as `print` does, and then a line feed."""
        if value is not _NOTHING:
            self.print(value)
        self._midp_print("\n")

    def flush(self) -> None:
        """Flush the stream under this one."""
        self.__attempt(lambda out: out.flush())

    def close(self) -> None:
        """Close the stream under this one. Later writes fail, which shows in `checkError`."""
        if self.__out is not None:
            self.__attempt(lambda out: out.close())
            self.__out = None

    def checkError(self) -> bool:
        """Flush the stream, and return whether anything has ever failed."""
        if self.__out is not None:
            self.flush()
        return self.__failed

    def setError(self) -> None:
        """Record a failure, so that `checkError` returns True from now on."""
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
