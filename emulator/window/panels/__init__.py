"""Draws all of the window that is not the phone: messages, badges, buttons and the sidebar.

`overlay` holds the messages and badges, which `message_box` draws. `notices` feeds it the phone's
warnings. `sidebar` draws rows beside the phone, and `sidebar_content` chooses whether they are
those of `help` or of `monitor`. `toolbar` has the buttons for the mouse, and `call_screen` draws an
incoming call. All share `font` and `style`.
"""
