"""What the code needs to know about island.m3g."""

# The user IDs by which `find` reaches two of the file's objects.
ORBIT = 1
"""A `Group` at the island's centre, which carries the camera."""
DAYLIGHT = 2
"""The `AnimationController` of every colour and light that depends on the time of day."""

PHASES = ("Noon", "Sunset", "Night", "Dawn")
PHASE = 1500
"""The length of each phase in that controller's animations, which loop after the last."""
