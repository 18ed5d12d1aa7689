"""Reads class files. It knows the format, and nothing of the API or of running code.

`reader` parses a whole class, and `bytecode` decodes one method's instructions. `outline` is a much
cheaper reading, for what must be known of every class at a launch. `descriptors` takes type names
apart. All raise `descriptors.BadClass` for a damaged file.
"""
