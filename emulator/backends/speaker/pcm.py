"""The one sample format in which all sound reaches the mixer: 16-bit stereo."""

from collections.abc import Iterator

from midp.runtime.sound import FOREVER, Clip

RATE = 44_100
FRAME_BYTES = 4
CHUNK_FRAMES = 16_384
"""Long enough that the next chunk is ready in time while a MIDlet keeps the interpreter busy."""

Stream = Iterator[bytes]


def frames(micros: int) -> int:
    return (micros * RATE + 500_000) // 1_000_000


def windows(clip: Clip, position: int, passes: int) -> Iterator[tuple[int, int]]:
    """Each chunk's first frame within the clip, and its length, which may go round the loop."""
    length = frames(clip.duration)
    done, within = divmod(position, clip.duration)
    at = done * length + frames(within)
    while length and (passes == FOREVER or at < passes * length):
        count = CHUNK_FRAMES if passes == FOREVER else min(CHUNK_FRAMES, passes * length - at)
        yield at % length, count
        at += count
