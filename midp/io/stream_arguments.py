"""Checks the stream that is given to a wrapper, such as a `DataInputStream`.

The wrapper only stores it, so a wrong one would otherwise fail later, far from the caller's line.
"""

import io

from midp.base.arguments import wrong_type


def check_stream(call: str, parameter: str, stream: object, expected: type, method: str) -> None:
    """Raise a `TypeError` unless `stream` is None, or has the `method` that `expected` has.

    Python's own files are refused too: their `read` and `write` take other arguments.
    """
    if stream is not None and (not hasattr(stream, method) or isinstance(stream, io.IOBase)):
        raise wrong_type(call, parameter, stream, expected)
