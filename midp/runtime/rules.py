"""The rules of behaviour that a recording names, so that it replays as it was made.

A new phone follows them all. A correction that would change the frames of a working program gets a
new name here, and its code asks `phone.follows(...)`. A released name never changes its meaning.
"""

from enum import StrEnum


class Rule(StrEnum):
    """One correction to the phone's behaviour. Each name's docstring gives the corrected form."""

    BACK_LABEL = "back-label"
    """A BACK command also takes a soft key that is free."""
    CONNECTIONS = "connections"
    """Closing a stream or a connection interrupts what is waiting on it."""
    DAMAGED_MEDIA = "damaged-media"
    """A picture or tune that is damaged or cut short gives the part that it has."""
    ENUMERATIONS = "enumerations"
    """Record stores and their enumerations follow the specification in their edge cases."""
    FORMS = "forms"
    """A form's rows, and a `CustomItem`'s traversal and invalidation, are as specified."""
    JAVA_WORDS = "java-words"
    """The messages of a JAR's exceptions, which it may draw, say `null` and not `None`."""
    LIFE_CYCLE = "life-cycle"
    """A life-cycle call waits for the one before it."""
    MOBILE_MEDIA = "mobile-media"
    """JSR 135's classes, controls and locators exist, and iMelody, SMAF, AAC and MP4 are read."""
    NO_SIGNAL = "no-signal"
    """With the network off, opening a connection fails as it does with no signal."""
    PAINTING = "painting"
    """`sizeChanged` always comes before `paint`, which is given the same `Graphics` each time."""
    PLATFORM_REQUEST = "platform-request"
    """`platformRequest` accepts the URLs that a phone has applications for."""
    SAMPLE_TAPS = "sample-taps"
    """The canvases of the samples `bricks`, `quest` and `snake` get the stylus."""
    TIMERS = "timers"
    """A `Timer` outlives a task that fails, and tells a late task when it was due."""


_MOBILE_MEDIA_CLASSES = (
    "TimeBase", "control.FramePositioningControl", "control.GUIControl", "control.MIDIControl",
    "control.MetaDataControl", "control.PitchControl", "control.RateControl",
    "control.RecordControl", "control.StopTimeControl", "control.TempoControl",
    "control.VideoControl", "protocol.ContentDescriptor", "protocol.DataSource",
    "protocol.SourceStream",
)  # fmt: skip

ADDED_CLASSES = {
    Rule.MOBILE_MEDIA: [f"javax.microedition.media.{name}" for name in _MOBILE_MEDIA_CLASSES]
}
"""The classes that a phone lacks without a rule. Programs ask for them with `Class.forName`."""
