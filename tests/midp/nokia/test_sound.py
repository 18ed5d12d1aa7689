"""Nokia's Sound, against the Nokia UI API 1.1."""

import pytest

from midp.lang import IllegalArgumentException, NullPointerException
from midp.media.formats.ringing_tone import read_ringing_tone
from midp.midlet import MIDlet
from midp.nokia.sound import Sound, SoundListener
from midp.runtime.sound import Speaker
from tests.emulator.backends.speaker.listening import loudness, pitch, render
from tests.emulator.replay.earlier import launch_as_in_0_1_0
from tests.midp.media.files import RINGING_TONE, pattern, pcm, ringing_tone
from tests.midp.midlets import start

PLAYING, STOPPED, UNINITIALIZED = 0, 1, 3
CROTCHET_A = "001 1010 010 00"
TEMPO_100 = "100 01100"


class Log(list, SoundListener):
    def soundStateChanged(self, sound, event):
        self.append(event)


@pytest.fixture(autouse=True)
def played(phone, monkeypatch):
    start(phone)
    played = []
    monkeypatch.setattr(Speaker, "play", lambda self, playback: played.append(playback))
    return played


def time_to_end(phone, sound):
    began = phone.now
    while sound.getState() == PLAYING and phone.now < began + 10_000:
        phone.advance(10)
    return phone.now - began - 10


@pytest.mark.parametrize("hertz", [220, 440, 1000, 3951, 13288])
def test_a_beep_has_its_frequency_and_length(phone, played, hertz):
    sound = Sound(hertz, 200)
    assert sound.getState() == STOPPED
    sound.play(3)
    assert (pitch(render(played[0].clip)), time_to_end(phone, sound)) == (hertz, 600)


def test_frequency_zero_is_a_rest(played):
    Sound(0, 100).play(1)
    assert loudness(render(played[0].clip)) == 0


def test_the_listener_hears_each_change_of_state(phone):
    sound, log = Sound(440, 100), Log()
    sound.setSoundListener(log)
    sound.stop()
    sound.resume()
    sound.play(2)
    phone.advance(500)
    sound.play(0)
    sound.play(0)
    phone.advance(5000)
    assert log == [PLAYING, STOPPED, PLAYING, STOPPED, PLAYING]
    log.clear()
    sound.init(pcm(), Sound.FORMAT_WAV)
    for step in (sound.release, sound.release, sound.resume, sound.stop, lambda: sound.play(1)):
        step()
    sound.setSoundListener(None)
    sound.init(440, 10)
    phone.advance(10)
    assert log == [STOPPED, UNINITIALIZED, STOPPED, UNINITIALIZED]


@pytest.mark.parametrize(
    ("source", "left"), [((pcm(0.5), 5), 800), ((440, 500), 1000)], ids=["WAV", "tone"]
)
def test_resume_continues_a_wav_and_restarts_a_tone(phone, source, left):
    sound = Sound(*source)
    sound.play(2)
    phone.advance(200)
    sound.stop()
    phone.advance(1000)
    sound.resume()
    assert time_to_end(phone, sound) == left
    sound.resume()
    assert time_to_end(phone, sound) == 1000


def test_gain_is_clamped_kept_and_applied(played):
    sound = Sound(440, 100)
    gains = [sound.setGain(gain) or sound.getGain() for gain in (-1, 300, 51)]
    sound.init(880, 100)
    sound.play(1)
    assert (gains, played[0].gain) == ([0, 255, 51], 0.2)


def test_one_sound_too_many_stops_the_earliest():
    assert Sound.getSupportedFormats() == [Sound.FORMAT_TONE, Sound.FORMAT_WAV]
    count = Sound.getConcurrentSoundCount(Sound.FORMAT_TONE)
    sounds = [Sound(pcm(), Sound.FORMAT_WAV), *(Sound(440, 100) for _ in range(count + 1))]
    for sound in sounds:
        sound.play(0)
    assert [sound.getState() for sound in sounds] == [PLAYING, STOPPED, *[PLAYING] * count]


@pytest.mark.parametrize(
    "arguments",
    [
        (-1, 100),
        (13289, 100),
        (440, 0),
        (RINGING_TONE, 2),
        (RINGING_TONE, Sound.FORMAT_WAV),
        (pcm(0.01), Sound.FORMAT_TONE),
        (RINGING_TONE[:6], Sound.FORMAT_TONE),
        (ringing_tone(pattern()), Sound.FORMAT_TONE),
        (ringing_tone(pattern("111")), Sound.FORMAT_TONE),
        (ringing_tone("111"), Sound.FORMAT_TONE),
        (ringing_tone(header="0011101 011"), Sound.FORMAT_TONE),
        (ringing_tone(pattern(*[CROTCHET_A] * 255), *[pattern(repeats=14)] * 20), 1),
    ],
    ids=lambda arguments: str(arguments)[:30],
)
def test_a_failed_init_leaves_the_sound_uninitialised(arguments):
    sound = Sound(440, 100)
    sound.play(0)
    with pytest.raises(IllegalArgumentException):
        sound.init(*arguments)
    assert sound.getState() == UNINITIALIZED


