"""The items of a `Form`, one to a file. Import them from `midp.lcdui`.

`item` has their base class. Each item keeps its state in a model from `_models`, as `_midp`, and is
drawn by a widget from `_widgets.items`, as `_midp_widget`.
"""
