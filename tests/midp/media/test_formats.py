"""Durations come from a file's own data, and damaged files are refused or play what is left."""

import contextlib
import io
import struct

import mido
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from emulator.backends.speaker.pcm import CHUNK_FRAMES
from midp.media import MediaException
from midp.media.formats.ringing_tone import read_ringing_tone
from tests.emulator.backends.speaker.listening import render
from tests.midp.media import files
from tests.midp.media.files import clip_of, id3, midi, mp3, note, pcm, player_of, tempo, wav

GUID = bytes.fromhex("0100000000001000800000aa00389b71")
EXTENSIBLE = struct.pack("<HHI", 22, 16, 4) + GUID
# MPEG-2.5 at 8 kHz and 8 kbit/s has frames of 72 bytes and 72 ms.
BARE_US = len(mp3("bare")) * 1000


@pytest.mark.parametrize(
    ("data", "kind", "micros"),
    [
        pytest.param(*case, id=name)
        for name, case in {
            "16-bit": (pcm(), "x-wav", 500_000),
            "8-bit": (pcm(1, 11025, 8), "x-wav", 1_000_000),
            "24-bit stereo": (pcm(0.25, 48000, 24, 2), "x-wav", 250_000),
            "extensible": (pcm(encoding=0xFFFE, extra=EXTENSIBLE), "x-wav", 500_000),
            "odd chunk": (pcm(before=files.chunk(b"LIST", b"abc")), "x-wav", 500_000),
            "unpadded chunk": (pcm(before=b"LIST\3\0\0\0abc"), "x-wav", 500_000),
            "truncated": (pcm()[: 44 + 1601], "x-wav", 100_000),
            "size never filled in": (pcm()[:40] + bytes(4) + pcm()[44:], "x-wav", 500_000),
            "data overstated": (pcm()[:40] + b"\xff" * 4 + pcm()[44:], "x-wav", 500_000),
            "format overstated": (pcm()[:16] + b"\x12" + pcm()[17:], "x-wav", 500_000),
            "chunk overstated": (pcm(before=b"LIST\0\0\1\0ab"), "x-wav", 500_000),
            "mu-law": (wav(files.mu_law(), encoding=7, bits=8), "x-wav", 500_000),
            "IMA ADPCM": (files.ima_adpcm(), "x-wav", 500_000),
            "truncated ADPCM": (files.ima_adpcm()[: 60 + 256 + 14], "x-wav", (505 + 21) * 125),
            "MS ADPCM": (files.ms_adpcm(), "x-wav", 500_000),
            "GSM": (wav(bytes(65), encoding=0x31, before=files.fact(320)), "x-wav", 40_000),
            "MP3 in WAV": (wav(mp3("bare"), encoding=0x55), "x-wav", BARE_US),
            "AU": (files.au(files.mu_law()), "basic", 500_000),
            "CBR": (mp3("cbr"), "mpeg", 4_000_000),
            "VBR with ID3": (mp3("vbr"), "mpeg", 4_000_000),
            "no contents": (mp3("bare"), "mpeg", BARE_US),
            "frames in a tag": (id3(mp3("bare")) + mp3("cbr") + b"TAG" + bytes(125), "mpeg", 4e6),
            "junk between frames": (
                mp3("bare")[:720] + bytes(9) + mp3("bare"),
                "mpeg",
                BARE_US + 720_000,
            ),
            "truncated MP3": (mp3("bare")[:750], "mpeg", 720_000),
            "AMR": (files.amr(50), "amr", 1_000_000),
            "AMR of mixed rates": (files.amr(1) + b"\x04" + bytes(12) + b"\x7c", "amr", 60_000),
            "truncated AMR": (files.amr(50)[:-1], "amr", 980_000),
            "AMR-WB": (b"#!AMR-WB\n" + (b"\x44" + bytes(60)) * 5, "amr", 100_000),
            "format 0": (midi(note() + tempo(250_000) + note(), kind=0), "midi", 750_000),
            "format 1": (midi(tempo(10**6, 250), note(millis=1000), note()), "midi", 1_750_000),
            "format 2": (midi(note(), note(), kind=2), "midi", 1_000_000),
            "closing rest": (midi(note() + files.rest(250)), "midi", 750_000),
            "SMPTE": (midi(note())[:12] + b"\xe7\x50" + midi(note())[14:], "midi", 250_000),
            "RMID": (
                files.chunk(b"RIFF", b"RMID" + files.chunk(b"data", midi(note()))),
                "midi",
                500_000,
            ),
            "truncated MIDI": (midi(note() + note())[:-6], "midi", 500_000),
            "wrong track size": (midi(note())[:18] + bytes(4) + midi(note())[22:], "midi", 500_000),
            "tone sequence": (b"\xfe\x01\x3c\x10", "x-tone-seq", 500_000),
            "Ogg": (b"OggS" + bytes(50), "ogg", 1_000_000),
        }.items()
    ],
)
def test_the_data_gives_the_type_and_duration_whatever_was_declared(phone, data, kind, micros):
    player = player_of(data, "audio/mid")
    player.realize()
    assert (player.getContentType(), player.getDuration()) == (f"audio/{kind}", micros)


