import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from emulator import BadInput, Handset
from emulator.replay.recording import Recording
from tests.emulator.window.programs import write_suite

FIXTURE = Path(__file__).with_name("fixture.py")

moves = st.lists(
    st.tuples(st.sampled_from(["key_down", "key_up"]), st.sampled_from("258"), st.integers(0, 400)),
    max_size=5,
)


def play(phone, script):
    for action, key, millis in script:
        getattr(phone, action)(key)
        phone.advance(millis)


def standing(phone):
    midlet = phone.midlet
    return phone.now, phone.frame_hash(), phone.held, midlet.mix, midlet.store.getNumRecords()


@settings(max_examples=settings().max_examples // 2)
@given(moves, moves, moves)
def test_save_load_and_continue_equals_playing_straight_through(before, detour, after):
    with Handset() as straight, Handset() as phone:
        straight.launch(FIXTURE)
        play(straight, before + after)
        expected = standing(straight)
        phone.launch(FIXTURE)
        play(phone, before)
        phone.save_state()
        play(phone, detour)
        phone.load_state()
        play(phone, after)
        assert standing(phone) == expected


def test_rewind_returns_to_an_earlier_moment_and_stops_at_the_launch():
    with Handset() as phone:
        phone.launch(FIXTURE)
        phone.press("5", hold=1200)
        then, time = standing(phone), phone.now
        phone.press("8", hold=1500)
        phone.rewind(phone.now - time)
        assert standing(phone) == then
        phone.rewind(10**9)
        assert (phone.now, phone.state, phone.midlet.store.getNumRecords()) == (1, "active", 0)


def test_slots_survive_a_restart_and_loading_backs_up_the_stores_it_displaces(tmp_path):
    def records(folder):
        with Handset(data_dir=folder) as other:
            return other.launch(FIXTURE).store.getNumRecords()

    with Handset(data_dir=tmp_path) as phone:
        phone.launch(FIXTURE)
        saved = {}
        for slot in (1, 2, 3):
            phone.press("5", hold=1500)
            phone.save_state(slot)
            saved[slot] = standing(phone)
    with Handset(data_dir=tmp_path) as phone:
        phone.launch(FIXTURE)
        steps = []
        backup = phone.load_state(2, steps.append)
        assert (standing(phone), steps[-1], len(steps)) == (saved[2], 1, 13)  # 3 s, by quarters.
        assert (records(tmp_path), records(backup)) == (2, 3)
        phone.press("5")
        phone.press("5")
        assert records(tmp_path) == 4  # A store opened during the replay now writes to disk.


def test_a_state_that_cannot_load_leaves_the_game_running(tmp_path):
    target = Path(shutil.copy(FIXTURE, tmp_path))
    with Handset() as phone:
        phone.launch(target)
        phone.press("5", hold=1500)
        phone.save_state()
        phone.press("5")
        before = standing(phone)
        target.write_text(target.read_text().replace("* 31", "* 37"))
        for slot, message in ((1, "frames diverge"), (2, "slot 2 .* is empty"), (0, "1 to 9")):
            with pytest.raises(BadInput, match=message):
                phone.load_state(slot)
        assert standing(phone) == before
        phone.press("5")
        assert phone.midlet.store.getNumRecords() == 3


def test_a_state_brings_back_a_midlet_that_crashed():
    with Handset() as phone:
        phone.launch(FIXTURE)
        phone.advance(500)
        with pytest.raises(ValueError, match="pound"):
            phone.press("POUND")
        phone.rewind(200)
        assert (phone.state, phone.error) == ("active", None)


def test_a_recording_follows_a_rewind(tmp_path):
    with Handset() as phone:
        phone.launch(FIXTURE, record=tmp_path / "a")
        phone.press("5", hold=1500)
        phone.press("8", hold=1500)
        phone.rewind(2000)
        phone.press("2", hold=700)
        expected = standing(phone)
    with Handset() as phone:
        phone.replay(FIXTURE, tmp_path / "a")
        phone.advance(Recording.read(tmp_path / "a").duration - phone.now)
        assert (standing(phone), phone.divergence) == (expected, None)


def test_let_go_releases_the_keys_that_a_state_holds():
    with Handset() as phone:
        phone.launch(FIXTURE)
        phone.key_down("5")
        phone.advance(50)
        phone.save_state()
        phone.load_state()
        assert phone.held == {"5"}
        phone.let_go()
        assert not phone.held


@pytest.mark.parametrize("on_disk", [True, False])
def test_each_midlet_of_a_suite_has_its_own_slots(tmp_path, on_disk):
    suite, saved = write_suite(tmp_path), {}
    with Handset(data_dir=tmp_path / "data" if on_disk else None) as phone:
        for number in (1, 2):
            phone.launch(suite, midlet=number)
            with pytest.raises(BadInput, match="is empty"):
                phone.load_state()
            phone.save_state()
            saved[number] = phone.frame_hash()
        assert saved[1] != saved[2]
        for number in (1, 2):
            phone.launch(suite, midlet=number)
            phone.load_state()
            assert phone.frame_hash() == saved[number]


def test_a_state_of_a_program_that_no_longer_loads_names_the_slot_and_the_fault(tmp_path):
    app = shutil.copy(FIXTURE, tmp_path)
    with Handset(data_dir=tmp_path / "data") as phone:
        phone.launch(app)
        phone.save_state(3)
        Path(app).write_text("def (")
        with pytest.raises(BadInput, match=r"^cannot load slot 3: .* SyntaxError: .*line 1\)$"):
            phone.load_state(3)
