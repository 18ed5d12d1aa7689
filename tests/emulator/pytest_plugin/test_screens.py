"""`assert_screen` and `--update-screens`."""

import re
from pathlib import Path

import pytest
from PIL import Image

pytest_plugins = ["pytester"]

PLAIN = """
    def test_it(phone, assert_screen):
        phone.launch("app.py")
        assert_screen("title")
"""
DOTTED = PLAIN.replace('assert_screen("', 'phone.press("1"); assert_screen("')


@pytest.fixture
def folder(pytester):
    return pytester.path / "screens" / "test_it"


@pytest.fixture
def reference(run, folder):
    run(PLAIN, "--update-screens").assert_outcomes(passed=1)
    return folder / "test_it.title.k700.png"


def named(result):
    return {
        kind: Path(path)
        for kind, path in re.findall(r"(?m)^E +(\w+): +(.*png)$", result.stdout.str())
    }


def pixels(path):
    with Image.open(path) as picture:
        rgb = picture.convert("RGB")
    return {(x, y): rgb.getpixel((x, y)) for x in range(rgb.width) for y in range(rgb.height)}


def test_a_missing_reference_fails_names_the_flag_and_is_not_written(run, folder):
    result = run(PLAIN)
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*has no reference yet", "*pytest --update-screens*"])
    assert set(pixels(named(result)["actual"]).values()) == {(0, 0, 255)}
    assert not folder.parent.exists()


def test_the_faintest_change_fails_with_three_pictures_until_it_is_accepted(run, reference):
    run(PLAIN).assert_outcomes(passed=1)
    before = reference.read_bytes()
    result = run(DOTTED)
    result.assert_outcomes(failed=1)
    assert "in 6 pixels, from (10, 20) to (12, 21)" in result.stdout.str()
    assert reference.read_bytes() == before
    files, dot = named(result), {(x, y) for x in (10, 11, 12) for y in (20, 21)}
    assert files["reference"] == reference
    assert pixels(files["expected"]) == pixels(reference)
    assert {at for at, rgb in pixels(files["actual"]).items() if rgb != (0, 0, 255)} == dot
    assert {at for at, rgb in pixels(files["difference"]).items() if rgb == (255, 0, 0)} == dot
    run(DOTTED, "--update-screens").assert_outcomes(passed=1)
    run(DOTTED).assert_outcomes(passed=1)
    run(PLAIN).assert_outcomes(failed=1)


def test_only_pixels_count_and_an_update_leaves_an_equal_file_alone(run, reference):
    with Image.open(reference) as picture:
        picture.quantize().save(reference, dpi=(300, 300))
    optimised = reference.read_bytes()
    run(PLAIN).assert_outcomes(passed=1)
    run(PLAIN, "--update-screens").assert_outcomes(passed=1)
    assert reference.read_bytes() == optimised


def test_a_reference_of_another_size_is_explained(run, reference):
    Image.new("RGB", (200, 100), (0, 0, 255)).save(reference)
    result = run(PLAIN)
    assert "is 176x220, but its reference is 200x100" in result.stdout.str()
    red = [rgb == (255, 0, 0) for rgb in pixels(named(result)["difference"]).values()]
    assert sum(red) == 200 * 220 - 176 * 100


@pytest.mark.parametrize("keep", [0, 100])
def test_a_damaged_reference_is_explained_and_can_be_replaced(run, reference, keep):
    reference.write_bytes(reference.read_bytes()[:keep])
    assert "has a reference that cannot be read" in run(PLAIN).stdout.str()
    run(PLAIN, "--update-screens").assert_outcomes(passed=1)
    run(PLAIN).assert_outcomes(passed=1)


def test_an_update_does_not_let_one_name_stand_for_two_pictures(run):
    again = '\n        phone.press("1"); assert_screen("title")'
    result = run(PLAIN + again, "--update-screens")
    result.assert_outcomes(failed=1)
    assert "already used that name" in result.stdout.str()
    run(PLAIN + '\n        phone.press("1")' + again).assert_outcomes(passed=1)


def test_it_takes_a_handset_that_the_test_opened(run, folder):
    source = """
        from emulator import Handset

        def test_it(assert_screen):
            with Handset("nokia6230") as mine:
                mine.launch("app.py")
                assert_screen("title", mine)
    """
    run(source, "--update-screens").assert_outcomes(passed=1)
    with Image.open(folder / "test_it.title.nokia6230.png") as picture:
        assert (picture.size, picture.getpixel((5, 5))) == ((128, 128), (0, 0, 255))


def test_odd_names_become_distinct_files_in_the_folder(run, pytester, folder):
    names = ["../../up", "/root", "a/b", "a\\b", "a b", "a-b", "A-B", "", ".", "..", "con", "\0"]
    names += ["标题", "菜单", "\ud800", "x" * 300, "x" * 301, "a.k700", "a?*:"]
    source = f"""
        def test_{"long" * 70}(assert_screen):
            for name in {names!a}:
                assert_screen(name)
    """
    run(source, "--update-screens").assert_outcomes(passed=1)
    written = list(pytester.path.rglob("*.png"))
    assert {path.parent for path in written} == {folder}
    assert len({path.name.lower() for path in written}) == len(names)
    assert all(re.fullmatch(r"[a-z0-9_+.-]{1,255}", path.name) for path in written)


def test_under_xdist_every_case_has_its_own_files(run, folder, soak):
    if not soak:
        pytest.skip("it starts several more pytests")
    source = """
        import pytest
        pytestmark = pytest.mark.devices("k700", "p910")

        def show(phone, dot):
            phone.launch("app.py")
            if dot:
                phone.press("1")

        @pytest.mark.parametrize("case", ["a", "A", "a/"])
        def test_it(phone, assert_screen, case):
            show(phone, case == "a")
            assert_screen("title")

        class TestOne:
            dot = True
            def test_it(self, phone, assert_screen):
                show(phone, self.dot)
                assert_screen("title")

        class TestTwo(TestOne):
            dot = False
    """
    run(source, "-n2", "--update-screens").assert_outcomes(passed=10)
    assert len({path.name.lower() for path in folder.iterdir()}) == 10
    run(source).assert_outcomes(passed=10)
    result = run(source.replace("if dot", "if not dot"), "-n2")
    result.assert_outcomes(failed=10)
    differences = set(re.findall(r"difference: (.*png)", result.stdout.str()))
    assert sum(Path(each).is_file() for each in differences) == 10


def test_a_handset_with_no_reference_is_skipped_only_in_a_test_for_every_handset(run, reference):
    marked = "\n    import pytest\n    @pytest.mark.devices{}" + PLAIN
    run(marked.format('("k700", "v3")')).assert_outcomes(passed=1, failed=1)
    run(marked.format(""), "-k", "k700 or v300").assert_outcomes(passed=1, skipped=1)
    reference.unlink()
    run(marked.format(""), "-k", "k700 or v300").assert_outcomes(failed=2)
