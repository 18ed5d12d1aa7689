"""Small images, and a model of them as sets of points that shares no code with the layers."""

from hypothesis import strategies as st

from midp.lcdui.game.sprite import Sprite
from midp.lcdui.image import Image

WHITE, RED, BLUE = -1, -65536, -16776961
OPAQUE, ALMOST, CLEAR = 0xFFFF0000, 0xFEFF0000, 0x00FF0000

# Each transform as the specification words it: mirror or not, then quarter turns clockwise.
MOVES = {
    Sprite.TRANS_NONE: (False, 0),
    Sprite.TRANS_ROT90: (False, 1),
    Sprite.TRANS_ROT180: (False, 2),
    Sprite.TRANS_ROT270: (False, 3),
    Sprite.TRANS_MIRROR: (True, 0),
    Sprite.TRANS_MIRROR_ROT90: (True, 1),
    Sprite.TRANS_MIRROR_ROT180: (True, 2),
    Sprite.TRANS_MIRROR_ROT270: (True, 3),
}
transforms = st.sampled_from(sorted(MOVES))


def turned(x, y, transform):
    mirror, turns = MOVES[transform]
    x = -x if mirror else x
    for _ in range(turns):
        x, y = -y, x
    return x, y


def box(x, y, width, height):
    return {(x + across, y + down) for across in range(width) for down in range(height)}


def solid(width, height, argb=OPAQUE):
    return Image.createRGBImage([argb] * (width * height), width, height, True)


def random_sheet(rng, width, height, columns, rows, alphas=(OPAQUE, OPAQUE, ALMOST, CLEAR)):
    """An image, and the opaque points of each of its frames."""
    stride = width * columns
    argb = rng.choices(alphas, k=stride * height * rows)
    frames = [
        {
            (x, y)
            for x, y in box(0, 0, width, height)
            if argb[(row * height + y) * stride + column * width + x] == OPAQUE
        }
        for row in range(rows)
        for column in range(columns)
    ]
    return Image.createRGBImage(argb, stride, height * rows, True), frames


def points(image, argb=RED):
    width, height = image.getWidth(), image.getHeight()
    out = [0] * (width * height)
    image.getRGB(out, 0, width, 0, 0, width, height)
    return {(at % width, at // width) for at, pixel in enumerate(out) if pixel == argb}


def painted(layer, size=16, argb=RED):
    image = Image.createImage(size, size)
    layer.paint(image.getGraphics())
    return points(image, argb)
