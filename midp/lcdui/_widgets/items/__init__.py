"""One widget for each kind of item, in a file named as the item's own is in `lcdui/items`.

A `ChoiceGroup` has two: `choice_group` draws rows, as it also does for a `List`, and `choice_popup`
is the drop-down kind.
"""
