"""`Manager`."""

from typing import Any, cast, overload

from midp.base.errors import IllegalArgumentException, null_word
from midp.base.objects import Object
from midp.io import Connector, HttpConnection, InputStream, IOException
from midp.media.errors import MediaException
from midp.media.formats.sniff import CONTENT_TYPES, MAX_BYTES, read_clip, standard_type
from midp.media.formats.tone_sequence import TONE_SEQUENCE
from midp.media.interfaces import Player
from midp.media.player import ClipPlayer
from midp.runtime.phone import current, running
from midp.runtime.rules import Rule
from midp.runtime.sound import Clip, Speaker

_PROTOCOLS = {"device": (TONE_SEQUENCE,), "http": CONTENT_TYPES, "https": CONTENT_TYPES}


class Manager(Object):
    TONE_DEVICE_LOCATOR = "device://tone"

    @overload
    @staticmethod
    def createPlayer(locator: str, /) -> Player: ...
    @overload
    @staticmethod
    def createPlayer(stream: InputStream | None, type: str | None, /) -> Player: ...
    @staticmethod
    def createPlayer(source: Any, type: str | None = None, /) -> Player:
        """A Player for the tone device, a URL or a stream. The data decides the format."""
        phone = running("Manager.createPlayer")
        if source is None:
            raise IllegalArgumentException(
                f"the stream or locator is {null_word()}: is a resource missing?"
            )
        mend = phone.follows(Rule.DAMAGED_MEDIA)
        if not isinstance(source, str):
            clip = read_clip(_read_all(source), type, phone.warn_once, mend)
        elif source == Manager.TONE_DEVICE_LOCATOR:
            clip = Clip(TONE_SEQUENCE, 0)
        elif source.lower().startswith(("http://", "https://")):
            clip = read_clip(_download(source), None, phone.warn_once, mend)
        else:
            raise MediaException(
                f"cannot play {source!r}: a locator is device://tone or an http or https URL,"
                " and a resource is played from getResourceAsStream"
            )
        return ClipPlayer(phone, clip)

    @staticmethod
    def playTone(note: float, duration: float, volume: float) -> None:
        """Sound a MIDI note for `duration` ms, without waiting."""
        note, duration = int(note), int(duration)
        if not 0 <= note <= 127:
            raise IllegalArgumentException(f"a note is from 0 to 127, not {note}")
        if duration <= 0:
            raise IllegalArgumentException(f"the duration must be positive, but is {duration}")
        current().service(Speaker).beep(note, duration, min(max(int(volume), 0), 100))

    @staticmethod
    def getSupportedContentTypes(protocol: str | None) -> list[str]:
        return list(CONTENT_TYPES if protocol is None else _PROTOCOLS.get(protocol.lower(), ()))

    @staticmethod
    def getSupportedProtocols(content_type: str | None) -> list[str]:
        return [
            protocol
            for protocol, types in _PROTOCOLS.items()
            if content_type is None or standard_type(content_type) in types
        ]


def _download(url: str) -> bytes:
    with cast(HttpConnection, Connector.open(url)) as http:
        if (code := http.getResponseCode()) != HttpConnection.HTTP_OK:
            raise IOException(f"cannot play {url}: the server answered {code}")
        with http.openInputStream() as stream:
            return _read_all(stream)


def _read_all(stream: InputStream) -> bytes:
    """Stops just past the limit, so that an endless stream is refused."""
    if not hasattr(stream, "read"):
        raise IllegalArgumentException(
            f"expected an InputStream, not {type(stream).__name__}: use ByteArrayInputStream(data)"
        )
    data, buffer = bytearray(), bytearray(65536)
    while len(data) <= MAX_BYTES and (count := stream.read(buffer, 0, len(buffer))) > 0:
        data += buffer[:count]
    return bytes(data)
