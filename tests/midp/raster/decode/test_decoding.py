"""Decoding PNG, JPEG, GIF and BMP files, whole and damaged."""

import io
import random
import struct
import zlib

import PIL.Image
import pytest

from midp.base import errors
from midp.lcdui.image import Image
from midp.midlet import MIDlet
from midp.runtime import phone
from tests.emulator.replay.earlier import launch_as_in_0_1_0
from tests.midp.lcdui.pixels import argb, shown
from tests.midp.raster.decode.png_writer import CHANNELS, chunk, encode, png

DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8, 16), 6: (8, 16)}
RED_DOT = encode([[(0,)]], 8, 3, chunk(b"PLTE", b"\xff\0\0"))


def load(data):
    return Image.createImage(data, 0, len(data))


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def noise(mode):
    data = random.Random(1).randbytes(13 * 7 * 4)
    return PIL.Image.frombytes("RGBA", (13, 7), data).convert("RGB").convert(mode)


def by_pillow(data):
    samples = PIL.Image.open(io.BytesIO(data)).convert("RGBA").tobytes()
    return [shown(*samples[i : i + 4]) for i in range(0, len(samples), 4)]


class Trickle:
    """A stream that gives a few bytes at a time."""

    def __init__(self, data):
        self.file = io.BytesIO(data)

    def read(self, buffer, offset, length):
        return self.file.readinto(memoryview(buffer)[offset : offset + min(length, 7)]) or -1


