"""Quest's data files: mistakes, other editors' habits, and size."""

import re
import sys

import pytest

from emulator import Handset
from midp.io import ByteArrayInputStream
from midp.lcdui import Image
from sample_midlets.quest.content import DataError, links, load, table
from sample_midlets.quest.drawing import FONT, paginate
from tests.paths import ROOT
from tests.sample_midlets.quest_player import WAYS, Player, copy_of_quest

QUEST = ROOT / "sample_midlets" / "quest"


@pytest.fixture
def files(monkeypatch):
    """The game's resources by name, which `load` then reads with no phone."""

    paths = (path for path in QUEST.rglob("*") if path.suffix in (".txt", ".png", ".mid"))
    files = {f"/{path.relative_to(QUEST).as_posix()}": path.read_bytes() for path in paths}

    def stream(name):
        return ByteArrayInputStream(files[name]) if name in files else None

    class Pictures:
        @staticmethod
        def createImage(name):
            return Image.createImage(ByteArrayInputStream(files.get(name, b"")))

    monkeypatch.setattr(table, "getResourceAsStream", stream)
    monkeypatch.setattr(links, "getResourceAsStream", stream)
    monkeypatch.setattr(links, "Image", Pictures)
    return files


MISTAKES = [
    ("maps/town.txt", "go:bakery", "go:bakry", "there is no map called 'bakry'"),
    ("maps/town.txt", "person:gran", "persn:gran", "'persn' must be one of: block"),
    ("maps/town.txt", "fire|say:cottage", "say:cottage", "its events need 'fire'"),
    ("maps/town.txt", "give:cracker:2", "give:cracker:two", "'two' must be a number"),
    ("maps/town.txt", "music   town", "music   polka", "there is no file music/polka.mid"),
    ("maps/town.txt", "tiles   outdoors", "tiles   mars", "no file data/tiles/mars.txt"),
    ("maps/tower.txt", "2|go:town:5:6", "99|go:town:5:6", "'99' must be a number from 1 to 40"),
    ("maps/tower.txt", "go:town:5:6", "go:town:0:0", "0,0 is blocked or outside the map 'town'"),
    ("maps/meadow.txt", "puffcap+snail", "puffcap+slug", "there is no enemy called 'slug'"),
    ("people.txt", "gran     4", "gran     40", "'40' must be a number from 1 to 11"),
    ("items.txt", "hurt_all", "explode", "'explode' must be one of: heal"),
    ("party.txt", "24+5", "24", "must be a start and a gain"),
    ("enemies.txt", "snail   snail", "snail   slug", "art/slug.png is missing"),
    ("scripts.txt", "step friend", "step freind", "there is no step called 'freind'"),
    ("scripts.txt", "run moth_home", "run gran", "must come later in the file"),
    ("scripts.txt", "join bram", "join bram quickly", "'join' takes member"),
    ("text/zh.txt", "gran.again      @gran", "gran.again      @gram", "no speaker called 'gram'"),
]


@pytest.mark.parametrize(("file", "right", "wrong", "problem"), MISTAKES)
def test_a_mistake_names_its_file_line_and_cell(files, file, right, wrong, problem):
    text = files[f"/data/{file}"].decode()
    files[f"/data/{file}"] = text.replace(right, wrong, 1).encode()
    lines_up_to_it = (text[: text.index(right)] + wrong).split("\n")
    line, cell = len(lines_up_to_it), len(lines_up_to_it[-1].split())
    with pytest.raises(DataError, match=re.escape(problem)) as caught:
        load()
    assert str(caught.value).startswith(f"data/{file}, line {line}, cell {cell}: ")


def test_a_short_row_is_named(files):
    lines = files["/data/maps/tower.txt"].decode().splitlines()
    lines[7] = lines[7].rsplit(maxsplit=1)[0]
    files["/data/maps/tower.txt"] = "\n".join(lines).encode()
    with pytest.raises(DataError, match=r"tower.txt, line 8, cell 6: this row has 6 cells"):
        load()


def test_a_text_that_one_language_lacks_is_named(files):
    files["/data/text/zh.txt"] = re.sub(rb"\nwell .*", b"", files["/data/text/zh.txt"])
    with pytest.raises(DataError, match=r"en.txt, line \d+, cell 1: 'well' is missing from .*zh"):
        load()


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_another_encoding_is_refused_by_name(files, encoding):
    files["/data/text/zh.txt"] = files["/data/text/zh.txt"].decode().encode(encoding)
    with pytest.raises(DataError, match=r"zh.txt, line \d+: the file must be saved as UTF-8"):
        load()


