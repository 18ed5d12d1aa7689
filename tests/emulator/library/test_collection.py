"""What a scan finds, what the library remembers, and what becomes of a faulty library.db."""

import itertools
import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from emulator.devices import load_device
from emulator.library import scan as scans
from emulator.library.collection import GameLibrary
from emulator.library.scan import LibraryScan, is_collection
from emulator.library.search import Query, folded
from emulator.library.settings import GameSettings
from emulator.suite.finder import open_suite, samples
from tests.emulator.library.games import scan, write_game
from tests.emulator.window.programs import write_app, write_suite
from tools.jvm.toolchain import pack


@pytest.fixture
def games(tmp_path):
    write_game(tmp_path / "games" / "b.jar", "Beta", {"i.png": b"icon"})
    write_game(tmp_path / "games" / "more" / "deep" / "A.JAR", "Alpha")
    return tmp_path / "games"


@pytest.fixture
def library(tmp_path):
    with closing(GameLibrary(tmp_path / "data", itertools.count(1).__next__)) as library:
        yield library


def play(library, path):
    library.note_played(key := library.add(open_suite(path)), path, 1)
    return key


def test_played_games_come_first_then_the_users_by_name_and_then_the_samples(library, games):
    LibraryScan(library).add_samples()
    names = sorted(open_suite(jad).name for jad in samples().values())
    assert scan(library, games) == ["Alpha", "Beta", *names]
    play(library, samples()["snake"])
    key = play(library, games / "b.jar")
    assert [game.name for game in library.games()[:3]] == ["Beta", "Snake", "Alpha"]
    assert (len(library.games()), library.icon(key)) == (len(names) + 2, b"icon")


