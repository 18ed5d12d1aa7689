"""Unrelated programs never share saves, and one game keeps its own."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from emulator import BadInput, Handset
from emulator.backends.storage.game_index import make_game_id
from emulator.backends.storage.shelf import Shelf
from tests.emulator.jvm.jars import midp
from tests.emulator.saves.programs import COUNTER, diary, jar_diary, write

ONE_RECORD = {
    "format": 1,
    "stores": {
        "save": {
            "modified": 0,
            "version": 1,
            "next_id": 2,
            "shared": False,
            "writable": False,
            "records": {"1": "eA=="},
        }
    },
}
DEFAULTS = [
    {},
    {"Name": "MIDlet Suite", "Vendor": "Midlet Suite Vendor"},
    {"Name": "MobileApplication1", "Vendor": "Vendor"},
    {"Name": "HelloMIDlet", "Vendor": "Sun Microsystems, Inc."},
    {"Name": "My Game", "Vendor": "Acme"},
]


def words(topic, count=60):
    return [f"{topic}{n}" for n in range(count)]


@pytest.fixture(params=["disk", "memory"])
def finds(request, tmp_path, capsys):
    """Launches a diary, and gives the number of records that it found."""
    with Handset() as in_memory:

        def launch(target, **options):
            capsys.readouterr()
            if request.param == "memory":
                in_memory.launch(target, **options)
            else:
                with Handset(data_dir=tmp_path / "data") as phone:
                    phone.launch(target, **options)
            return int(capsys.readouterr().out)

        yield launch


@pytest.mark.parametrize("other_class", ["Blocks", "Game"])
def test_two_lone_files_of_one_name_are_two_games(finds, tmp_path, other_class):
    rpg = diary(tmp_path / "rpg" / "main.py", "Game", "rpg")
    blocks = diary(tmp_path / "blocks" / "main.py", other_class, "blocks")
    assert [finds(each) for each in (rpg, blocks, rpg, rpg, blocks)] == [0, 0, 1, 2, 1]


def test_equal_main_files_that_import_different_code_are_two_games(finds, tmp_path):
    games = [diary(tmp_path / name / "main.py", more="import rules") for name in "ab"]
    for game in games:
        (game.parent / "rules.py").write_text(f"KIND = {game.parent.name!r}")
    assert [finds(each) for each in games * 2] == [0, 0, 1, 1]


def test_a_lone_file_keeps_its_saves_through_edits_moves_and_a_descriptor(finds, tmp_path):
    game = diary(tmp_path / "a" / "main.py")
    assert finds(game) == 0
    assert finds(diary(game, note="edited")) == 1
    assert finds(diary(game, "Renamed", "edited")) == 2
    game = game.rename(tmp_path / "a" / "hero.py")
    assert finds(game) == 3
    game.unlink()
    assert finds(diary(tmp_path / "b" / "hero2.py", "Renamed", "moved and edited")) == 4
    jad = tmp_path / "b" / "hero.jad"
    for count, name in enumerate(["Hero", "Hero II"], 5):
        jad.write_text(f"MIDlet-Name: {name}\nMIDlet-Vendor: Acme\nMIDlet-1: H,,hero2.Renamed\n")
        assert finds(jad) == count


def code(topic):
    return "".join(f"\n{word} = 1" for word in words(topic, 40))


@pytest.mark.parametrize("folder", ["downloads", "elsewhere"])
def test_an_unrelated_file_does_not_take_the_saves_of_one_that_has_moved(finds, tmp_path, folder):
    pong = diary(tmp_path / "downloads" / "main.py", more=code("pong"))
    assert finds(pong) == 0
    pong = pong.rename(tmp_path / "main.py")
    maze = diary(tmp_path / folder / "main.py", more=code("maze"))
    assert [finds(each) for each in (maze, pong, maze)] == [0, 1, 1]


def test_a_file_and_a_jar_share_only_as_a_port_and_its_original(finds, tmp_path):
    jar = jar_diary(tmp_path / "a.jar", "Main", Name="Knights", Vendor="Acme", Version="1.2")
    lone, jad = diary(tmp_path / "b" / "calc.py", "Main"), tmp_path / "c" / "port.jad"
    diary(tmp_path / "c" / "Main.py", "Main", more=code("port"))
    jad.write_text("MIDlet-Name: Knights\nMIDlet-Vendor: Acme\nMIDlet-1: K,,Main\n")
    assert [finds(each) for each in (jar, lone, jad)] == [0, 0, 1]


def test_a_template_does_not_inherit_from_a_game_that_began_as_it(finds, tmp_path):
    first = diary(tmp_path / "a" / "main.py")
    assert [finds(first), finds(diary(first, "Rpg", "rpg"))] == [0, 1]
    assert finds(diary(tmp_path / "b" / "main.py")) == 0


@pytest.mark.parametrize("attributes", [*DEFAULTS, {"Name": "Sokoban", "Vendor": "Vendor"}])
@pytest.mark.parametrize("other_class", ["Other", "Main"])
@pytest.mark.parametrize("folder", ["a", "b"], ids=["in its place", "elsewhere"])
def test_jars_with_no_name_of_their_own_are_told_apart(
    finds, tmp_path, attributes, other_class, folder
):
    def first():
        return jar_diary(tmp_path / "a" / "game.jar", "Main", words("sword"), **attributes)

    def second():
        return jar_diary(tmp_path / folder / "game.jar", other_class, words("car"), **attributes)

    assert [finds(each()) for each in (first, second, first, first, second)] == [0, 0, 1, 2, 1]


@pytest.mark.parametrize("attributes", DEFAULTS)
def test_such_a_jar_keeps_its_saves_when_renamed_or_upgraded(finds, tmp_path, attributes):
    game = jar_diary(tmp_path / "game.jar", words=words("sword"), **attributes)
    assert finds(game) == 0
    game = game.rename(tmp_path / "knights.jar")
    assert finds(game) == 1
    assert finds(jar_diary(game, words=words("sword", 90), **attributes)) == 2
    assert finds(jar_diary(tmp_path / "new.jar", words=words("sword", 99), **attributes)) == 3


def test_a_name_and_vendor_of_its_own_make_an_upgrade_whatever_the_code(finds, tmp_path):
    names = {"Name": "Knights", "Vendor": "Acme"}
    assert finds(jar_diary(tmp_path / "1.jar", "Main", words("sword"), **names)) == 0
    assert finds(jar_diary(tmp_path / "2.jar", "a", words("axe"), Version="2.0", **names)) == 1
    assert finds(jar_diary(tmp_path / "3.jar", "Main", words("sword"), Name="Knaves")) == 0


@pytest.mark.parametrize(("name", "encoding"), [("Танки", "cp1251"), ("坦克大战", "GBK")])
def test_an_encoding_does_not_hide_the_saves(finds, tmp_path, name, encoding):
    game = jar_diary(tmp_path / "game.jar", encoding=encoding, Name=name, Vendor=name)
    assert [finds(game), finds(game, encoding=encoding), finds(game)] == [0, 1, 2]


def test_two_new_projects_of_one_name_have_their_own_saves(finds, tmp_path):
    projects = [tmp_path / folder / "pong" for folder in "ab"]
    for project in projects:
        project.parent.mkdir()
        assert midp("new", project)[0] == 0
        diary(project / "main.py")
    assert [finds(each) for each in projects * 2] == [0, 0, 1, 1]


def test_slots_follow_the_game_as_its_records_do(tmp_path):
    game, other = write(tmp_path / "a/main.py", COUNTER), diary(tmp_path / "b/main.py")
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(game)
        phone.press("5")
        phone.pause()  # The LCD then shows the suite's name, which was the file's.
        phone.save_state()
        phone.launch(other)
        with pytest.raises(BadInput, match="is empty"):
            phone.load_state()
        phone.launch(game.rename(tmp_path / "counter.py"))
        phone.load_state()
        phone.resume()
        assert "1 saved" in phone.text()


def as_released(folder, vendor, name):
    """Saves under the file name that 0.1.0 gave them, with no list of games."""
    with closing(Shelf(folder)) as shelf:
        shelf.restore(vendor, name, ONE_RECORD)
    assert [path.name for path in folder.iterdir()] == [f"{make_game_id((vendor, name))}.sqlite"]


@pytest.mark.parametrize("finds", ["disk"], indirect=True)
def test_old_saves_of_a_common_name_go_to_the_first_to_ask_and_are_backed_up(finds, tmp_path):
    as_released(tmp_path / "data", "Unknown", "main")
    assert finds(diary(tmp_path / "a/main.py", "Rpg")) == 1
    assert finds(diary(tmp_path / "b/main.py", "Blocks")) == 0
    assert "as they were found: 1 record" in midp("saves", "--data", tmp_path / "data")[1]


@pytest.mark.parametrize("finds", ["disk"], indirect=True)
def test_two_copies_that_had_their_own_old_saves_keep_them(finds, tmp_path):
    as_released(tmp_path / "data", "Unknown", "bob")
    alice, bob = (jar_diary(tmp_path / f"{name}.jar") for name in ("alice", "bob"))
    assert [finds(each) for each in (alice, alice, bob, alice, bob)] == [0, 1, 1, 2, 2]


@pytest.mark.parametrize("finds", ["disk"], indirect=True)
@pytest.mark.parametrize(("then", "now"), [("cp1251", None), ("latin-1", "cp1251")])
def test_old_saves_are_found_under_another_encoding(finds, tmp_path, then, now):
    as_released(tmp_path / "data", "Acme", "Танки".encode("cp1251").decode(then))
    game = jar_diary(tmp_path / "game.jar", encoding="cp1251", Name="Танки", Vendor="Acme")
    assert finds(game, encoding=now) == 1


@pytest.mark.parametrize("finds", ["disk"], indirect=True)
def test_a_bad_list_of_games_is_named_and_kept(finds, tmp_path):
    game, file = diary(tmp_path / "main.py"), tmp_path / "data" / "games.db"
    finds(game)
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(BadInput, match=r"games\.db has format 2"):
        finds(game)
    file.write_bytes(b"junk" * 99)
    with pytest.raises(BadInput, match=r"games\.db is damaged"):
        finds(game)
    assert file.read_bytes() == b"junk" * 99
    shutil.move(file, tmp_path)
    assert finds(game) == 1
