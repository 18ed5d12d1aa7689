"""MixerSpeaker on a handset, heard through SDL's `disk` driver. Tests wait, but time nothing."""

import os
import subprocess
import sys
import threading
import time
from functools import partial
from types import SimpleNamespace

import pygame
import pytest

from emulator import Handset
from emulator.backends.speaker import MixerSpeaker, audio_thread, check_soundfont, soundfont
from emulator.backends.speaker.mixer_speaker import MAX_SOUNDS
from emulator.backends.speaker.pcm import RATE
from emulator.cli.main import execute
from emulator.errors import BadInput
from midp.lang import System, Thread
from midp.media import Manager, Player
from midp.runtime.sound import Speaker
from tests.emulator.backends.speaker.listening import audible, loudness, pitch, spectrum, stereo
from tests.midp.media import files
from tests.midp.media.files import midi, note, pcm, player_of, program
from tests.midp.midlets import spawn, start

PATIENCE = 20


def wait_for(done):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Ear:
    def __init__(self, path):
        self.path = path

    def all(self):
        return stereo(self.path.read_bytes() if self.path.exists() else b"")

    def until(self, matches):
        """Wait for a fifth of a second of output that passes a test."""
        wait_for(lambda: len(sound := self.all()[-RATE // 5 :]) == RATE // 5 and matches(sound))

    def hears(self, hertz):
        self.until(lambda sound: loudness(sound) > 0.001 and abs(pitch(sound) - hertz) <= 1)

    def hears_nothing(self):
        self.until(lambda sound: loudness(sound) < 0.0001)


@pytest.fixture
def ear(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "output.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "8")
    return Ear(tmp_path / "output.raw")


@pytest.fixture
def font(tmp_path):
    path = tmp_path / "音色 font.sf2"
    path.write_bytes(files.soundfont())
    return path


@pytest.fixture
def phone(ear):
    with Handset(speaker=MixerSpeaker) as phone:
        start(phone)
        yield phone


def looping(data):
    player = player_of(data)
    player.setLoopCount(-1)
    player.start()
    return player


def two_notes():
    """A minute at 440 Hz, then one at 880."""
    return midi(program(80) + note(69, 60_000) + note(81, 60_000))


def test_the_device_opens_at_the_first_sound_and_closes_with_the_phone(ear):
    threads = set(threading.enumerate())
    with Handset(speaker=MixerSpeaker) as phone:
        start(phone)
        player = player_of(two_notes())
        player.prefetch()
        wait_for(lambda: "emulator.backends.speaker.synth" in sys.modules)
        phone.advance(100)
        assert not pygame.mixer.get_init()
        player.start()
        ear.hears(440)
    assert not pygame.mixer.get_init()
    assert set(threading.enumerate()) <= threads


def test_a_tone_is_heard_whole_though_the_phone_clock_has_passed_it(phone, ear):
    Manager.playTone(81, 300, 100)
    phone.advance(1000)
    wait_for(lambda: len(audible(ear.all())))
    ear.hears_nothing()
    sound = audible(ear.all())
    assert (pitch(sound), len(sound) / RATE) == (880, pytest.approx(0.3, abs=0.001))


def test_volume_mute_and_stop_are_heard(phone, ear):
    player = looping(pcm(0.5, RATE))
    volume = player.getControl("VolumeControl")
    for level in (100, 50, 1):
        volume.setLevel(level)
        wanted = pytest.approx(0.3536 * level / 100, abs=0.003)
        ear.until(lambda sound, wanted=wanted: 0 < loudness(sound) == wanted)
    volume.setMute(True)
    ear.hears_nothing()
    volume.setMute(False)
    ear.hears(440)
    player.stop()
    ear.hears_nothing()


def test_the_players_own_volume_scales_the_games(ear):
    with Handset(speaker=partial(MixerSpeaker, volume=lambda: 0.5)) as phone:
        start(phone)
        player = looping(pcm(0.5, RATE))
        player.getControl("VolumeControl").setLevel(50)
        ear.until(lambda sound: loudness(sound) == pytest.approx(0.3536 / 4, abs=0.003))


def test_sounds_mix_and_a_flood_of_beeps_does_not_displace_the_music(phone, ear):
    looping(files.mp3("cbr"))
    for _ in range(20 * MAX_SOUNDS):
        Manager.playTone(96, 600_000, 1)
    Manager.playTone(81, 600_000, 30)  # Alone on its pitch: copies out of phase could cancel.
    ear.until(lambda sound: min(spectrum(sound)[[440, 880]]) > 20)


def test_seeking_is_heard(phone, ear):
    player = looping(two_notes())
    ear.hears(440)
    player.setMediaTime(61_000_000)
    ear.hears(880)


def test_after_a_mute_sound_resumes_where_the_phone_clock_has_it(phone, ear):
    looping(two_notes())
    ear.hears(440)
    phone.mute()
    ear.hears_nothing()
    Manager.playTone(100, 60_000, 100)
    phone.advance(3 * 120_000 + 61_000)
    phone.mute(False)
    ear.hears(880)


def test_a_tune_that_has_ended_on_the_phone_does_not_play_on(phone, ear, monkeypatch):
    monkeypatch.setattr(audio_thread, "_TAIL_SECONDS", 0.01)
    player_of(midi(program(80) + note(69, 3_600_000))).start()
    ear.hears(440)
    phone.advance(3_600_001)
    ear.hears_nothing()


def test_nothing_is_opened_while_muted(phone):
    phone.mute()
    looping(two_notes())
    assert "midp speaker" not in [thread.name for thread in threading.enumerate()]


def test_a_loaded_state_sounds_from_its_own_moment(phone, ear):
    start(phone, lambda midlet: looping(two_notes()))
    phone.advance(61_000)
    phone.save_state()
    phone.advance(60_000)
    ear.hears(440)
    phone.load_state()
    ear.hears(880)


def test_with_no_device_a_player_works_silently_with_one_warning(phone, monkeypatch, capsys):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    notices = phone._session.phone.notices
    for _ in range(3):
        player = player_of(pcm(0.5))
        player.start()
        wait_for(lambda: notices)
        phone.advance(501)
        assert (player.getState(), player.getMediaTime()) == (Player.PREFETCHED, 500_000)
    phone.close()
    (line,) = capsys.readouterr().err.splitlines()
    assert "no sound device" in line


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_alsa_is_kept_quiet_and_other_messages_are_not(phone, monkeypatch, capfd):
    def refuse(*_, **__):
        os.write(2, b"ALSA lib pcm.c: Unknown PCM default\nfrom the MIDlet\n")
        raise pygame.error("no card")

    monkeypatch.setattr(pygame.mixer, "init", refuse)
    Manager.playTone(60, 100, 100)
    wait_for(lambda: phone._session.phone.notices)
    phone.close()
    assert capfd.readouterr().err.splitlines() == [
        "from the MIDlet",
        "midp: there is no sound device, so sounds play silently (no card)",
    ]


def test_what_sdl_cannot_decode_is_a_warning_and_the_rest_plays_on(phone, ear):
    looping(files.wav(bytes(800), encoding=3, bits=8))
    looping(two_notes())
    ear.hears(440)
    (notice,) = phone._session.phone.notices
    assert "cannot decode some audio/x-wav" in notice


def test_the_speaker_changes_no_event_and_no_time(ear):
    def trace(speaker):
        log = []

        def play():
            for data in [pcm(0.05), midi(note(millis=70)), files.mp3("bare")] * 5:
                player = looping(data)
                player.addPlayerListener(lambda *event: log.append(scheduler.time()))
                Manager.playTone(60, 50, 50)
                Thread.sleep(130)
                log.append((System.currentTimeMillis(), player.getMediaTime(), hash(player)))
                player.close()

        with Handset(speaker=speaker) as phone:
            start(phone)
            scheduler = phone._session.phone.scheduler
            spawn(play)
            for step in range(30):
                phone.advance(100)
                if speaker is MixerSpeaker:
                    phone.mute(step % 3 == 2)
                    time.sleep(0.005)
            return log, scheduler.switches

    silent = trace(Speaker)
    assert len(silent[0]) > 45
    assert trace(MixerSpeaker) == silent


def test_a_sound_font_plays_the_longest_tune_and_can_seek(ear, font):
    with Handset(speaker=partial(MixerSpeaker, soundfont=font)) as phone:
        start(phone)
        jingle = player_of(midi(note(57, 50_000)))
        jingle.start()
        ear.hears(330)
        music = looping(midi(note(69, 60_000) + note(81, 60_000)))
        ear.until(lambda sound: spectrum(sound)[220] > 10 > spectrum(sound)[330])
        jingle.stop()
        ear.hears(660)
        music.setMediaTime(61_000_000)
        ear.hears(1320)
        music.stop()
        ear.hears_nothing()


def test_a_sound_font_that_sdl_refuses_gives_way_to_the_built_in_instruments(ear, font):
    font.unlink()
    with Handset(speaker=partial(MixerSpeaker, soundfont=font)) as phone:
        start(phone)
        looping(two_notes())
        ear.hears(440)
        (notice,) = phone._session.phone.notices
        assert "built-in instruments" in notice


@pytest.mark.parametrize("cause", ["Windows", "SDL_FORCE_SOUNDFONTS"])
def test_a_sound_font_that_sdl_would_ignore_is_reported(ear, font, monkeypatch, cause):
    if cause == "Windows":
        monkeypatch.setattr(soundfont, "sys", SimpleNamespace(platform="win32"))
    else:
        monkeypatch.setenv(cause, "1")
        monkeypatch.setenv("SDL_SOUNDFONTS", "other.sf2")
    with Handset(speaker=partial(MixerSpeaker, soundfont=font)) as phone:
        start(phone)
        looping(two_notes())
        ear.hears(440)
        (notice,) = phone._session.phone.notices
        assert "sound font is not used" in notice
        assert cause in notice


@pytest.mark.parametrize(("options", "cause"), [([], "Windows"), (["--headless"], "headless")])
def test_the_command_says_once_that_a_sound_font_is_not_used(
    ear, font, monkeypatch, capsys, options, cause
):
    monkeypatch.setattr(soundfont, "sys", SimpleNamespace(platform="win32"))
    assert execute(["run", "meteors", "--soundfont", str(font), "--seconds", "0.2", *options]) == 0
    (line,) = capsys.readouterr().err.splitlines()
    assert "sound font is not used" in line
    assert cause in line


def test_check_soundfont_names_what_is_wrong(font, tmp_path):
    check_soundfont(font)
    whole = font.read_bytes()
    for name, data, cause in [
        ("a.sf2", pcm(), "not a SoundFont"),
        ("b.sf2", b"", "not a SoundFont"),
        ("c.sf2", whole[:-9], "cut short"),
        ("hollow.sf2", files.chunk(b"RIFF", b"sfbk" + bytes(100)), "damaged"),
        ("d;e.sf2", whole, "rename"),
    ]:
        (tmp_path / name).write_bytes(data)
        with pytest.raises(BadInput, match=cause):
            check_soundfont(tmp_path / name)
    for path in (tmp_path / "missing.sf2", tmp_path):
        with pytest.raises(BadInput, match="cannot read"):
            check_soundfont(path)


def test_a_process_that_never_closes_its_phone_still_ends():
    code = (
        "import time, pygame, emulator\n"
        "from emulator.backends.speaker import MixerSpeaker\n"
        "from midp.media import Manager\n"
        "from tests.midp.midlets import start\n"
        "start(emulator.Handset(speaker=MixerSpeaker))\n"
        "Manager.playTone(60, 600_000, 100)\n"
        "while not (pygame.mixer.get_init() and pygame.mixer.get_busy()): time.sleep(0.01)\n"
    )
    result = subprocess.run(
        [sys.executable, "-c", code],
        capture_output=True,
        timeout=PATIENCE,
        cwd=files.MP3S.parents[2],
    )
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_midi_device_sounds_until_its_player_is_closed(phone, ear):
    player = Manager.createPlayer(Manager.MIDI_DEVICE_LOCATOR)
    player.prefetch()
    synth = player.getControl("MIDIControl")
    synth.setProgram(3, -1, 80)
    synth.shortMidiEvent(synth.NOTE_ON | 3, 69, 100)
    ear.hears(440)
    synth.shortMidiEvent(synth.NOTE_ON | 3, 69, 0)
    ear.hears_nothing()
    synth.shortMidiEvent(synth.NOTE_ON | 3, 81, 100)
    ear.hears(880)
    volume = player.getControl("VolumeControl")
    volume.setMute(True)
    ear.hears_nothing()
    volume.setMute(False)
    ear.hears(880)
    player.close()
    ear.hears_nothing()


def test_a_tune_that_is_playing_follows_its_controls(phone, ear):
    player = looping(two_notes())
    ear.hears(440)
    player.getControl("PitchControl").setPitch(-12_000)
    ear.hears(220)
    player.getControl("MIDIControl").setChannelVolume(0, 0)
    ear.hears_nothing()
