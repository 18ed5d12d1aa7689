"""Which changes on disk count as a save, for `--watch`."""

import itertools
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing

import pytest

from emulator.launcher.file_watcher import FileWatcher
from emulator.suite.finder import open_suite
from tests.emulator.jvm.jars import MIDLETS, files_of, write_jar
from tests.emulator.window.programs import GREEN, write_app

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's file names or /proc")
_periods = itertools.count()


@pytest.fixture
def app(tmp_path):
    (tmp_path / "game" / "res").mkdir(parents=True)
    (tmp_path / "game" / "res" / "level").write_text("1")
    return write_app(tmp_path / "game" / "app.py")


@pytest.fixture
def watcher(app):
    with closing(FileWatcher()) as watcher:
        watcher.follow(open_suite(app))
        yield watcher


def check(watcher):
    """Ask once more, a whole period after the last time."""
    return watcher.saved(next(_periods))


def wait_until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, "it never happened"


def expect_save(watcher):
    wait_until(lambda: check(watcher))
    watcher.accept()
    assert not check(watcher)


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda app: write_app(app, GREEN, "#"), id="in place"),
        pytest.param(lambda app: write_app(app.with_name("new.tmp")).replace(app), id="by rename"),
        pytest.param(lambda app: app.unlink(), id="removed"),
        pytest.param(lambda app: (app.parent / "res" / "new").touch(), id="added below"),
        pytest.param(lambda app: (app.parent / "res").rename(app.parent / "x"), id="folder moved"),
    ],
)
def test_a_change_is_a_save(app, watcher, change):
    assert not check(watcher)
    change(app)
    expect_save(watcher)


def test_only_a_file_that_stays_counts_even_in_a_new_folder(app, watcher):
    for name in ("4913", "run.log", ".app.py.swp", "app.py~"):
        app.with_name(name).touch()
    app.with_name("4913").unlink()  # Vim makes this to see whether it may write.
    (new := app.parent / "a" / "b").mkdir(parents=True)
    (app.parent / "env").mkdir()
    (app.parent / "env" / "pyvenv.cfg").touch()
    assert not any(check(watcher) for _ in range(50))
    (new / "level").touch()
    expect_save(watcher)


def test_a_save_counts_only_once_it_has_stopped_growing(app, watcher):
    with app.open("a", buffering=1) as file:
        for _ in range(50):
            file.write("#\n")
            assert not check(watcher)
    expect_save(watcher)


@linux
def test_a_jar_is_followed_through_a_build_that_deletes_its_folder(tmp_path, watcher):
    (dist := tmp_path / "dist").mkdir()
    watcher.follow(open_suite(write_jar(dist, files_of(MIDLETS))))
    shutil.rmtree(dist)
    expect_save(watcher)
    dist.mkdir()
    jar = write_jar(dist, files_of(MIDLETS))
    expect_save(watcher)
    jar.with_suffix(".JAD").touch()
    expect_save(watcher)


@linux
def test_linked_files_and_folders_are_followed(app, watcher, tmp_path):
    (shared := tmp_path / "shared").mkdir()
    app.with_name("shared").symlink_to(shared)
    app.with_name("other.py").symlink_to(other := write_app(tmp_path / "other.py"))
    expect_save(watcher)
    for path in (other, shared / "new.py"):
        write_app(path, extra="#")
        expect_save(watcher)


@linux
def test_names_that_are_not_utf_8_are_followed(app, watcher):
    (folder := app.with_name(os.fsdecode(b"\xd3\xce\xcf\xb7"))).mkdir()
    for path in (folder / "level", folder / os.fsdecode(b"\xff"), app):
        path.write_text("changed")
        expect_save(watcher)


@linux
def test_closing_leaves_no_thread(app):
    def threads():
        return set(os.listdir("/proc/self/task"))

    before = threads()
    with closing(watcher := FileWatcher()):
        watcher.follow(open_suite(app))
        assert threads() - before
    wait_until(lambda: threads() <= before)


def test_a_window_without_watch_does_not_import_watchfiles():
    code = (
        "import sys; from emulator.cli.main import execute\n"
        "print(execute(['run', 'bricks', '--seconds', '0']), 'watchfiles' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "0 False\n", done.stderr
