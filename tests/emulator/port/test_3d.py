"""A port of code that uses the 3D APIs, whose methods share names with those of MIDP."""

from tests.emulator.port.ports import MIDLET, printed_by

IMPORTS = """
import javax.microedition.m3g.*;
import com.mascotcapsule.micro3d.v3.Util3D;
"""
CODE = """
    Group group = new Group();
    float[] point = {1, 1, 1, 1};
    Transform far = new Transform();
    far.postScale(-1e10f, 1, 1);
    far.transform(point);
    System.out.println(new Material().getColor(Material.DIFFUSE) >>> 24);
    System.out.println((Util3D.sin(3072) + 100) / 7);
    System.out.println(Util3D.cos(0) * 1000000 >> 12);
    System.out.println(group.animate(5) + 5);
    System.out.println((int) point[0] - 1);
    notifyDestroyed();
"""


def test_their_results_wrap_and_round_as_in_java(tmp_path):
    printed = printed_by(tmp_path, {"Main.java": IMPORTS + MIDLET % CODE})
    assert list(map(int, printed.split())) == [255, -570, -48576, -(2**31) + 4, 2**31 - 1]
