"""The screens that the phone draws, one to a file. Import them from `midp.lcdui`.

`screen` has their base class. Each screen keeps its state in a view from `_widgets.screens`, as
`_midp`, which also draws it and handles its keys.
"""