@pytest.mark.parametrize("size", [(11, 13), (1, 1), (3, 2)], ids=str)
@pytest.mark.parametrize("interlace", [False, True])
@pytest.mark.parametrize(
    ("kind", "depth", "trns"),
    [(k, d, t) for k in DEPTHS for d in DEPTHS[k] for t in (False, True) if k < 4 or not t],
)
def test_every_kind_of_png_decodes_to_its_samples(kind, depth, trns, interlace, size):
    dice, (width, height) = random.Random(depth), size
    samples = [
        tuple(dice.getrandbits(depth) for _ in range(CHANNELS[kind])) for _ in range(width * height)
    ]
    key = samples[0]
    if len(samples) > 1:
        samples[1] = (*key[:-1], key[-1] ^ 1)  # a near miss, which must stay opaque
    palette = [dice.randbytes(3) for _ in range(1 << min(depth, 8))]
    alphas = dice.randbytes(len(palette) // 2) if trns else b""
    extra = chunk(b"PLTE", b"".join(palette)) if kind == 3 else b""
    if trns:
        extra += chunk(b"tRNS", alphas if kind == 3 else struct.pack(f">{len(key)}H", *key))

    def expected(pixel):
        if kind == 3:
            return shown(*palette[pixel[0]], *alphas[pixel[0] : pixel[0] + 1])
        parts = [v >> 8 if depth == 16 else v * 255 // (2**depth - 1) for v in pixel]
        alpha = parts.pop() if kind >= 4 else 0 if trns and pixel == key else 255
        return shown(*(parts * 3)[:3], alpha)

    rows = [samples[at : at + width] for at in range(0, len(samples), width)]
    image = load(encode(rows, depth, kind, extra, interlace))
    assert (image.getWidth(), image.getHeight(), image.isMutable()) == (width, height, False)
    assert argb(image) == list(map(expected, samples))


def test_a_palette_patched_without_its_checksum_loads_in_the_new_colours():
    assert argb(load(RED_DOT.replace(b"PLTE\xff\0\0", b"PLTE\0\0\xff"))) == [0xFF0000FF]


def test_a_wrong_zlib_checksum_is_tolerated():
    data = zlib.compress(b"\0\xff\0\0")[:-4] + b"oops"
    assert argb(load(png(1, 1, 8, 2, data))) == [0xFFFF0000]


@pytest.mark.parametrize("data", [RED_DOT + b"junk" * 9, RED_DOT[:-12], RED_DOT[:-12] + b"?" * 30])
def test_what_follows_the_pixels_of_a_png_does_not_matter(data):
    assert argb(load(data)) == [0xFFFF0000]


BLACK, RED, BLUE = 0xFF000000, 0xFFFF0000, 0xFF0000FF
PALETTE = chunk(b"PLTE", b"\0\0\0\xff\0\0\0\0\xff")
TOP, BOTTOM = b"\0\1\2", b"\0\2\1"
WHOLE = zlib.compress(TOP + BOTTOM, 0)


def square(stream, extra=PALETTE):
    return png(2, 2, 8, 3, stream, extra)


def unfinished(rows):
    packer = zlib.compressobj()
    return packer.compress(rows) + packer.flush(zlib.Z_FULL_FLUSH)


@pytest.mark.parametrize(
    ("data", "bottom"),
    [
        pytest.param(*case, id=name)
        for name, case in {
            "too few rows": (square(zlib.compress(TOP)), [BLACK, BLACK]),
            "too many rows": (square(zlib.compress(TOP + BOTTOM * 9)), [BLUE, RED]),
            "stream cut in a row": (square(WHOLE[:-5]), [BLUE, BLACK]),
            "file cut in a row": (square(WHOLE)[:-21], [BLUE, BLACK]),
            "fault in the stream": (square(unfinished(TOP) + b"\xff" * 9), [BLACK, BLACK]),
            "fault after it": (square(unfinished(TOP + BOTTOM) + b"\xff" * 9), [BLUE, RED]),
            "unknown filter": (square(zlib.compress(TOP + b"\x09\2\1")), [BLUE, RED]),
            "index past the palette": (square(zlib.compress(TOP + b"\0\7\1")), [BLACK, RED]),
            "long palette": (square(WHOLE, chunk(b"PLTE", PALETTE[8:-4] * 99 + b"?")), [BLUE, RED]),
            "early tRNS": (square(WHOLE, chunk(b"tRNS", b"\xff" * 300) + PALETTE), [BLUE, RED]),
            "unknown critical chunk": (square(WHOLE, PALETTE + chunk(b"ABCD", b"?")), [BLUE, RED]),
        }.items()
    ],
)
def test_a_slightly_malformed_png_gives_the_pixels_that_it_has(data, bottom):
    assert argb(load(data)) == [RED, BLUE, *bottom]


def test_a_fault_far_into_a_png_keeps_every_row_before_it():
    rows = [b"\0" + random.Random(y).randbytes(300) for y in range(60)]
    good = argb(load(png(100, 60, 8, 2, zlib.compress(b"".join(rows)))))
    bad = argb(load(png(100, 60, 8, 2, unfinished(b"".join(rows[:50])) + b"\xff")))
    assert bad == good[:5000] + [BLACK] * 1000


@pytest.mark.parametrize("stream", [b"", zlib.compress(b""), b"no picture at all", b"x\x9c\xff"])
def test_a_png_with_no_pixels_is_refused(stream):
    with pytest.raises(errors.IllegalArgumentException, match="no pixel data"):
        load(png(20, 20, 8, 2, stream))


def test_a_bmp_that_is_cut_short_loses_only_its_top():
    data = saved(noise("RGB"), "BMP")
    assert argb(load(data[:-40])) == [BLACK] * 13 + by_pillow(data)[13:]


def test_a_recording_of_0_1_0_still_refuses_a_png_that_is_cut_short(phone, tmp_path):
    launch_as_in_0_1_0(phone, type("App", (MIDlet,), {"startApp": lambda _: None}), tmp_path)
    with pytest.raises(errors.IllegalArgumentException, match="cut short"):
        load(square(zlib.compress(TOP)))


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        *[("PNG", mode, {}) for mode in ("1", "L", "P", "RGB")],
        *[("BMP", mode, {}) for mode in ("1", "L", "P", "RGB")],
        ("GIF", "P", {}),
        ("GIF", "P", {"interlace": True, "comment": b"a, b!"}),
        ("GIF", "P", {"transparency": noise("P").getpixel((0, 0))}),
    ],
    ids=str,
)
def test_lossless_files_decode_as_in_pillow_despite_trailing_junk(kind, mode, options):
    data = saved(noise(mode), kind, **options)
    assert argb(load(data + b"junk")) == by_pillow(data)