TICKS = st.integers(0, 3000)
PHRASES = st.one_of(
    st.builds(note, st.integers(0, 127), TICKS, TICKS, st.integers(0, 15)),
    st.builds(tempo, st.integers(1, 2_000_000), TICKS),
    st.builds(files.program, st.integers(0, 127)),
    st.just([mido.Message("sysex", data=[0x7E, 0x7F, 9, 1], time=3)]),
)


@given(st.lists(st.lists(PHRASES, max_size=6), min_size=1, max_size=3))
def test_midi_timing_agrees_with_mido(tracks):
    data = midi(*[[message for phrase in track for message in phrase] for track in tracks])
    now, times = 0, []
    for message in mido.MidiFile(file=io.BytesIO(data)):
        now += message.time * 1e6
        times += [now] * hasattr(message, "channel")
    clip = clip_of(data)
    assert [*(event[0] for event in clip.events), clip.duration] == pytest.approx(
        [*times, now], abs=1.01
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "0 bytes"),
        (b"<html>Not found</html>", "are not MIDI"),
        (id3(bytes(100)), "are not MIDI"),
        (mp3("cbr")[:300], "are not MIDI"),
        (pcm()[:30], "lacks its format or its data"),
        (wav(bytes(8), channels=0), "0 channels"),
        (wav(bytes(8), rate=1), "1 Hz"),
        (wav(bytes(8), bits=0), "0-bit"),
        (wav(bytes(8), encoding=0x11, block=2), "too small"),
        (files.au(bytes(8), 99), "encoding 99"),
        (b"#!AMR_MC1.0\n", "several channels"),
        (b"#!AMR\n" + b"\x7c" * 180_001, "an hour"),
        (midi(note())[:14], "no tracks"),
        (midi(note(millis=7 * 3_600_000)), "6 hours"),
        (midi(note()) + bytes(512 * 1024), "512 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_played_is_refused_with_the_cause(phone, data, cause):
    with pytest.raises(MediaException, match=cause):
        player_of(data)


def mutants(*originals):
    def mutate(data, edits, cut):
        data = bytearray(data)
        for at, removed, added in edits:
            data[at % len(data) : at % len(data) + removed] = added
        return bytes(data[:cut])

    edit = st.tuples(st.integers(0, 90), st.integers(0, 2), st.binary(min_size=1, max_size=2))
    cuts = st.none() | st.integers(0, 600)
    return st.builds(mutate, st.sampled_from(originals), st.lists(edit, max_size=4), cuts)


@pytest.mark.parametrize(
    "originals",
    [
        (pcm(0.05), pcm(0.05, bits=8), files.au(bytes(100), 3), files.au(bytes(100), 2)),
        (files.ima_adpcm(0.1), files.ms_adpcm(0.125)),
        (mp3("bare")[:500], mp3("vbr")[:1500], files.amr(3)),
        (midi(tempo(400_000) + files.program(3) + note(), note(38, channel=9)),),
        (b"\xfe\x01\xfd\x1e\xfb\x00\x3c\x08\xfa\x00\xf9\x00\xf7\x03\x40\x08",),
    ],
    ids=["PCM", "ADPCM", "MP3 and AMR", "MIDI", "tones"],
)
@pytest.mark.usefixtures("mixer")
@given(st.data())
def test_a_mutated_file_is_refused_or_can_be_played(originals, data):
    try:
        clip = clip_of(data.draw(mutants(*originals)))
    except MediaException:
        return
    assert 0 <= clip.duration < 2**63
    if clip.duration and (clip.tones or clip.events or clip.audio):
        # The speaker turns a decoder's refusal into a warning.
        with contextlib.suppress(pygame.error):
            assert len(render(clip, clip.duration // 2, chunks=1)) <= CHUNK_FRAMES


@given(mutants(files.RINGING_TONE))
def test_a_mutated_ringing_tone_is_refused_or_keeps_its_tones_within_its_length(data):
    try:
        clip = read_ringing_tone(data)
    except MediaException:
        return
    assert all(tone.start + tone.length <= clip.duration + 1 for tone in clip.tones)
