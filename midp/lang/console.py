"""The stream behind `System.out` and `System.err`, which prints to the host's terminal."""

import sys

from midp.base.arguments import ARGUMENT_ERRORS
from midp.base.arrays import Bytes, raise_for_byte_arguments, to_bytes
from midp.base.objects import SHARED_HASH
from midp.base.terminal import printable_lines
from midp.io.encodings import Decoder
from midp.io.print_stream import PrintStream
from midp.io.utf16 import join_surrogates


class Console(PrintStream):
    """Prints to `sys.stdout` or `sys.stderr`, with control characters escaped.

    It looks the stream up by `name` for each write, so that a test can capture the output. Every
    handset shares it, so it keeps no state and cannot be closed.
    """

    _midp_name = "java.io.PrintStream"
    _midp_hash = SHARED_HASH

    def __init__(self, name: str) -> None:
        self.__name = name

    def _midp_print(self, text: str) -> None:
        if (stream := getattr(sys, self.__name)) is not None:
            encoding = getattr(stream, "encoding", None) or "utf-8"
            stream.write(
                printable_lines(join_surrogates(text))
                .encode(encoding, "backslashreplace")
                .decode(encoding)
            )

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        try:
            data = to_bytes([int(b)]) if isinstance(b, int | float) else to_bytes(b, off, length)
        except ARGUMENT_ERRORS:
            raise_for_byte_arguments(PrintStream.write, b, off, length)
        self._midp_print(Decoder().decode(data, final=True))

    def flush(self) -> None:
        if (stream := getattr(sys, self.__name)) is not None:
            stream.flush()

    def close(self) -> None:
        self.flush()

    def checkError(self) -> bool:
        self.flush()
        return False
