"""Helpers that move a run into a new session through a checkpoint, and never through a replay."""

from emulator.replay.recording import Recording


def hop(phone):
    """Go on from a checkpoint of this moment. Returns False if there can be none."""
    sessions, old = phone._sessions, phone._session
    if not old.checkpoints.take_now():
        return False
    state = Recording.open(old.recorder.snapshot(old._end()), "this run")
    shortcut = old.checkpoints.shortcut_to(state)
    assert shortcut.checkpoints[-1].time == old.now
    loaded = sessions._loaded

    def only_from_there(device, target, states, state, progress, given):
        assert given == shortcut
        try:
            return loaded(device, target, states, state, progress, given)
        except Exception as error:  # Otherwise it would fall back to a replay.
            raise AssertionError("the checkpoint did not load") from error

    sessions._loaded = only_from_there
    try:
        sessions.restore(state, None, "load")
    finally:
        del sessions._loaded
    return True


def refusal(phone):
    return phone._session.checkpoints.refusal


def standing(phone):
    """All that two runs must agree on: every frame so far, stores, variables and thread turns."""
    session = phone._session
    scheduler = session.phone.scheduler
    hashes = session._end(), session.stores_hash(), session.variable_hashes()
    return *hashes, scheduler.switches, scheduler.cpu.busy, phone.state