def test_a_gif_is_as_large_as_its_screen_not_its_first_frame():
    data = bytearray(saved(PIL.Image.new("RGB", (1, 1), "red"), "GIF"))
    data[6:10] = struct.pack("<HH", 2, 1)
    assert argb(load(data)) == [0xFFFF0000, 0]


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize(("mode", "colour"), [("RGB", (204, 102, 52)), ("L", (100, 100, 100))])
def test_a_jpeg_decodes_to_its_colour(mode, colour, progressive):
    picture = PIL.Image.new("RGB", (9, 5), colour).convert(mode)
    data = saved(picture, "JPEG", quality=100, progressive=progressive, comment=b"\xff\xc0\xff" * 9)
    assert argb(load(data + b"junk")) == [shown(*colour)] * 45


def test_bytes_may_be_a_signed_list_and_part_of_a_larger_array():
    signed = [1, 2, *struct.unpack(f"{len(RED_DOT)}b", RED_DOT), 3]
    assert argb(Image.createImage(signed, 2, len(RED_DOT))) == [0xFFFF0000]


def test_a_stream_is_read_to_its_end():
    assert argb(Image.createImage(Trickle(RED_DOT))) == [0xFFFF0000]


def test_an_endless_stream_is_out_of_memory():
    class Endless:
        def read(self, buffer, offset, length):
            return length

    with pytest.raises(errors.OutOfMemoryError, match="64 MB"):
        Image.createImage(Endless())


def test_a_resource_is_found_by_name_and_named_when_it_is_missing_or_bad(monkeypatch):
    files = {"/dot.png": RED_DOT, "/bad.png": b"<html>"}
    monkeypatch.setattr(type(phone.current()), "find_resource", lambda _, n, owner: files.get(n))
    assert argb(Image.createImage("/dot.png")) == [0xFFFF0000]
    for name in ("/bad.png", "/none.png"):
        with pytest.raises(errors.IOException, match=name):
            Image.createImage(name)


@pytest.mark.parametrize(
    ("args", "error"),
    [
        ((None,), errors.NullPointerException),
        ((None, 0, 1), errors.NullPointerException),
        ((Trickle(b"not a picture"),), errors.IOException),
        ((Trickle(b""),), errors.IOException),
        ((b"not a picture", 0, 13), errors.IllegalArgumentException),
        ((RED_DOT, 0, 45), errors.IllegalArgumentException),
        ((RED_DOT, -1, 5), errors.ArrayIndexOutOfBoundsException),
        ((RED_DOT, 0, -1), errors.ArrayIndexOutOfBoundsException),
        ((RED_DOT, 1, len(RED_DOT)), errors.ArrayIndexOutOfBoundsException),
    ],
)
def test_each_bad_source_throws_what_the_specification_names(args, error):
    with pytest.raises(error):
        Image.createImage(*args)


@pytest.mark.parametrize(
    ("kind", "marker", "skip", "size"),
    [
        ("PNG", b"IHDR", 4, struct.pack(">II", 30000, 30000)),
        ("JPEG", b"\xff\xc0", 5, struct.pack(">HH", 30000, 30000)),
        ("GIF", b"GIF8", 6, struct.pack("<HH", 30000, 30000)),
        ("GIF", b",\0\0\0\0", 5, struct.pack("<HH", 30000, 30000)),
        ("BMP", b"BM", 18, struct.pack("<ii", 30000, -30000)),
    ],
)
def test_a_file_past_the_limit_is_refused_before_decoding(kind, marker, skip, size, monkeypatch):
    data = bytearray(saved(noise("RGB"), kind))
    at = data.index(marker) + skip
    data[at : at + len(size)] = size
    monkeypatch.delattr("pygame.image.load")
    with pytest.raises(errors.OutOfMemoryError, match="30000x30000"):
        load(data)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP"])
def test_a_damaged_file_loads_or_throws_a_java_exception(kind, soak):
    dice, good, outcomes = random.Random(2), saved(noise("RGB"), kind), set()
    for _ in range(3000 if soak else 100):
        data = bytearray(good[: dice.choice([len(good), dice.randrange(1, len(good))])])
        data[dice.randrange(min(len(data), dice.choice([60, 9999])))] = dice.randrange(256)
        try:
            outcomes.add(type(load(data)))
        except (errors.IllegalArgumentException, errors.OutOfMemoryError) as error:
            outcomes.add(type(error))
    assert {Image, errors.IllegalArgumentException} <= outcomes
