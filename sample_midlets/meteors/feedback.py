"""Music, effects and vibration, as far as the options allow."""

from contextlib import suppress

from midp.io import IOException
from midp.lang import getResourceAsStream
from midp.lcdui import Display
from midp.media import Manager, MediaException, Player

TONES = {"move": (76, 30), "choose": (88, 60), "gem": (95, 50), "knock": (45, 200)}
"""Cues that are one note, with its length. Any other is a file in /sounds."""
BUZZ_MS = {"hurt": 350, "knock": 120, "nova": 200}


class Feedback:
    def __init__(self, display: Display, options: dict[str, bool]) -> None:
        self.display = display
        self.options = options
        self.tune: str | None = None
        self.players: dict[str, Player] = {}

    def music(self, name: str | None) -> None:
        """Loop a tune, or none. One that is playing plays on."""
        if not (self.options["Sound"] and self.options["Music"]):
            name = None
        if name != self.tune:
            if self.tune in self.players:
                self.players[self.tune].stop()
            self.tune = name
            if name is not None:
                self._start(name, -1)

    def cue(self, name: str) -> None:
        if name in BUZZ_MS and self.options["Vibration"]:
            self.display.vibrate(BUZZ_MS[name])
        if not self.options["Sound"]:
            return
        if name in TONES:
            with suppress(MediaException):
                Manager.playTone(*TONES[name], 45)
        else:
            self._start(name, 1)

    def hush(self) -> None:
        self.tune = None
        for player in self.players.values():
            player.stop()

    def close(self) -> None:
        while self.players:
            self.players.popitem()[1].close()

    def _start(self, name: str, times: int) -> None:
        with suppress(MediaException, IOException):  # a phone with no sound still plays the game
            if name not in self.players:
                stream = getResourceAsStream(f"/sounds/{name}.mid")
                self.players[name] = Manager.createPlayer(stream, "audio/midi")
                self.players[name].setLoopCount(times)
                self.players[name].prefetch()
            player = self.players[name]
            if times == 1:
                player.setMediaTime(0)
            player.start()
