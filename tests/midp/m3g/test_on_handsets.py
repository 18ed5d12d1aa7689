"""Which handsets have 3D, what it costs them, and how a JAR reaches it."""

import subprocess
import sys

import pytest

from emulator import Handset
from midp.lang import System
from midp.m3g import Graphics3D
from midp.runtime.profile import Speed
from tests.emulator.handset.programs import log_of, timed
from tests.emulator.jvm.jars import OUT, main_files, write_jar
from tests.paths import ROOT

ARRAY = "javax/microedition/m3g/VertexArray"

SCENE = """
from midp.lcdui import Image
from midp.m3g import *
def draw(triangles, size):
    points, buffer, g3d = VertexArray(3, 3, 1), VertexBuffer(), Graphics3D.getInstance()
    points.set(0, 3, [-1, 1, 0, -1, -3, 0, 3, 1, 0])
    buffer.setPositions(points, 1, None)
    strips = TriangleStripArray([0, 1, 2] + [2, 1, 0] * (triangles - 1), [3] * triangles)
    g3d.setCamera(Camera(), None)
    g3d.bindTarget(image.getGraphics())
    g3d.setViewport(0, 0, size, size)
    g3d.render(buffer, strips, Appearance(), None)
    g3d.releaseTarget()
image = Image.createImage(100, 100)
"""


@pytest.mark.parametrize(
    ("device", "version"), [("k700", "1.0"), ("k800", "1.1"), ("nokia6230", None), ("p910", None)]
)
def test_each_handset_reports_its_own_version(device, version):
    with Handset(device):
        assert System.getProperty("microedition.m3g.version") == version


def test_each_handset_has_a_graphics3d_of_its_own():
    with Handset():
        first = Graphics3D.getInstance()
        assert Graphics3D.getInstance() is first
    with Handset():
        assert Graphics3D.getInstance() is not first


def test_triangles_and_pixels_cost_phone_time_at_the_real_pace_alone(tmp_path):
    def nanos(triangles, size, pace="real"):
        with Handset(pace=pace) as phone:
            return 1000 * log_of(phone, timed(tmp_path, f"draw({triangles}, {size})", "", SCENE))[0]

    k700, least = Speed(), nanos(1, 1)
    assert k700.mesh_ns < least < 2 * k700.mesh_ns
    assert nanos(1001, 1) - least == pytest.approx(1000 * k700.triangle_ns, rel=0.05)
    each_pixel = k700.shade_ns + 2 * k700.pixel_ns  # Tested for depth, and copied to the image.
    assert nanos(1, 100) - least == pytest.approx(9999 * each_pixel, rel=0.01)
    assert nanos(1001, 100, "simple") == nanos(1, 1, "simple")


@pytest.mark.parametrize("method", ["set", "get"])
@pytest.mark.parametrize(("size", "kind"), [(1, "B"), (1, "S"), (2, "B"), (2, "S")])
def test_a_jars_array_must_be_of_the_vertex_arrays_size(
    phone, tmp_path, capsys, method, size, kind
):
    code = f"""
        start: new {ARRAY} | dup | iconst_1 | iconst_2 | iconst_{size}
        invokespecial {ARRAY} <init> (III)V
        iconst_0 | iconst_1 | iconst_2 | newarray {8 if kind == "B" else 9}
        invokevirtual {ARRAY} {method} (II[{kind})V | iconst_1
        end: goto say
        caught: pop | iconst_0
        say: {OUT} | swap | invokevirtual java/io/PrintStream print (Z)V | return
        .catch start end caught java/lang/IllegalStateException
    """
    phone.launch(write_jar(tmp_path, main_files(code)))
    assert capsys.readouterr().out == str(kind == " BS"[size]).lower()


def test_a_program_without_3d_loads_none_of_it():
    code = (
        "import sys; from emulator import Handset; from tests.emulator.jvm.jars import MIDLETS\n"
        "for target in MIDLETS, 'snake':\n"
        "    with Handset() as phone: phone.launch(target); phone.advance(100)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert "midp.lcdui" in loaded
    assert not {"midp.m3g", "midp.micro3d", "midp.raster3d"} & set(loaded)
