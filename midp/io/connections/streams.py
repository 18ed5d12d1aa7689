"""The input and output streams of HTTP and socket connections, and the buffer for sending."""

from binascii import a2b_base64
from collections.abc import Callable
from typing import Any

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, without_omitted
from midp.base.arrays import Bytes, check_range, fill_bytes, to_bytes
from midp.base.errors import IOException
from midp.io.connections.host_socket import HostSocket, ReceiveBuffer, checked
from midp.io.input_streams import InputStream
from midp.io.output_streams import OutputStream
from midp.runtime.network import Request
from midp.runtime.scheduler import Entry, Task


class ConnectionInput(InputStream):
    """Reads what a socket receives, or the body of an HTTP response."""

    # A JAR can read this name with getClass(), so recordings depend on it.
    _midp_name = "javax.microedition.io.LineInput"

    def __init__(self, host_socket: HostSocket, ended: bool = False) -> None:
        host_socket.references += 1
        self._socket = host_socket
        self._receive_buffer = ReceiveBuffer(host_socket, "read")
        self._data = bytearray()
        self._ended = ended
        self._closed = False

    def read(self, *args: Any) -> int:
        try:
            offset, length = check_range(*args) if args else (0, 1)
        except ARGUMENT_ERRORS:
            raise_for_arguments(InputStream.read, *args)
        while not self._ready() and length and not self._ended:
            self._receive_buffer.wait()
        if not self._data:
            return -1 if length else 0
        taken = self._data[:length]
        if args:
            fill_bytes(args[0], offset, taken)
        del self._data[:length]
        return len(taken) if args else taken[0]

    def available(self) -> int:
        self._socket.scheduler.charge()
        return self._ready()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._receive_buffer.close()
            self._socket.release()

    def _ready(self) -> int:
        """The number of bytes that can be read without blocking.

        If there are none it requests more, so that a MIDlet that only polls `available` gets data.
        """
        if self._closed:
            raise IOException("the stream is closed")
        if not (self._data or self._ended) and (reply := self._receive_buffer.take()):
            self._data += a2b_base64(reply["data"])
            self._ended = reply["end"]
        return len(self._data)


class SendBuffer:
    """Collects written bytes in `data`, and passes them to the host in order.

    `submit` makes the request that carries some bytes. Only one is pending at a time, because the
    host performs each request on a thread of its own.
    """

    def __init__(self, host_socket: HostSocket, submit: Callable[[bytes], Request]) -> None:
        self.data = bytearray()
        self._socket = host_socket
        self._submit = submit
        self._request: Request | None = None
        self._send_wanted = False
        self._alarm: Entry | None = None
        self._on_done: Callable[[], None] | None = None

    def check(self) -> None:
        """Raise the exception of an earlier send, if it failed."""
        if self._request and self._request.reply:
            checked(self._request.reply)

    def send_in(self, micros: int) -> None:
        """Send after `micros` of phone time, unless a send is scheduled already."""
        if self._alarm is None:
            scheduler = self._socket.scheduler
            self._alarm = scheduler.alarm(scheduler.time() + micros, self.send)

    def send(self, on_done: Callable[[], None] | None = None) -> None:
        """Send the collected bytes as soon as the previous request is finished, without blocking.

        `on_done` is called once everything has gone or failed. It may run outside any thread, so it
        must not block.
        """
        self._socket.scheduler.cancel(self._alarm)
        self._alarm, self._send_wanted, self._on_done = None, True, on_done
        self._send_next()

    def wait(self) -> None:
        """Block until the host has taken all that was sent."""
        while self._request and self._request.reply is None:
            self._socket.wait(self._request)
        self.check()

    def _send_next(self) -> None:
        """Submit the collected bytes if they are due, or else call `on_done` if all has gone."""
        last = self._request
        idle = last is None or (last.reply is not None and "error" not in last.reply)
        if self._send_wanted and idle and self._socket.references:
            data, self.data, self._send_wanted = bytes(self.data), bytearray(), False
            self._request = self._submit(data)
            self._request.on_reply = self._send_next
        elif self._on_done and last and last.reply is not None:
            on_done, self._on_done = self._on_done, None
            on_done()


class ConnectionOutput(OutputStream):
    """The base of the output streams. A subclass decides when the buffered bytes are sent."""

    def __init__(self, host_socket: HostSocket, send_buffer: SendBuffer) -> None:
        host_socket.references += 1
        self._socket = host_socket
        self._send_buffer = send_buffer
        self._blocked: list[Task] = []
        """The threads that are waiting inside this stream's methods."""
        self._closed = False

    def write(self, b: float | Bytes, off: int = 0, length: int | None = None, /) -> None:
        try:
            data = (
                bytes([int(b) & 0xFF]) if isinstance(b, int | float) else to_bytes(b, off, length)
            )
        except ARGUMENT_ERRORS:
            raise_for_arguments(OutputStream.write, *without_omitted(b, off, length))
        self._check_open()
        self._add(data)

    def close(self) -> None:
        interrupts = self._socket.close_interrupts and bool(self._blocked)
        while interrupts and self._blocked:
            self._socket.interrupt(self._blocked.pop())
        if not self._closed:
            self._closed = True
            try:
                if interrupts:
                    self._finish_later()
                elif self._socket.can_wait:
                    self._finish()
            finally:
                self._socket.release()

    def _check_open(self) -> None:
        if self._closed:
            raise IOException("the stream is closed")
        self._send_buffer.check()

    def _block_in(self, wait: Callable[[], None]) -> None:
        """Call `wait`, and let another thread interrupt it by closing this stream."""
        task = self._socket.scheduler.current
        self._blocked.append(task)
        try:
            wait()
        finally:
            if task in self._blocked:
                self._blocked.remove(task)

    def _add(self, data: bytes) -> None:
        """Buffer bytes that the MIDlet has written."""
        raise NotImplementedError

    def _finish(self) -> None:
        """Send what is left when the stream is closed, and wait until it has gone."""
        raise NotImplementedError

    def _finish_later(self) -> None:
        """Like `_finish` without the wait, for a `close` that has interrupted a blocked write."""
