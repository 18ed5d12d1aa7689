"""Readers that turn a sound file into a `Clip`.

`sniff` recognises the format and calls its reader. Only `ringing_tone` is called directly, by
Nokia's `Sound`. A clip's duration is worked out from the data, with no decoder, so that it is the
same on every computer.
"""
