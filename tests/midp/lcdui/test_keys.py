"""Key events, key states and commands, as the specification and real phones have them."""

import pytest

from emulator import BadInput
from midp.lang import IllegalArgumentException, Thread
from midp.lcdui import Canvas, Command
from midp.lcdui.game import GameCanvas
from tests.midp.midlets import RED, Spy, show, shown_spy


def test_a_held_key_gives_one_press_some_repeats_and_one_release(phone):
    spy, _ = shown_spy(phone)
    phone.key_down("LEFT")
    phone.press("LEFT", hold=2000)
    assert spy.log == ["press -3", *["repeat -3"] * 15, "release -3"]


def test_repeats_do_not_pile_up_behind_a_slow_handler(phone):
    class Slow(Spy):
        def keyRepeated(self, code):
            super().keyRepeated(code)
            Thread.sleep(500)

    spy, _ = shown_spy(phone, Slow)
    phone.press("5", hold=2000)
    phone.advance(2000)
    assert spy.log == ["press 53", *["repeat 53"] * 3, "release 53"]


def test_a_press_that_changes_the_screen_does_not_end_on_the_new_one(phone):
    spy, display = shown_spy(phone)
    other = Spy(spy.log, "B ")
    spy.keyPressed = lambda code: display.setCurrent(other)
    phone.press("5", hold=1000)
    assert spy.log == ["hide", "B size 176x176", "B show", "B paint"]


def test_every_game_action_has_a_named_key_that_maps_back_to_it(phone):
    spy = Spy()
    for name in ("UP", "DOWN", "LEFT", "RIGHT", "FIRE", "GAME_A", "GAME_B", "GAME_C", "GAME_D"):
        code = spy.getKeyCode(getattr(Canvas, name))
        assert spy.getGameAction(code) == getattr(Canvas, name)
        assert spy.getKeyName(code)
    assert (spy.getKeyCode(Canvas.UP), spy.getGameAction(Canvas.KEY_NUM2)) == (-1, Canvas.UP)
    assert spy.getGameAction(-6) == spy.getGameAction(Canvas.KEY_NUM0) == 0
    for call in (spy.getKeyCode, spy.getKeyName, spy.getGameAction):
        with pytest.raises(IllegalArgumentException):
            call(0)


def test_a_tap_is_latched_once_and_a_held_key_stays_set(phone):
    game = GameCanvas(True)
    show(phone, game)
    phone.press("LEFT")
    assert [game.getKeyStates(), game.getKeyStates()] == [GameCanvas.LEFT_PRESSED, 0]
    phone.key_down("LEFT")
    phone.press("4")  # The same action on another key.
    assert [game.getKeyStates(), game.getKeyStates()] == [GameCanvas.LEFT_PRESSED] * 2


def test_a_key_held_as_the_canvas_appears_is_not_reported(phone):
    game = GameCanvas(True)
    show(phone, game)
    phone.key_down("FIRE")
    phone.pause()
    assert game.getKeyStates() == 0
    phone.resume()
    assert game.getKeyStates() == 0


def test_suppression_covers_game_keys_only(phone):
    game, codes = GameCanvas(True), []
    game.keyPressed = codes.append
    show(phone, game)
    for key in ("UP", "5", "0", "SOFT_LEFT", "CLEAR", "BACK"):
        phone.press(key)
    assert codes == [48, -6, -8, -11]


def with_commands(phone, *commands):
    spy, _ = shown_spy(phone)
    for command in commands:
        spy.addCommand(Command(*command))
    spy.setCommandListener(lambda command, screen: screen.note(command.getLabel()))
    phone.advance(50)
    return spy


def test_the_best_confirming_command_is_left_back_is_unlabelled_and_the_last_is_right(phone):
    spy = with_commands(
        phone, ("Quit", Command.EXIT, 1), ("Go", Command.OK, 5), ("Undo", Command.BACK, 1)
    )
    assert phone.text() == ["Go", "Quit"]
    for key in ("SOFT_LEFT", "SOFT_RIGHT", "BACK", "FIRE"):
        phone.press(key)
    assert spy.log == ["Go", "Quit", "Undo", "press -5", "release -5"]


@pytest.mark.parametrize(
    ("others", "labels", "key"),
    [
        ((), ["Back"], "SOFT_RIGHT"),
        ((("Go", Command.OK, 1),), ["Go", "Back"], "SOFT_RIGHT"),
        ((("Quit", Command.EXIT, 1),), ["Back", "Quit"], "SOFT_LEFT"),
    ],
)
def test_a_back_command_also_takes_a_free_soft_key(phone, others, labels, key):
    spy = with_commands(phone, ("Back", Command.BACK, 1), *others)
    assert phone.text() == labels
    phone.press(key)
    phone.press("BACK")
    assert spy.log == ["Back", "Back"]


def test_a_full_screen_canvas_keeps_its_soft_keys_beside_a_back_command(phone):
    spy = with_commands(phone, ("Back", Command.BACK, 1))
    spy.setFullScreenMode(True)
    phone.advance(50)
    phone.press("SOFT_RIGHT")
    assert spy.log[-2:] == ["press -7", "release -7"]


def test_the_menu_hides_the_canvas_and_showNotify_precedes_commandAction(phone):
    spy = with_commands(phone, *[(f"C{n}", Command.SCREEN, -n) for n in range(12)])
    assert phone.text() == ["C11", "More"]
    before = phone.frame_hash()
    phone.select("More")
    assert phone.text()[:2] == ["C10", "C9"]
    assert not spy.isShown()
    phone.select("C0")
    phone.advance(50)
    assert [event for event in spy.log if event != "paint"] == ["hide", "show", "C0"]
    assert phone.frame_hash() == before


def test_a_full_screen_canvas_has_its_commands_on_unlabelled_keys(phone):
    spy = with_commands(phone, *[(name, Command.SCREEN, 1) for name in "ABC"])
    spy.setFullScreenMode(True)
    phone.select("C")
    phone.advance(50)
    assert ("C" in spy.log, phone.text(), phone.pixel(170, 215)) == (True, [], RED)


def test_a_command_is_added_once_and_can_be_removed(phone):
    spy = with_commands(phone)
    command = Command("Go", "Go now", Command.OK, 3)
    spy.addCommand(command)
    spy.addCommand(command)
    spy.setTitle("Title\nhidden")
    phone.advance(50)
    assert (phone.text(), spy.getTitle()) == (["Title", "Go"], "Title\nhidden")
    spy.removeCommand(command)
    spy.removeCommand(None)
    phone.advance(50)
    assert phone.text() == ["Title"]


def test_unknown_keys_labels_and_touches_are_named(phone):
    with_commands(phone, ("Go", Command.OK, 1))
    with pytest.raises(BadInput, match="no key 'JUMP'"):
        phone.press("JUMP")
    with pytest.raises(BadInput, match=r"'Stop'.*'Go'"):
        phone.select("Stop")
    with pytest.raises(BadInput, match="no touch screen"):
        phone.tap(1, 1)
