"""The tunes and sounds of the quest sample."""

from ..music import DRUMS, Part, tune

TRIADS = {
    "C": "c e g", "Dm": "d f a", "Em": "e g b", "F": "f a c", "G": "g b d", "Am": "a c e",
    "D": "d f# a", "E": "e g# b", "A": "a c# e", "Bb": "bb d f", "Gm": "g bb d", "Bm": "b d f#",
}  # fmt: skip


def backing(chords: str, figure: str) -> str:
    """One bar of `figure` for each chord: {0}, {1} and {2} are its root, third and fifth."""
    return " | ".join(figure.format(*TRIADS[chord].split()) for chord in chords.split())


def title() -> bytes:
    chords = "C Em F C Dm Am F G C Em F Am F G C C"
    melody = """e5/2 g/4 | b/2 g/4 | a/4. g/8 f/4 | g/2. | f/4 e d | e/2 c/4 | a4 c5 f | d/2. |
        e/2 g/4 | b/2 d6/4 | c/4. b5/8 a/4 | e/2. | f/4 a c6 | b5 g d | c/2. | r/2. |"""
    return tune(
        104,
        Part("flute", melody),
        Part("harp", backing(chords, "{0}3/8 {2}3 {1}4 {2}4 {1}4 {2}3"), 75),
        Part("strings", backing(chords, "{0}2+{2}3/2."), 50, 1),
        beats_per_bar=3,
    )


def town() -> bytes:
    chords = "F C Dm Bb F Gm C C Bb F Gm Dm Bb C F F"
    melody = """a4/4 c5/8 a f5/4 e/8 d | c/4 e g4/2 | a/8 bb a g f/4 d5 | d/4. c/8 bb4/2 |
        a/4 c5/8 a4 f5/4 a | g/4. f/8 d/4 bb4 | c5/8 d e f g/4 e | c/2 r |
        d/4 f bb/4. a/8 | a/4 f c/2 | bb4/4 d5 g/4. f/8 | f/4 d a4/2 |
        bb/8 c5 d f bb/4 a | g/8 a g f e/4 c | f/2. a4/4 | f/2 r |"""
    return tune(
        116,
        Part("clarinet", melody),
        Part("guitar", backing(chords, "[r/4 {0}4+{1}4+{2}4]x2"), 55, 0.6),
        Part("bass", backing(chords, "{0}2/4 r {2}2 r"), 85),
        Part(DRUMS, "[r/4 shaker/8 shaker r/4 block]x16", 40),
    )


def home() -> bytes:
    chords = "G Em C D G Bm C G"
    melody = """b5/4 d6 b5 | g/2 e/4 | e g c6 | a5/2. |
        b/4 d6 g | f#/2 d/4 | e/8 d c/4 a5 | g/2. |"""
    return tune(
        92,
        Part("music box", melody),
        Part("harp", backing(chords, "{0}3/4 {1}4+{2}4 {1}4+{2}4"), 65),
        beats_per_bar=3,
    )


def meadow() -> bytes:
    chords = "G D Em C G D C D Em Bm C G Am D G G"
    melody = """g4/8. a/16 b/8 d5 g/4 d | f#/8 e d e a4/2 | b/8. c5/16 b4/8 e5 g/4 b |
        a/8 g e g c/2 | b4/8. c5/16 d/8 g b/4 g | a/4. f#/8 d/4 a | g/8 a g e c/4 e | d/2. r/4 |
        e/4. f#/8 g/4 e | f#/4. d/8 b4/2 | c5/4. d/8 e/4 g | d/4. b4/8 g/2 |
        a/8 c5 e a c6/4 a5 | f#/8 g a f# d/4 f# | g/2 d/4 b4 | g/2 r |"""
    return tune(
        132,
        Part("flute", melody),
        Part("pizzicato", backing(chords, "[{0}4/8 {2}4 {1}4 {2}4]x2"), 60),
        Part("bass", backing(chords, "{0}2/4. {0}2/8 {2}2/4 {0}2"), 85),
        Part(DRUMS, "[kick/4 hat/8 hat stick/4 hat]x16", 55),
    )


def cave() -> bytes:
    chords = "Am Am F E Am Dm F E"
    melody = """e5/2 a/4 b | c6/2. r/4 | a5/2 f/4 c | b4/2. r/4 |
        e5/2 c6/4 b5 | a/2 f | e/4 f a c | g#4/2 r |"""
    return tune(
        76,
        Part("bells", melody, 80),
        Part("marimba", backing(chords, "{0}3/8 r {2}3 {1}4 r {2}3 {0}4 r"), 65),
        Part("pad", backing(chords, "{0}2+{2}3/1"), 55, 1),
    )


def fight(bpm: int, lead: str, chords: str, melody: str) -> bytes:
    return tune(
        bpm,
        Part(lead, melody, 80),
        Part("strings", backing(chords, "{1}4+{2}4/4. {1}4+{2}4 {1}4+{2}4/4"), 55, 0.7),
        Part("synth bass", backing(chords, "[{0}2/8 {0}2 {0}3 {0}2]x2"), 80, 0.7),
        Part(DRUMS, "[kick/8 hat snare hat kick kick snare hat]x8", 70),
    )


def tunes() -> dict[str, bytes]:
    skirmish = """a4/8 c5 e a r g e/4 | a/8 g e c d/4 e | f/8 a c6 a5 r f a/4 |
        g/4. d/8 b4/4 g | a/8 c5 e a r b c6/4 | d/8 c a5 f d/4 f |
        e/8 f a c6 a5/4 f | g#/8 b e6 b5 g#/4 e |"""
    duel = """d5/4. a4/8 d5 e f/4 | a/4. g/8 f e d/4 | f/4. d/8 bb4/4 f5 | e/2 c#/4 a4 |
        d5/8 f a d6 r c a5/4 | bb/4. a/8 g/4 d | f/8 g f d bb/4 d6 | c#/4 a5 e c# |"""
    return {
        **{write.__name__: write() for write in (title, town, home, meadow, cave)},
        "battle": fight(156, "square", "Am Am F G Am Dm F E", skirmish),
        "boss": fight(168, "brass", "Dm Dm Bb A Dm Gm Bb A", duel),
        "victory": tune(
            150,
            Part("trumpet", "g4/8 c5 e g/4 f/8 a b c6/2"),
            Part("strings", "c4+e+g/2 c+f+a/4 d+g+b e+g+c5/2", 70),
        ),
        "choose": tune(240, Part("square", "e6/32 a", 45)),
        "hit": tune(200, Part(DRUMS, "snare+kick/16! lowtom")),
        "heal": tune(180, Part("harp", "c5/16 e g b d6 g/8")),
        "item": tune(180, Part("bells", "g5/16 c6 e g/4")),
    }
