"""A PNG writer made from the standard alone, so that tests know every sample of their files."""

import struct
import zlib

CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656"]
ADAM7.append("77777777")


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(width, height, depth, kind, data, extra=b"", interlace=False):
    header = chunk(b"IHDR", struct.pack(">IIBBxxB", width, height, depth, kind, interlace))
    body = chunk(b"IDAT", data[:5]) + chunk(b"IDAT", data[5:])
    return b"\x89PNG\r\n\x1a\n" + header + extra + body + chunk(b"IEND", b"")


def encode(rows, depth, kind, extra=b"", interlace=False):
    """`rows` holds a tuple of samples for each pixel. The five filters are used in turn."""
    passes = [rows]
    if interlace:
        passes = [
            [[p for x, p in enumerate(r) if ADAM7[y % 8][x % 8] == n] for y, r in enumerate(rows)]
            for n in "1234567"
        ]
    data, step = b"", max(depth * CHANNELS[kind] // 8, 1)
    for lines in passes:
        above = None
        for y, line in enumerate(filter(None, lines)):
            bits = "".join(f"{sample:0{depth}b}" for pixel in line for sample in pixel)
            raw = [int(bits[i : i + 8].ljust(8, "0"), 2) for i in range(0, len(bits), 8)]
            data += filtered(y % 5, raw, above or [0] * len(raw), step)
            above = raw
    return png(len(rows[0]), len(rows), depth, kind, zlib.compress(data), extra, interlace)


def filtered(method, raw, above, step):
    out = [method]
    for value, a, b, c in zip(raw, [0] * step + raw, above, [0] * step + above, strict=False):
        paeth = min((abs(a + b - c - v), rank, v) for rank, v in enumerate((a, b, c)))[2]
        out.append(value - (0, a, b, (a + b) // 2, paeth)[method] & 255)
    return bytes(out)
