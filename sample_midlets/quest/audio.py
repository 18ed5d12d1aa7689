"""One looping tune, and short sounds over it."""

from midp.io import IOException
from midp.lang import getResourceAsStream, synchronized
from midp.media import Manager, MediaException, Player


class Audio:
    """The game's thread and the event thread both start and stop the tune, hence the lock."""

    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self.in_front = False
        self.tune: str | None = None
        self.players: dict[str, Player] = {}

    @synchronized
    def loop(self, name: str | None) -> None:
        if name != self.tune:
            if self.tune in self.players:
                self.players.pop(self.tune).close()
            self.tune = name
            self.update()

    @synchronized
    def play(self, name: str) -> None:
        if self.enabled and self.in_front and name != self.tune:
            self.start(name, 1)

    @synchronized
    def enable(self, enabled: bool) -> None:
        self.enabled = enabled
        self.update()

    @synchronized
    def set_in_front(self, in_front: bool) -> None:
        self.in_front = in_front
        self.update()

    @synchronized
    def close(self) -> None:
        self.enabled = False
        while self.players:
            self.players.popitem()[1].close()

    def update(self) -> None:
        if not (self.enabled and self.in_front):
            for player in self.players.values():
                player.stop()
        elif self.tune:
            self.start(self.tune, -1)

    def start(self, name: str, times: int) -> None:
        try:
            if name not in self.players:
                stream = getResourceAsStream(f"/music/{name}.mid")
                self.players[name] = Manager.createPlayer(stream, "audio/midi")
            player = self.players[name]
            player.stop()
            player.setLoopCount(times)
            if times == 1:
                player.prefetch()
                player.setMediaTime(0)
            player.start()
        except (MediaException, IOException):
            pass  # a phone that cannot play it still plays the game
