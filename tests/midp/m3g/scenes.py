"""Small scenes, and a way to read back what they draw."""

from contextlib import contextmanager

import numpy as np

from midp import m3g
from midp.lcdui import Image

WHOLE_VIEW = [(-1, 1, 0), (-1, -1, 0), (1, 1, 0), (1, -1, 0)]
CORNERS_OF_TEXTURE = [(0, 0), (0, 1), (1, 0), (1, 1)]


def array(rows, size=2):
    made = m3g.VertexArray(len(rows), len(rows[0]), size)
    made.set(0, len(rows), [number for row in rows for number in row])
    return made


def vertices(points=WHOLE_VIEW, colour=0xFFFFFFFF, normals=None, coordinates=CORNERS_OF_TEXTURE):
    made = m3g.VertexBuffer()
    made.setPositions(array(points), 1, None)
    made.setNormals(normals and array(normals))
    made.setTexCoords(0, coordinates and array(coordinates), 1, None)
    made.setDefaultColor(colour)
    return made


def strip(length=4):
    return m3g.TriangleStripArray(0, [length])


def look(texture=None, material=None, blending=None):
    made = m3g.Appearance()
    made.setTexture(0, texture)
    made.setMaterial(material)
    if blending:
        made.setCompositingMode(m3g.CompositingMode())
        made.getCompositingMode().setBlending(blending)
    return made


def square(colour=0xFFFFFFFF, **parts):
    """A mesh that fills the view of a new camera."""
    return m3g.Mesh(vertices(colour=colour), strip(), look(**parts))


def picture(rows, format=m3g.Image2D.RGB):
    """An image of rows of 0xRRGGBB, or of 0xRRGGBBAA."""
    size = 3 if format == m3g.Image2D.RGB else 4
    data = b"".join(colour.to_bytes(size) for row in rows for colour in row)
    return m3g.Image2D(format, len(rows[0]), len(rows), data)


def background(colour):
    made = m3g.Background()
    made.setColor(colour)
    return made


@contextmanager
def bound(target, *options):
    """A `Graphics3D` on the target, with a new camera and no lights."""
    g3d = m3g.Graphics3D.getInstance()
    g3d.bindTarget(target, *options)
    g3d.setCamera(m3g.Camera(), None)
    g3d.resetLights()
    try:
        yield g3d
    finally:
        g3d.releaseTarget()


def pixels(image):
    """An `Image` as rows of 0xRRGGBB."""
    width, height = image.getWidth(), image.getHeight()
    values = [0] * (width * height)
    image.getRGB(values, 0, width, 0, 0, width, height)
    return (np.array(values).reshape(height, width) & 0xFFFFFF).tolist()


def rendered(node, width=2, height=2, light=None):
    """The rows of 0xRRGGBB that a node gives, on white."""
    image = Image.createImage(width, height)
    with bound(image.getGraphics()) as g3d:
        if light:
            g3d.addLight(light, None)
        g3d.render(node, None)
    return pixels(image)


def filled(method, count):
    values = [0.0] * count
    method(values)
    return values
