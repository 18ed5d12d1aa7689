"""A handset has the optional API packages that its device.toml lists, and no others."""

import subprocess
import sys

import pytest

from emulator import BadInput, Handset
from emulator.devices import load_device
from midp.base.api_packages import OPTIONAL, ApiPackage
from midp.io import ConnectionNotFoundException, Connector
from midp.lang import Class, ClassNotFoundException, System
from tests.emulator.device_folders import device_with
from tests.emulator.jvm.jars import OUT, PRINT, main_files, printing
from tools.jvm.toolchain import pack

APP = """
from midp.midlet import MIDlet
class App(MIDlet):
    def startApp(self):
        {}
"""
LIGHTS = (
    "iconst_0 | bipush 50 | invokestatic com/nokia/mid/ui/DeviceControl setLights (II)V | return"
)
OWN_COPY = f"""
.class public com/nokia/mid/ui/DeviceControl java/lang/Object
.method public,static setLights (II)V
  {printing("mine")} | return
"""


@pytest.fixture
def bare(tmp_path):
    """A K700 with no optional package."""
    return device_with(tmp_path, [])


def python_app(folder, line):
    (folder / "app.py").write_text(APP.format(line))
    return folder / "app.py"


def jar(folder, code):
    (folder / "app.jar").write_bytes(pack(main_files(code)))
    return folder / "app.jar"


def test_a_device_that_lists_none_keeps_nokia_ui_as_the_released_ones_do(tmp_path):
    for device in [device_with(tmp_path, None), "k700", "k800", "nokia6230", "p910"]:
        with Handset(device) as phone:
            phone.launch(jar(tmp_path, LIGHTS))
            assert phone.backlight == 50


def test_an_unknown_package_is_refused_by_name(tmp_path):
    with pytest.raises(BadInput, match=r"device.toml: apis: 'nokia' .* did you mean nokia-ui"):
        load_device(device_with(tmp_path, ["nokia"]))


@pytest.mark.parametrize(
    "line",
    [
        "import midp.nokia.ui",
        "from midp.nokia import sound",
        "from midp.nokia.ui import FullCanvas",
        "from midp.nokia.ui.full_canvas import FullCanvas",
    ],
)
def test_python_cannot_import_a_package_that_the_handset_lacks(bare, tmp_path, line):
    with Handset() as phone:
        phone.launch(python_app(tmp_path, line))
    with Handset(bare) as phone, pytest.raises(ImportError, match='add "nokia-ui" to apis'):
        phone.launch(python_app(tmp_path, line))


def test_for_name_tells_whether_the_handset_has_a_package(bare, tmp_path):
    name = "com.nokia.mid.ui.FullCanvas"
    with Handset() as phone:
        phone.launch(python_app(tmp_path, "pass"))
        assert Class.forName(name).getName() == name
    with Handset(bare) as phone:
        phone.launch(python_app(tmp_path, "pass"))
        with pytest.raises(ClassNotFoundException):
            Class.forName(name)


def test_a_jar_is_told_of_the_class_that_the_handset_lacks(bare, tmp_path):
    with Handset(bare) as phone:
        with pytest.raises(Exception, match=r"com\.nokia\.mid\.ui\.DeviceControl"):
            phone.launch(jar(tmp_path, LIGHTS))
        assert "which this phone does not have" in phone.notices[0]


def test_a_jars_own_copy_serves_only_where_the_handset_has_none(bare, tmp_path, capsys):
    for device, output in (("k700", ""), (bare, "mine\n")):
        with Handset(device) as phone:
            phone.launch(jar(tmp_path, LIGHTS + OWN_COPY))
        assert capsys.readouterr().out == output


def test_a_replay_has_the_packages_that_it_was_recorded_with(tmp_path):
    device, game = device_with(tmp_path, ["nokia-ui"]), jar(tmp_path, LIGHTS)
    with Handset(device) as phone:
        phone.launch(game, record=tmp_path / "run.midprec")
        phone.advance(100)
    file = device / "device.toml"
    file.write_text(file.read_text().replace('["nokia-ui"]', "[]"))
    with Handset(device) as phone:
        phone.replay(game, tmp_path / "run.midprec")
        assert phone.backlight == 50


def test_a_package_brings_its_schemes_and_properties(tmp_path, monkeypatch):
    properties = {"echo.version": "1.0", "microedition.platform": "Echo"}
    echo = ApiPackage("Echo", {}, "", {"echo": "builtins:slice"}, properties)
    monkeypatch.setitem(OPTIONAL, "echo", echo)
    with Handset(device_with(tmp_path, ["echo"])):
        assert Connector.open("echo://x", Connector.READ) == slice("echo://x", 1, False)
        assert System.getProperty("echo.version") == "1.0"
        assert System.getProperty("microedition.platform").startswith("SonyEricsson")
    with Handset():
        assert System.getProperty("echo.version") is None
        with pytest.raises(ConnectionNotFoundException):
            Connector.open("echo://x")


def test_nothing_of_a_package_is_read_until_it_is_used(tmp_path):
    code = f"""
import sys
opened = []
sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
from emulator import Handset
with Handset() as phone:
    phone.launch("snake")
    phone.launch({str(jar(tmp_path, f"{OUT} | aconst_null | {PRINT} | return"))!r})
print([name for name in opened if "nokia" in name.rpartition("midp")[2]])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "null\n[]\n"
