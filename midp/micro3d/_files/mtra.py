"""Reads actions from an MTRA file.

Each action has a track for every bone. A track's first byte says which kinds of key it has.
"""

from midp.base.limits import allocate
from midp.micro3d._drawing.animation import (
    UNCHANGED,
    BoneAction,
    BoneKeys,
    BoneMatrix,
    KeyList,
    scaled_matrix,
)
from midp.micro3d._files.reader import BitReader

MAX_TRACKS = 1 << 16
MAX_FRAMES = 32767

_HOST_BYTES_PER_BYTE = 24
"""About how much larger the keys are as Python's tuples than in the file."""

_MATRIX, _STILL, _MOVED_ONCE = 0, 1, 3
_KEYS_OF_TRACK = {
    2: ("move", "scale", "aim", "roll"),
    4: ("aim", "roll"),
    5: ("aim",),
    6: ("move", "aim", "roll"),
}


def read_actions(file: BitReader) -> list[BoneAction]:
    file.expect(b"MT")
    (version,) = file.unpack("H")
    if version not in (4, 5):
        raise file.error(f"it has version {version}, and not 4 or 5")
    # The rest of the header counts the tracks and keys, which only a loader in C needs to know.
    action_count, bone_count = file.unpack("HH20x")
    file.limit(action_count * bone_count, MAX_TRACKS, "pairs of an action and a bone")
    allocate(len(file.data) * _HOST_BYTES_PER_BYTE)
    actions = []
    for _ in range(action_count):
        (frames,) = file.unpack("H")
        file.limit(frames, MAX_FRAMES, "frames in an action")
        tracks = [_read_track(file) for _ in range(bone_count)]
        actions.append(BoneAction(frames, tracks, _read_keys(file, "I") if version == 5 else []))
    if version == 5:
        file.skip_trailer()
    return actions


def _read_track(file: BitReader) -> BoneKeys | BoneMatrix:
    (kind,) = file.unpack("B")
    if kind == _MATRIX:
        return scaled_matrix(file.unpack("12h"))
    if kind == _STILL:
        return UNCHANGED
    if kind == _MOVED_ONCE:
        move, aim, roll = file.unpack("3h"), _read_keys(file, "3h"), file.unpack("h")
        return BoneKeys(move=[(0, *move)], aim=aim, roll=[(0, *roll)])
    if kind not in _KEYS_OF_TRACK:
        raise file.error(f"a bone has the unknown kind of track {kind}")
    names = _KEYS_OF_TRACK[kind]
    return BoneKeys(**{name: _read_keys(file, "h" if name == "roll" else "3h") for name in names})


def _read_keys(file: BitReader, layout: str) -> KeyList:
    (count,) = file.unpack("H")
    return sorted(file.records(f"H{layout}", count), key=lambda key: key[0])
