"""The views of the screens that the phone draws, and the layout and scrolling that they share.

`alert`, `form`, `list` and `text_box` each extend the view in `screen`, which shows widgets in a
`scroll_pane`. `layout` packs the widgets into rows, and `form_rows` keeps those rows so that a
change redoes only a few. `stylus` turns touches on a pane into taps and scrolling.
"""
