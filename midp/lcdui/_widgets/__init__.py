"""How screens and items are drawn, and how they answer keys and touches. Not API.

`screens` has a view for each kind of screen. A view lays out and scrolls widgets, of which `items`
has one for each kind of item, all based on `item_widget`. The state that they show is in `_models`.

The other modules are shared parts: `style` has sizes and frames, `icons` draws symbols, `drop_down`
is the base of fields that open a pop-up, `multitap` types text on the number keys, and
`bound_command` pairs a command with its action.
"""
