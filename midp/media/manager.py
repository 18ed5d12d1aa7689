"""`Manager`, which makes players and plays single tones."""

from io import IOBase
from typing import Any, cast, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.errors import IllegalArgumentException, null_word
from midp.base.objects import Object
from midp.io import Connector, HttpConnection, InputStream, IOException
from midp.media.errors import MediaException
from midp.media.formats.sniff import CONTENT_TYPES, MAX_BYTES, read_clip, standard_type
from midp.media.formats.tone_sequence import TONE_SEQUENCE
from midp.media.interfaces import Player
from midp.media.player import ClipPlayer
from midp.runtime.phone import current, require_phone
from midp.runtime.rules import Rule
from midp.runtime.sound import Clip, Speaker

_NOTE_FIX = "Give its MIDI number: 60 is middle C, and each semitone adds 1"
_PROTOCOLS = {"device": (TONE_SEQUENCE,), "http": CONTENT_TYPES, "https": CONTENT_TYPES}


class Manager(Object):
    """The way into sound: makes a `Player` for a file, or plays a single tone.

    Examples:
        >>> from midp.io import ByteArrayInputStream
        >>> from midp.media import Manager
        >>> Manager.playTone(69, 200, 100)  # 440 Hz for 200 ms, at full volume.
        >>> stream = ByteArrayInputStream([-2, 1, 60, 32])  # Or getResourceAsStream("/a.mid").
        >>> music = Manager.createPlayer(stream, "audio/x-tone-seq")
        >>> music.setLoopCount(-1)
        >>> music.start()
        >>> music.getDuration()
        1000000
    """

    TONE_DEVICE_LOCATOR = "device://tone"
    """The locator of an empty player, whose tune is then set through its `ToneControl`."""

    @overload
    @staticmethod
    def createPlayer(locator: str, /) -> Player: ...
    @overload
    @staticmethod
    def createPlayer(stream: InputStream | None, type: str | None, /) -> Player: ...
    @staticmethod
    def createPlayer(source: Any, type: str | None = None, /) -> Player:
        """Make a `Player`, in the state `UNREALIZED`.

        - `createPlayer(locator)` takes `TONE_DEVICE_LOCATOR`, or an HTTP or HTTPS URL to download.
        - `createPlayer(stream, type)` reads the `InputStream` to its end, and leaves it open.
          `type` is a MIME type or `None`, but the data decides the format, since games often
          misname it.

        The whole sound is read now, so make the player of a large one before play begins. MIDI,
        WAV, AU, MP3 and tone sequences are heard. AMR and a few other formats play as silence, with
        a warning.

        Raises:
            IllegalArgumentException: If `stream` or `locator` is `None`, as for a missing resource.
            MediaException: If the locator is of another kind, or the data is unknown, too damaged
                or too large.
            IOException: If reading or downloading fails, or the network is off.
        """
        phone = require_phone("Manager.createPlayer")
        if source is None:
            raise IllegalArgumentException(
                f"the stream or locator is {null_word()}: is a resource missing?"
            )
        lenient = phone.follows(Rule.DAMAGED_MEDIA)
        if not isinstance(source, str):
            _check_stream(source)
            clip = read_clip(_read_all(source), type, phone.warn_once, lenient)
        elif source == Manager.TONE_DEVICE_LOCATOR:
            clip = Clip(TONE_SEQUENCE, 0)
        elif source.lower().startswith(("http://", "https://")):
            clip = read_clip(_download(source), None, phone.warn_once, lenient)
        else:
            raise MediaException(
                f"cannot play {source!r}: a locator is device://tone or an http or https URL,"
                " and a resource is played from getResourceAsStream"
            )
        return ClipPlayer(phone, clip)

    @staticmethod
    def playTone(note: float, duration: float, volume: float) -> None:
        """Play one note, and return without waiting for it to end.

        `note` is a MIDI note number, where 60 is middle C and 69 is 440 Hz. `duration` is in
        milliseconds. `volume` is limited to the range 0 to 100.

        Raises:
            IllegalArgumentException: If `note` is not from 0 to 127, or `duration` is not positive.
        """
        try:
            note, duration, volume = int(note), int(duration), int(volume)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Manager.playTone, note, duration, volume, note=_NOTE_FIX)
        if not 0 <= note <= 127:
            raise IllegalArgumentException(f"a note is from 0 to 127, not {note}")
        if duration <= 0:
            raise IllegalArgumentException(f"the duration must be positive, but is {duration}")
        current().service(Speaker).beep(note, duration, min(max(volume, 0), 100))

    @staticmethod
    def getSupportedContentTypes(protocol: str | None) -> list[str]:
        """The MIME types that can be played over `protocol`, such as `"http"`; all for `None`."""
        try:
            return list(CONTENT_TYPES if protocol is None else _PROTOCOLS.get(protocol.lower(), ()))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Manager.getSupportedContentTypes, protocol)

    @staticmethod
    def getSupportedProtocols(content_type: str | None) -> list[str]:
        """The protocols that can carry the MIME type `content_type`, or all of them for `None`."""
        try:
            return [
                protocol
                for protocol, types in _PROTOCOLS.items()
                if content_type is None or standard_type(content_type) in types
            ]
        except ARGUMENT_ERRORS:
            raise_for_arguments(Manager.getSupportedProtocols, content_type)


def _check_stream(source: object) -> None:
    # One of Python's own files has `read` too, but not the form that fills a buffer.
    if isinstance(source, IOBase) or not hasattr(source, "read"):
        if isinstance(source, bytes | bytearray | memoryview | list):
            fix = "Wrap the bytes in ByteArrayInputStream(data)"
        else:
            fix = 'Open a resource with getResourceAsStream("/name.mid")'
        raise wrong_type("Manager.createPlayer(stream, type)", "stream", source, InputStream, fix)


def _download(url: str) -> bytes:
    with cast(HttpConnection, Connector.open(url)) as http:
        if (code := http.getResponseCode()) != HttpConnection.HTTP_OK:
            raise IOException(f"cannot play {url}: the server answered {code}")
        with http.openInputStream() as stream:
            return _read_all(stream)


def _read_all(stream: InputStream) -> bytes:
    """Read a stream to its end, or to just past the size limit, so that an endless one fails."""
    data, buffer = bytearray(), bytearray(65536)
    while len(data) <= MAX_BYTES and (count := stream.read(buffer, 0, len(buffer))) > 0:
        data += buffer[:count]
    return bytes(data)
