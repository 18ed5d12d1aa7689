"""An argument of the wrong type gives a TypeError that names the call, and the fix if known."""

import pytest

from midp.io import ByteArrayInputStream
from midp.nokia.sound import Sound
from midp.nokia.ui import DeviceControl, DirectUtils
from tests.midp.midlets import start
from tests.midp.nokia.helpers import context

RED = (255, 255, 0, 0)


@pytest.mark.parametrize(
    ("method", "arguments", "message"),
    [
        ("setARGBColor", (RED,), r"argbColor .*0xAARRGGBB"),
        ("drawImage", ("/a.png", 0, 0, 0, 0), r"img .*Image\.createImage"),
        ("drawImage", ("/a.png", 0, 0, 0, 90), r"img .*Image\.createImage"),
        ("drawTriangle", (0, 0, 1, 1, 2, None, 0), r"y3 "),
        ("fillTriangle", (0, 0, 1, 1, 2, 2, "red"), r"argbColor .*0xAARRGGBB"),
        ("drawPolygon", ([0, 1], 0, 3, 0, 2, 0), r"yPoints "),
        ("fillPolygon", ([(0, 0)], 0, [1], 0, 1, 0), r"xPoints\[0\] .*one list of x"),
        ("drawPixels", ([0], True, 0, 1, 0, 0, 1, 1, 0, "8888"), r"format .*TYPE_INT_8888_ARGB"),
        ("drawPixels", ([0], True, 0, 1, 0, 0, 1, 1, "flip", 8888), r"manipulation .*FLIP_"),
        ("getPixels", ((0,), 0, 1, 0, 0, 1, 1, 8888), r"pixels must be a list"),
    ],
)
def test_direct_graphics_names_its_own_call(method, arguments, message):
    _, g, dg = context(4, 4)
    dg.setARGBColor(0x80123456)
    with pytest.raises(TypeError, match=rf"^DirectGraphics\.{method}\(.*\): {message}"):
        getattr(dg, method)(*arguments)
    assert (dg.getAlphaComponent(), g.getColor()) == (0x80, 0x123456)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: DirectUtils.createImage(4, 4, RED), r"DirectUtils\.createImage.*0xAARRGGBB"),
        (lambda: DirectUtils.getDirectGraphics(context(4, 4)[0]), r"Graphics\(g\).*getGraphics"),
        (lambda: DeviceControl.setLights("screen", 1), r"setLights.*: num .*backlight is 0"),
        (lambda: DeviceControl.setLights(0, "on"), r"setLights.*: level "),
        (lambda: DeviceControl.flashLights("long"), r"flashLights.*: duration "),
        (lambda: DeviceControl.startVibra(1, None), r"startVibra.*: duration "),
        (lambda: Sound("beep.wav", 5), r"Sound\(data, type\): data .*getResourceAsStream"),
        (lambda: Sound(ByteArrayInputStream(b""), 5), r"Sound\(data, type\): data .*Read the"),
        (lambda: Sound(["a"], 5), r"Sound takes \(freq, duration\) or \(data, type\)"),
        (lambda: Sound(b"", "wav"), r"Sound\(data, type\): type .*FORMAT_WAV"),
        (lambda: Sound(440, "long"), r"Sound\(freq, duration\): duration "),
        (lambda: Sound(440, 1).init("beep.wav", 5), r"Sound\.init\(data, type\): data "),
        (lambda: Sound(440, 1).play(None), r"Sound\.play.*: loop "),
        (lambda: Sound(440, 1).setGain("loud"), r"Sound\.setGain.*: gain "),
        (lambda: Sound.getConcurrentSoundCount("wav"), r"SoundCount.*: type .*FORMAT_WAV"),
    ],
)
def test_a_wrong_type_names_the_call(phone, call, message):
    start(phone)
    with pytest.raises(TypeError, match=message):
        call()
