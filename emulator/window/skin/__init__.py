"""Draws the phone: its body and keys, with the LCD set in it.

A skin is a device's picture, skin.svg, and the places of its LCD and keys, skin.toml. `skin` reads
both, and `artwork` renders the SVG. `phone_view` puts them together with the LCD's pixels at one
size, for the window or for the PNG that `phone_picture` saves. It enlarges those pixels with
`sharp_scale`, and lays the phone on its side with `turning`.
"""
