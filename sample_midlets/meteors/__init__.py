"""Meteors: a space shooter on a small framework of screens and objects.

The joystick or the stylus steers, the guns fire by themselves, FIRE sets off a nova and a soft
key pauses. Read `framework/engine` first, for the loop and the life cycle; then `game/world` for
the rules, and `screens/play` for how the two meet.
"""
