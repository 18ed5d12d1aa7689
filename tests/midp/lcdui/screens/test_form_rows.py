"""A form lays out again only what has moved, and gets what a whole layout would."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from emulator import Handset
from midp.lcdui import (
    Choice,
    ChoiceGroup,
    DateField,
    Form,
    Gauge,
    ImageItem,
    Item,
    Spacer,
    StringItem,
    TextField,
)
from midp.lcdui._widgets.screens.layout import Flow, lay_out_rows
from tests.midp.lcdui.screens.driving import Patch, block, extent, start

TEXTS = st.sampled_from(["", "a", "word ", "line\n", "\n", "\n\nb", "a few words " * 4])
LAYOUTS = st.sampled_from(
    [0, Item.LAYOUT_CENTER, Item.LAYOUT_NEWLINE_AFTER, Item.LAYOUT_EXPAND | Item.LAYOUT_TOP]
)
MAKERS = {
    "text": lambda text: StringItem(None, text),
    "labelled": lambda text: StringItem("Label", text),
    "button": lambda text: StringItem(None, text, Item.BUTTON),
    "image": lambda text: ImageItem(None, block(0, 5 + len(text), 30), 0, None),
    "spacer": lambda text: Spacer(len(text), 3),
    "gauge": lambda text: Gauge(text, False, 9, 1),
    "field": lambda text: TextField(None, text, 200, TextField.ANY),
    "group": lambda text: ChoiceGroup(None, Choice.MULTIPLE, [text, "b"], None),
    "popup": lambda text: ChoiceGroup(None, Choice.POPUP, [text, "b"], [block(0, 9, 40), None]),
    "date": lambda text: DateField(text, DateField.DATE),
    "custom": lambda text: Patch(size=(30, 5 + len(text))),
}
VERBS = st.sampled_from(["append", "append", "insert", "set", "delete", "change", "move"])
STEPS = st.tuples(VERBS, st.integers(0, 30), st.sampled_from(list(MAKERS)), TEXTS, LAYOUTS)


def apply(form, verb, at, kind, text, layout):
    if verb == "append" or not form.size():
        form.append(MAKERS[kind](text))
        return
    item = form.get(at := at % form.size())
    if verb in ("insert", "set"):
        getattr(form, verb)(at, MAKERS[kind](text))
        return
    if verb != "change":
        form.delete(at)
    if layout:
        item.setLayout(layout | Item.LAYOUT_2)
    if isinstance(item, StringItem):
        item.setText(text)
    elif isinstance(item, TextField):
        item.setString(text) if text else item.setConstraints(TextField.PASSWORD)
    elif isinstance(item, ChoiceGroup):
        item.set(0, text, None) if len(text) % 2 else item.setSelectedFlags([False, True])
        item.setFitPolicy(len(text) % 3) if kind == "text" else None
    elif isinstance(item, Patch):
        item.size = 50, len(text) + 9
        item.invalidate()
    if verb == "move":
        form.insert(at, item)


def places(view):
    return [(widget.top, widget.bottom, widget.body) for widget in view.pane.widgets]


KEYS = st.sampled_from(["DOWN", "DOWN", "UP", "FIRE", "0", "2", "CLEAR"])


@given(st.lists(st.tuples(st.lists(STEPS, max_size=4), KEYS), max_size=12))
def test_rows_that_are_kept_up_to_date_equal_those_of_a_whole_layout(frames):
    with Handset() as handset:
        form = start(handset).show(Form("t"))
        view = form._midp
        for steps, key in frames:
            for step in steps:
                apply(form, *step)
            handset.press(key)
            handset.advance(20)
            kept = places(view)
            assert view.pane._rows == lay_out_rows(view.items, form.getWidth())
            assert kept == places(view)


@pytest.mark.parametrize(("kind", "line"), [("text", "line\n"), ("text", "word "), ("field", "a")])
@pytest.mark.parametrize("heading", [None, "status", "custom"])
def test_appending_a_line_costs_no_more_in_a_long_form(phone, monkeypatch, heading, kind, line):
    status, added, add = StringItem(None, "0\n"), [], Flow.add
    patch = Patch()
    patch.setLayout(Item.LAYOUT_NEWLINE_AFTER)
    form = phone.show(Form("t", {None: [], "status": [status], "custom": [patch]}[heading]))
    monkeypatch.setattr(Flow, "add", lambda *arguments: (added.append(1), add(*arguments)))
    for frame in range(200):
        status.setText(f"{frame}\n")
        form.append(MAKERS[kind](line))
        phone.advance(20)
    assert 200 <= len(added) <= 600


@pytest.mark.parametrize("button", [False, True])
@pytest.mark.parametrize(("text", "rows"), [("aa", 1), ("aa\n", 2), ("\naa", 2), ("\naa\n", 3)])
def test_a_newline_at_either_end_of_a_sized_string_breaks_the_row(phone, text, rows, button):
    item = StringItem(None, text, Item.BUTTON if button else Item.PLAIN)
    if not button:
        item.setPreferredSize(40, -1)
    one_line = StringItem(None, "aa", item.getAppearanceMode()).getPreferredHeight()
    phone.show(Form("t", [Patch(colour=0x00FF00), item, Patch(colour=0xFF0000)]))
    before, after = extent(phone, 0x00FF00), extent(phone, 0xFF0000)
    assert (after[0] == before[0]) == text.endswith("\n")
    assert (after[1] - before[1] + 5) // 20 == rows - 1
    assert item.getPreferredHeight() == one_line
