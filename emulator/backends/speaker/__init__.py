"""The real speaker. Importing it opens no device and loads no numpy."""

from emulator.backends.speaker.mixer_speaker import MixerSpeaker
from emulator.backends.speaker.soundfont import check_soundfont, soundfont_warning

__all__ = ["MixerSpeaker", "check_soundfont", "soundfont_warning"]
