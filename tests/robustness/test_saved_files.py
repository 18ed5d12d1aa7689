"""Files as editors and people leave them. Byte-order marks and CRLF are tested with each format."""

import pytest

from emulator import BadInput
from emulator.cli.settings import load_settings
from midp.lang import getResourceAsStream
from tests.emulator.jvm.jars import run
from tests.emulator.window.programs import write_app
from tests.paths import ROOT


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("MIDP_HOME", str(tmp_path))

    def load(line):
        (tmp_path / "settings.toml").write_text(f"format = 1\n[defaults]\n{line}\n", "utf-8")
        return load_settings().defaults

    return load


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("scale =\N{NO-BREAK SPACE}2", "line 3.*no-break space"),
        ("device = “k800”", "line 3.*left double quotation mark"),
        ("scale ＝ 2", "line 3.*fullwidth equals sign"),
        (r'data = "C:\Users\me"', "line 3.*'single quotes'"),
        (r'data = "D:\new\things"', "data has a control character.*'single quotes'"),
    ],
)
def test_a_slip_that_is_hard_to_see_is_named(settings, line, cause):
    with pytest.raises(BadInput, match=rf"settings\.toml: .*{cause}"):
        settings(line)


def test_a_path_in_single_quotes_keeps_its_backslashes(settings):
    assert settings(r"data = 'new\things'").data.endswith(r"new\things")


@pytest.mark.parametrize("name", ["app.py", "app.jad", "app.midprec"])
def test_utf_16_is_named(tmp_path, name):
    write_app(tmp_path / "app.py")
    (tmp_path / "app.jad").write_text("MIDlet-1: App, , app.App\n")
    (tmp_path / "app.midprec").write_bytes(
        (ROOT / "tests/emulator/replay/version-1.midprec").read_bytes()
    )
    (tmp_path / name).write_text((tmp_path / name).read_text(), "utf-16")
    status, _, errors = run(tmp_path / "app.jad", "--replay", tmp_path / "app.midprec")
    assert status == 2
    assert f"{name} is UTF-16" in errors


def test_an_accent_matches_however_it_is_stored(phone, tmp_path):
    apart, whole = "cafe\N{COMBINING ACUTE ACCENT}", "café"
    (tmp_path / apart).write_bytes(b"7")
    phone.launch(write_app(tmp_path / f"{apart}.py"))
    assert phone.title == whole
    assert [getResourceAsStream(f"/{name}").read() for name in (apart, whole)] == [ord("7")] * 2