def test_other_bad_arguments():
    with pytest.raises(NullPointerException):
        Sound(None, Sound.FORMAT_TONE)
    with pytest.raises(IllegalArgumentException):
        Sound(440, 100).play(-1)
    with pytest.raises(IllegalArgumentException):
        Sound.getConcurrentSoundCount(2)
    with pytest.raises(NotImplementedError):
        SoundListener().soundStateChanged(None, PLAYING)


def test_a_published_ringing_tone_as_java_holds_it(played):
    Sound([byte - 256 * (byte > 127) for byte in RINGING_TONE], Sound.FORMAT_TONE).play(1)
    clip = played[0].clip
    # Read off its bits: E F G, E at five lengths, a rest and G sharp, in 15.75 beats of 375 ms.
    assert [tone.note for tone in clip.tones] == [76, 77, 79, *[76] * 5, 80]
    assert clip.duration == 5_906_250


def test_scale_style_volume_and_note_lengths():
    clip = read_ringing_tone(
        ringing_tone(
            pattern(
                *(TEMPO_100, "011 01", CROTCHET_A, "010 00", "001 1010 011 01"),
                *("001 0000 010 10", "011 10", "101 1111", "010 11", "001 0001 010 11"),
            )
        )
    )
    assert clip.tones == [
        (0, 600_000, 81, 7 / 15),
        (600_000, 450_000, 69, 7 / 15),
        (2_100_000, 200_000, 96, 1),
    ]
    assert clip.duration == 2_500_000


def test_patterns_repeat_and_are_played_again_by_name():
    first = pattern(TEMPO_100, CROTCHET_A, name=2, repeats=1)
    data = ringing_tone(first, pattern("001 0001 010 00"), pattern(name=2))
    assert [tone.note for tone in read_ringing_tone(data).tones] == [81, 81, 72, 81]


def test_an_endless_pattern_lasts_ten_minutes():
    data = ringing_tone(pattern(TEMPO_100, CROTCHET_A, repeats=15))
    assert read_ringing_tone(data).duration == 600_000_000


def test_a_unicode_title_is_skipped():
    header = f"01000100 0011101 001 0001 {ord('歌'):016b}"
    data = ringing_tone(pattern(TEMPO_100, CROTCHET_A), header=header)
    assert read_ringing_tone(data).duration == 600_000


def counting(count, *instructions, name=0):
    """A pattern that claims `count` instructions."""
    return f"000{name:02b}0000{count:08b}{''.join(instructions)}"


CROTCHET_C = "001 0001 010 00"
A_AND_C = pattern(CROTCHET_A, CROTCHET_C)
OVERSTATED = ringing_tone(counting(3, CROTCHET_A, CROTCHET_C))


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(data, id=name)
        for name, data in {
            "instructions": OVERSTATED,
            "instructions, with no last byte": OVERSTATED[:-1],
            "instructions, before a pattern": ringing_tone(
                counting(9, CROTCHET_A), pattern(CROTCHET_C, name=1)
            ),
            "patterns": ringing_tone(A_AND_C, "", ""),
            "commands": b"\3" + ringing_tone(A_AND_C)[1:],
            "no last byte": ringing_tone(A_AND_C)[:-1],
            "half a note": ringing_tone(pattern(CROTCHET_A, CROTCHET_C, CROTCHET_A))[:-2],
            "unknown instruction": ringing_tone(pattern(CROTCHET_A, CROTCHET_C, "111")),
        }.items()
    ],
)
def test_a_ringing_tone_that_overstates_a_count_plays_what_it_has(played, data):
    Sound(data, Sound.FORMAT_TONE).play(1)
    assert [tone.note for tone in played[0].clip.tones] == [81, 72]


def test_a_recording_of_0_1_0_still_refuses_it(phone, tmp_path):
    launch_as_in_0_1_0(phone, type("App", (MIDlet,), {"startApp": lambda _: None}), tmp_path)
    with pytest.raises(IllegalArgumentException):
        Sound(OVERSTATED, Sound.FORMAT_TONE)