def test_bad_files_are_skipped_counted_and_explained(library, games, capsys):
    whole = (games / "b.jar").read_bytes()
    (games / "cut.jar").write_bytes(whole[: len(whole) // 2])
    (games / "empty.jar").touch()
    (games / "desktop.jar").write_bytes(pack({"Tool.class": b"\xca\xfe\xba\xbe"}))
    (games / "alone.jad").write_text("MIDlet-1: A, , A\nMIDlet-Jar-URL: gone.jar")
    (games / "more" / "photos.zip").write_bytes(pack({"a.png": b""}))
    (games / "download.zip").write_bytes(pack({"c.JAR": b""}))
    (games / "._b.jar").write_bytes(b"macOS")
    (games / "folder.jar").mkdir()
    assert scan(library, games) == ["Alpha", "Beta"]
    assert list(library.news) == ["Found 2 games in games. Skipped 5 files: the terminal says why."]
    printed = capsys.readouterr().err
    assert all(name in printed for name in ("cut.jar", "empty.jar", "desktop.jar", "gone.jar"))
    assert "download.zip is an archive of JARs: unpack it" in printed


def test_copies_and_a_descriptor_are_one_game_that_opens_by_its_descriptor(library, games):
    shutil.copy(games / "b.jar", games / "more" / "copy.jar")
    (games / "Other.jad").write_text("MIDlet-Jar-URL: http://example.com/x/B.jar?id=1")
    assert scan(library, games) == ["Alpha", "Beta"]
    assert library.games()[1].path == str(games / "Other.jad")
    play(library, games / "more" / "copy.jar")
    assert library.games()[0].path == str(games / "more" / "copy.jar")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_odd_names_and_a_loop_of_links(library, tmp_path):
    path = tmp_path / "it's 100% [odd]" / os.fsdecode(b"caf\xe9\n.jar")
    write_game(path, "\x1b[31m'; DROP TABLE games; 游戏\U0001f600")
    (path.parent / "loop").symlink_to(path.parent)
    assert scan(library, path.parent) == ["[31m'; DROP TABLE games; 游戏\U0001f600"]
    assert (library.games()[0].path, library.games()[0].file_name) == (str(path), "caf .jar")


def test_a_jar_with_no_manifest_is_named_after_its_file(library, tmp_path):
    write_game(tmp_path / "Old Game.jar.zip", "", {"META-INF/MANIFEST.MF": b""})
    assert scan(library, tmp_path) == ["Old Game.jar"]


def test_a_moved_game_keeps_its_turn_and_settings_and_a_lost_one_is_marked(library, games):
    scan(library, games)
    library.save_settings(key := play(library, games / "b.jar"), GameSettings(volume=30))
    (games / "b.jar").rename(moved := games / "more" / "new name.jar")
    assert scan(library) == ["Beta", "Alpha"]
    assert (library.games()[0].path, library.settings(key).volume) == (str(moved), 30)
    games.rename(away := games.with_name("unplugged"))
    assert (scan(library), library.games()[0].missing) == (["Beta"], True)
    away.rename(games)
    assert (scan(library), library.games()[0].missing) == (["Beta", "Alpha"], False)


def test_a_new_version_in_the_same_file_keeps_the_settings_but_another_game_does_not(
    library, games
):
    scan(library, games)
    library.save_settings(play(library, games / "b.jar"), GameSettings(device="v3"))
    write_game(games / "b.jar", "Beta", Version="2.0")
    assert scan(library) == ["Beta", "Alpha"]
    assert library.settings(library.games()[0].key).device == "v3"
    write_game(games / "b.jar", "Gamma")
    assert scan(library) == ["Alpha", "Gamma"]
    assert library.settings(library.games()[1].key) == GameSettings()


def test_a_later_scan_reads_only_new_files(library, games, monkeypatch):
    (games / "bad.jar").touch()
    scan(library, games)
    write_game(games / "c.jar", "Gamma")
    read, summarize_jar = [], scans.summarize_jar
    monkeypatch.setattr(scans, "summarize_jar", lambda p: read.append(p.name) or summarize_jar(p))
    assert (scan(library), read) == (["Alpha", "Beta", "Gamma"], ["c.jar"])


def test_a_removed_game_stays_away_until_it_is_opened(library, games):
    scan(library, games)
    library.remove(library.games()[1].key)
    assert scan(library, games) == ["Alpha"]
    play(library, games / "b.jar")
    assert scan(library) == ["Beta", "Alpha"]


def test_forgetting_a_folder_keeps_played_games_and_the_folder_beside_it(library, games):
    scan(library, write_game(games.with_name("games2") / "c.jar", "Gamma").parent)
    scan(library, games)
    play(library, games / "b.jar")
    library.forget_folder(str(games))
    assert (scan(library), library.folders()) == (["Beta", "Gamma"], [f"{games}2"])


def test_a_folder_with_no_games_is_not_remembered(library, tmp_path):
    assert (scan(library, tmp_path), library.folders()) == ([], [])
    assert library.news[0].startswith("Found no games in")


def test_two_emulators_keep_each_others_changes(library, games, tmp_path):
    with closing(GameLibrary(tmp_path / "data")) as other:
        first, second = LibraryScan(library), LibraryScan(other)
        first.add_folder(games)
        second.add_folder(games)
        while first.busy or second.busy:
            first.step()
            second.step()
        alpha, beta = (game.key for game in other.games())
        library.save_settings(alpha, GameSettings(volume=10))
        other.save_settings(beta, GameSettings(volume=20))
        assert (other.settings(alpha).volume, library.settings(beta).volume) == (10, 20)


@pytest.mark.parametrize("damage", [lambda data: b"junk" * 500, lambda data: data[:5000]])
def test_a_damaged_file_is_set_aside_and_a_new_one_begun(library, games, tmp_path, damage):
    scan(library, games)
    library.close()
    file = tmp_path / "data" / "library.db"
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert library.games() == []
    assert "was damaged, and is now library-damaged-1.db" in library.news[-1]
    assert file.with_name("library-damaged-1.db").read_bytes() == damaged
    scan(library, games)
    with closing(GameLibrary(file.parent)) as again:
        assert len(again.games()) == 2


def test_a_file_of_a_later_format_is_left_alone(library, games, tmp_path):
    scan(library, games)
    library.close()
    with closing(sqlite3.connect(file := tmp_path / "data" / "library.db")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        db.execute("PRAGMA user_version = 2")
    before = file.read_bytes()
    assert scan(library, games / "more") == ["Alpha"]
    assert "upgrade pymidp" in library.news[1]
    assert file.read_bytes() == before


def test_a_file_that_stays_locked_is_still_listed(library, games, tmp_path, monkeypatch):
    scan(library, games)
    library.close()
    monkeypatch.setattr("emulator.library.database._BUSY_SECONDS", 0)
    with closing(sqlite3.connect(tmp_path / "data" / "library.db")) as db:
        db.execute("BEGIN IMMEDIATE")
        library.remove(library.games()[0].key)
        assert [game.name for game in library.games()] == ["Beta"]
        assert "will not be kept" in library.news[-1]
        assert db.execute("SELECT sum(removed) FROM games").fetchone() == (0,)


def test_values_of_the_wrong_kind_do_not_stop_the_list(library, games, tmp_path):
    scan(library, games)
    with closing(sqlite3.connect(tmp_path / "data" / "library.db")) as db, db:
        db.execute("UPDATE games SET settings = '[1', icon = 7, played = 'x', midlet = -1")
        db.execute("UPDATE games SET name = x'ff' WHERE name = 'Beta'")
    listed = library.games()
    assert [(game.played, game.midlet) for game in listed] == [(0, 1)] * 2
    assert (library.settings(listed[0].key), library.icon(listed[0].key)) == (GameSettings(), None)


def test_a_project_or_a_lone_game_runs_and_other_folders_of_games_are_added(games, tmp_path):
    assert is_collection(games)
    assert is_collection(games / "more")
    assert not is_collection(games / "more" / "deep")
    assert not is_collection(games / "b.jar")
    assert not is_collection(samples()["snake"].parent)
    write_app(games / "more" / "tool.py")
    assert is_collection(games / "more")
    write_suite(games)
    assert not is_collection(games)
    (tmp_path / "empty").mkdir()
    assert not is_collection(tmp_path / "empty")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        (Query().typed("POKE"), ["Pokémon: Red"]),
        (Query().typed("space ship"), ["SpaceShip 2"]),
        (Query().typed("monred"), ["Pokémon: Red"]),
        (Query().typed("тан"), ["Танки"]),
        (Query().typed("2x\b"), ["SpaceShip 2"]),
        (Query().typed("[.*\\"), ["Pokémon: Red", "SpaceShip 2", "Танки"]),
        (Query().pressed("7").pressed("6").pressed("5"), ["Pokémon: Red"]),
    ],
)
def test_search(query, found):
    names = ["Pokémon: Red", "SpaceShip 2", "Танки"]
    assert [name for name in names if query.matches(folded(name))] == found


def test_a_chosen_size_replaces_the_guessed_one_and_keeps_its_apis(games):
    suite = open_suite(games / "b.jar")
    assert GameSettings(volume=5).device_for(suite, None) is None
    assert GameSettings(device="v3", size=(128, 128)).device_for(suite, None).id == "v3:128x128"
    wide = load_device("k700:320x240+siemens")
    assert GameSettings(size=(176, 220)).device_for(suite, wide).id == "k700+siemens"
