"""The time and memory that a lit, textured M3G scene takes. Run as a module, it measures one."""

import json
import math
import subprocess
import sys
import time
from statistics import median

from emulator import Handset
from midp import m3g
from midp.lcdui import Image
from tests.benchmarks.report import at_most, table
from tests.paths import ROOT

_FRAMES = 60
_MOST_MB = 120

# The number of balls, the rings and segments of each, and the most milliseconds for a frame.
SCENES = [(5, 10, 10, 20), (5, 20, 25, 40), (50, 5, 10, 40)]


def array(values, components, size):
    made = m3g.VertexArray(len(values) // components, components, size)
    made.set(0, made.getVertexCount(), values)
    return made


def ball(rings, segments):
    """The vertices and the `2 * rings * segments` triangles of a sphere of radius 1."""
    points, coordinates, indices = [], [], []
    for ring in range(rings + 1):
        for segment in range(segments + 1):
            down, around = math.pi * (ring + 0.2) / (rings + 0.4), math.tau * segment / segments
            x, z = math.sin(down) * math.sin(around), math.sin(down) * math.cos(around)
            points += [round(1000 * each) for each in (x, math.cos(down), z)]
            coordinates += [2000 * segment // segments, 1000 * ring // rings]
            if ring < rings:
                indices += [ring * (segments + 1) + segment, (ring + 1) * (segments + 1) + segment]
    vertices = m3g.VertexBuffer()
    vertices.setPositions(array(points, 3, 2), 0.001, None)
    vertices.setNormals(array(points, 3, 2))
    vertices.setTexCoords(0, array(coordinates, 2, 2), 0.001, None)
    return vertices, m3g.TriangleStripArray(indices, [2 * segments + 2] * rings)


def world(balls, rings, segments):
    """Shiny, textured balls that overlap and fill the screen, under three lights."""
    made, camera = m3g.World(), m3g.Camera()
    camera.setPerspective(60, 176 / 220, 1, 50)
    camera.setTranslation(0, 0, 5)
    made.addChild(camera)
    made.setActiveCamera(camera)
    for mode in (m3g.Light.AMBIENT, m3g.Light.DIRECTIONAL, m3g.Light.OMNI):
        light = m3g.Light()
        light.setMode(mode)
        light.setIntensity(0.6)
        light.setTranslation(4, 4, 4)
        made.addChild(light)
    for n in range(balls):
        pixels = bytes((at * 7 + at // 192 * (n + 3)) % 256 for at in range(64 * 64 * 3))
        look, material, faces = m3g.Appearance(), m3g.Material(), m3g.PolygonMode()
        material.setColor(m3g.Material.SPECULAR, 0xFFFFFF)
        material.setShininess(20)
        faces.setPerspectiveCorrectionEnable(True)
        look.setMaterial(material)
        look.setPolygonMode(faces)
        look.setTexture(0, m3g.Texture2D(m3g.Image2D(m3g.Image2D.RGB, 64, 64, pixels)))
        mesh = m3g.Mesh(*ball(rings, segments), look)
        reach, size = 2.7 * math.sqrt(n / balls), 4.4 / math.sqrt(balls)
        mesh.setTranslation(reach * math.sin(n * 2.4), 1.2 * reach * math.cos(n * 2.4), -n / balls)
        mesh.setScale(size, size, size)
        made.addChild(mesh)
    return made


def draw_frame(scene, image):
    """Turn each ball a little, and draw them all."""
    for n in range(scene.getChildCount()):
        if isinstance(child := scene.getChild(n), m3g.Mesh):
            child.postRotate(3, 0.3, 1, 0)
    g3d = m3g.Graphics3D.getInstance()
    g3d.bindTarget(image.getGraphics())
    g3d.render(scene)
    g3d.releaseTarget()


def measure_one(*shape):
    """A frame's median milliseconds, the share of pixels drawn, and this process's peak MB."""
    with Handset():
        scene, image, times = world(*shape), Image.createImage(176, 220), []
        for _ in range(_FRAMES):
            began = time.perf_counter()
            draw_frame(scene, image)
            times.append(time.perf_counter() - began)
        pixels = [0] * (176 * 220)
        image.getRGB(pixels, 0, 176, 0, 0, 176, 220)
    drawn = sum(pixel & 0xFFFFFF != 0 for pixel in pixels) / len(pixels)
    with open("/proc/self/status", encoding="ascii") as status:
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
    return 1000 * median(times), drawn, peak / 1024


def measure(bench):
    rows = []
    for balls, rings, segments, most_ms in SCENES:
        command = [sys.executable, "-m", __name__, *map(str, (balls, rings, segments))]
        runs = [json.loads(subprocess.check_output(command, cwd=ROOT)) for _ in range(bench.rounds)]
        millis, drawn, megabytes = min(runs)
        times, sizes = [millis, at_most(millis, most_ms)], [megabytes, at_most(megabytes, _MOST_MB)]
        rows.append([2 * balls * rings * segments, balls, f"{drawn:.0%}", *times, *sizes])
    heads = ["Triangles", "Meshes", "Screen drawn", "ms a frame", "Target", "Peak MB", "Target"]
    table("A lit, textured M3G scene at 176x220", heads, rows)


if __name__ == "__main__":
    print(json.dumps(measure_one(*map(int, sys.argv[1:]))))
