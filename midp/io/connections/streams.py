"""The streams of a connection."""

from binascii import a2b_base64
from collections.abc import Callable
from typing import Any

from midp.base.arrays import Bytes, check_range, fill_bytes, to_bytes
from midp.base.errors import IOException
from midp.io.connections.host_socket import (
    READ,
    WRITE,
    HostSocket,
    LineConnection,
    ReceiveBuffer,
    checked,
)
from midp.io.data_input import DataInputStream
from midp.io.data_output import DataOutputStream
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.runtime.network import Request
from midp.runtime.scheduler import Entry, Task


class LineInput(InputStream):
    def __init__(self, line: HostSocket, ended: bool = False) -> None:
        line.holders += 1
        self._line = line
        self._inbox = ReceiveBuffer(line, "read")
        self._data = bytearray()
        self._ended = ended
        self._closed = False

    def read(self, *args: Any) -> int:
        offset, length = check_range(*args) if args else (0, 1)
        while not self._ready() and length and not self._ended:
            self._inbox.arrive()
        if not self._data:
            return -1 if length else 0
        taken = self._data[:length]
        if args:
            fill_bytes(args[0], offset, taken)
        del self._data[:length]
        return len(taken) if args else taken[0]

    def available(self) -> int:
        self._line.scheduler.charge()
        return self._ready()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._inbox.close()
            self._line.release()

    def _ready(self) -> int:
        """How much has arrived. With nothing, ask for more, so that polling sees it later."""
        if self._closed:
            raise IOException("the stream is closed")
        if not (self._data or self._ended) and (reply := self._inbox.take()):
            self._data += a2b_base64(reply["data"])
            self._ended = reply["end"]
        return len(self._data)


class Outbox:
    """Bytes on their way out. One request is under way at a time, which keeps them in order."""

    def __init__(self, line: HostSocket, submit: Callable[[bytes], Request]) -> None:
        self.data = bytearray()
        self._line = line
        self._submit = submit
        self._request: Request | None = None
        self._due = False
        self._alarm: Entry | None = None
        self._then: Callable[[], None] | None = None

    def check(self) -> None:
        """Raise the failure of an earlier send."""
        if self._request and self._request.reply:
            checked(self._request.reply)

    def send_in(self, micros: int) -> None:
        if self._alarm is None:
            scheduler = self._line.scheduler
            self._alarm = scheduler.alarm(scheduler.time() + micros, self.send)

    def send(self, then: Callable[[], None] | None = None) -> None:
        """`then` is called once everything has gone or failed. Like an alarm, it must not block."""
        self._line.scheduler.cancel(self._alarm)
        self._alarm, self._due, self._then = None, True, then
        self._pump()

    def wait(self) -> None:
        """Block until the host has taken all that was sent."""
        while self._request and self._request.reply is None:
            self._line.wait(self._request)
        self.check()

    def _pump(self) -> None:
        last = self._request
        idle = last is None or (last.reply is not None and "error" not in last.reply)
        if self._due and idle and self._line.holders:
            data, self.data, self._due = bytes(self.data), bytearray(), False
            self._request = self._submit(data)
            self._request.then = self._pump
        elif self._then and last and last.reply is not None:
            then, self._then = self._then, None
            then()


class LineOutput(OutputStream):
    """Collects bytes in an outbox. Each protocol says when they leave."""

    def __init__(self, line: HostSocket, outbox: Outbox) -> None:
        line.holders += 1
        self._line = line
        self._outbox = outbox
        self._blocked: list[Task] = []
        """The threads that are waiting inside this stream's methods."""
        self._closed = False

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        data = bytes([int(b) & 0xFF]) if isinstance(b, int | float) else to_bytes(b, off, length)
        self._check_open()
        self._add(data)

    def close(self) -> None:
        interrupts = self._line.close_interrupts and bool(self._blocked)
        while interrupts and self._blocked:
            self._line.interrupt(self._blocked.pop())
        if not self._closed:
            self._closed = True
            try:
                if interrupts:
                    self._finish_later()
                elif self._line.can_wait:
                    self._finish()
            finally:
                self._line.release()

    def _check_open(self) -> None:
        if self._closed:
            raise IOException("the stream is closed")
        self._outbox.check()

    def _block_in(self, wait: Callable[[], None]) -> None:
        """Wait for the network in a way that `close` ends."""
        task = self._line.scheduler.current
        self._blocked.append(task)
        try:
            wait()
        finally:
            if task in self._blocked:
                self._blocked.remove(task)

    def _add(self, data: bytes) -> None:
        raise NotImplementedError

    def _finish(self) -> None:
        raise NotImplementedError

    def _finish_later(self) -> None:
        """Stands in for `_finish` when closing has interrupted a write, and so must not wait."""


class Duplex(LineConnection):
    """A connection with a stream each way."""

    def __init__(self, line: HostSocket) -> None:
        super().__init__(line)
        self._opened = 0

    def openInputStream(self) -> InputStream:
        raise NotImplementedError

    def openOutputStream(self) -> OutputStream:
        raise NotImplementedError

    def openDataInputStream(self) -> DataInputStream:
        return DataInputStream(self.openInputStream())

    def openDataOutputStream(self) -> DataOutputStream:
        return DataOutputStream(self.openOutputStream())

    def _claim(self, direction: int) -> None:
        self._check_open()
        self._line.check_mode(direction)
        if self._opened & direction:
            name = {READ: "input", WRITE: "output"}[direction]
            raise IOException(f"the {name} stream of a connection can be opened only once")
        self._opened |= direction
