"""The state of items and the rules for changing it, with no drawing. Not API.

An item is three objects: the API's class, a model from here, and a widget from `_widgets`. The API
changes the model for the MIDlet, and the widget changes it for the user. The model then tells the
screen that holds it. `List` and `TextBox` use the models of `ChoiceGroup` and `TextField`.

`item` has the base class, which `choice`, `date`, `gauge` and `text` extend. `picture` holds an
item's image. `checks` and `pixel_checks` check arguments.
"""
