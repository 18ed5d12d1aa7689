"""Recognises a sound's format from its first bytes, since games often misname the type."""

from collections.abc import Callable

from midp.media.errors import MediaException
from midp.media.formats.amr import AMR, read_amr
from midp.media.formats.midi import MIDI, read_midi
from midp.media.formats.mp3 import MP3, read_mp3
from midp.media.formats.tone_sequence import TONE_SEQUENCE, read_tone_sequence
from midp.media.formats.wav import AU, WAV, read_au, read_wav
from midp.runtime.sound import Clip

MAX_BYTES = 16 * 2**20
CONTENT_TYPES = (MIDI, "audio/sp-midi", WAV, AU, MP3, AMR, TONE_SEQUENCE)

_SPELLINGS = {
    "mid": MIDI, "midi": MIDI, "sp-midi": "audio/sp-midi", "wav": WAV, "wave": WAV, "au": AU,
    "basic": AU, "mp3": MP3, "mpeg": MP3, "mpeg3": MP3, "amr": AMR, "tone-seq": TONE_SEQUENCE,
}  # fmt: skip

# Formats that some phones play and we do not: the signature's offset, the signature and the type.
_UNSUPPORTED = (
    (0, b"BEGIN:IMELODY", "audio/imelody"),
    (0, b"MMMD", "application/vnd.smaf"),
    (0, b"XMF_", "audio/mobile-xmf"),
    (0, b"IREZ", "audio/rmf"),
    (0, b"OggS", "audio/ogg"),
    (0, b"ADIF", "audio/aac"),
    (0, b"\xff\xf1", "audio/aac"),
    (0, b"\xff\xf9", "audio/aac"),
    (4, b"ftyp", "audio/mp4"),
)
_UNSUPPORTED_US = 1_000_000


def standard_type(content_type: str) -> str | None:
    """Our spelling of a MIME type, whatever its case, parameters and `x-`. None if unknown."""
    kind, _, name = content_type.partition(";")[0].strip().lower().partition("/")
    return _SPELLINGS.get(name.removeprefix("x-")) if kind == "audio" else None


def read_clip(
    data: bytes, declared: str | None, warn: Callable[[str], None], lenient: bool = True
) -> Clip:
    """Parse a sound file of any format. The `declared` type is used only in the error message.

    `warn` is told of a format that plays as silence. `lenient` is as in `read_wav`.
    """
    if len(data) > MAX_BYTES:
        raise MediaException(f"a sound may be {MAX_BYTES // 2**20} MB at most")
    for at, magic, content_type in _UNSUPPORTED:
        if data.startswith(magic, at):
            warn(f"cannot decode {content_type}, so it plays as one second of silence")
            return Clip(content_type, _UNSUPPORTED_US)
    if data.startswith(b"RIFF") and data.startswith(b"WAVE", 8):
        return read_wav(data, warn, lenient)
    if data.startswith(b".snd"):
        return read_au(data)
    if data.startswith(b"#!AMR"):
        warn(f"cannot decode {AMR}, so it plays silently")
        return read_amr(data)
    if b"MThd" in data[:256]:  # RMID and MacBinary put a header first.
        return read_midi(data)
    if data.startswith(b"\xfe\x01"):
        return read_tone_sequence(data)
    if clip := read_mp3(data):
        return clip
    raise MediaException(
        f"these {len(data)} bytes{f', given as {declared},' if declared else ''}"
        " are not MIDI, WAV, AU, MP3, AMR or a tone sequence"
    )