def test_files_saved_by_a_windows_editor_load_the_same(files):
    def described(content):
        return re.sub(r"<[\w.]*Image[^>]*>", "", repr(content))

    clean = described(load())
    for name in [name for name in files if name.endswith(".txt")]:
        text = files[name].replace(b"\r", b"").replace(b"\n", b" \r\n")
        files[name] = b"\xef\xbb\xbf" + text + b"\r\n\t\r\n\r\n"
    assert described(load()) == clean


def test_pages_hold_every_letter_of_every_text_and_fit_the_screen(files):
    for language in load().languages.values():
        for _, text in (page for pages in language.values() for page in pages):
            pages = paginate(text, 116, 3)
            lines = [line for page in pages for line in page]
            assert "".join("".join(lines).split()) == "".join(text.split())
            assert max(map(len, pages)) <= 3
            assert max(map(FONT.stringWidth, lines)) <= 116


def test_a_mistake_is_shown_on_the_phone_and_the_console(phone, tmp_path, capsys):
    quest = copy_of_quest(tmp_path)
    (quest / "data" / "items.txt").write_text("\nbun 1 cheap heal 25\n")
    phone.launch(quest)
    phone.advance(500)
    message = "data/items.txt, line 2, cell 3: 'cheap' must be a number"
    assert message in capsys.readouterr().err
    assert message.replace(" ", "") in "".join(phone.text()).replace(" ", "")
    phone.select("Exit")
    phone.advance(100)
    assert phone.state == "destroyed"


def calls_per_frame(folder, size, people):
    """Python and C calls in each frame of a walk, on a lawn with a crowd far from the hero."""
    data = copy_of_quest(folder) / "data"
    cells = [["1"] * size for _ in range(size)]
    for number in range(people):
        cells[-1 - number // size][number % size] = f"1|person:extra{number}"
    cells[9][9] = "1|person:gran"
    header = "tiles outdoors\nstart 7 7\noutside 1\nmusic town\ncells\n"
    (data / "maps" / "town.txt").write_text(header + "\n".join(map(" ".join, cells)))
    for file, line in [
        ("people.txt", "extra{} 5 tilly - -\n"),
        ("text/en.txt", "name.extra{} Extra\n"),
        ("text/zh.txt", "name.extra{} Extra\n"),
    ]:
        with (data / file).open("a", encoding="utf-8") as stream:
            stream.writelines(line.format(number) for number in range(people))

    with Handset("k700") as phone:
        player = Player(phone, data.parent)
        player.start()
        assert len(player.state.map.rows) == size
        assert len(player.game.content.people) > people
        counts = []

        def count(frame, event, argument):
            if event == "call" and frame.f_code.co_name == "flushGraphics":
                counts.append(0)
            elif counts and event in ("call", "c_call"):
                counts[-1] += 1

        phone.press("RIGHT", hold=4000)  # past the banner, and with every glyph cached
        phone.key_down("LEFT")
        sys.setprofile(count)
        try:
            phone.advance(2000)
        finally:
            sys.setprofile(None)
        assert 15 < player.state.x < 25
        return counts[:48]


def test_500_people_and_a_200_by_200_map_make_no_more_calls_per_frame(tmp_path):
    small = calls_per_frame(tmp_path / "small", 50, 1)
    large = calls_per_frame(tmp_path / "large", 200, 500)
    assert len(small) == len(large) == 48
    assert min(small) > 100
    assert sum(large) <= sum(small) * 1.02  # loading takes longer, so animations are out of step
    assert max(large) <= max(small) * 1.02


def test_every_person_and_event_can_be_walked_to(files):
    for place in load().maps.values():
        seen, edge = {place.start}, [place.start]
        while edge:
            x, y = edge.pop()
            near = {(x + dx, y + dy) for dx, dy in WAYS.values()} - seen
            seen |= near
            edge += [cell for cell in near if not place.at(*cell).blocked]
        for y, row in enumerate(place.rows):
            for x, square in enumerate(row):
                assert (x, y) in seen or not (square.events or square.person), (place.name, x, y)
