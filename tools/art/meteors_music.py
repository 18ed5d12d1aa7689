"""Writes the tunes and effects of `meteors`: python -m tools.art.meteors_music"""

from tools.art.pixels import SAMPLES
from tools.music import DRUMS, Part, tune


def sounds() -> dict[str, bytes]:
    return {
        "title": tune(
            96,
            Part("pad", "a3+c4+e/1 f3+a+c4 c4+e+g g3+b+d4 " * 2, 60, 1),
            Part("harp", "[[a4/8 e5 a e]x2 [f4 c5 f c]x2 [c5 g c6 g5]x2 [g4 d5 g d]x2]x2", 55),
            Part(
                "flute",
                "e5/2. d/4 | c/2 a4 | g/4 c5 e g | d/1 | e/2. a/4 | a/2 f | e/4 g e c | b4/1",
                75,
            ),
        ),
        "flight": tune(
            144,
            Part(
                "square",
                "e5/4. b4/8 e5/4 f# | g/4. f#/8 e/4 c | d/4. a4/8 d5/4 e | f#/2 d/4 b4 |"
                " e5/4. b4/8 e5/4 g | c6/4. b5/8 g/4 e | a/4. g/8 f#/4 d | e/2. r/4 |"
                " c5/8 e g/4 g/8 e c/4 | d/8 f# a/4 a/8 f# d/4 | b/4. a/8 g/4 f# | e/2 g |"
                " c/8 e g/4 c6 g5 | d/8 f# a/4 d6 a5 | b/2 a/4 f# | d#/2 b4",
                52,
            ),
            Part(
                "synth bass",
                "[[e2/8 e3]x4 [c2 c3]x4 [d2 d3]x4 [b1 b2]x4]x2"
                " [c2 c3]x4 [d2 d3]x4 [e2 e3]x8 [c2 c3]x4 [d2 d3]x4 [b1 b2]x8",
                75,
            ),
            Part(DRUMS, "[[kick/8 hat snare hat]x7 kick kick snare/16 snare snare/8]x4", 55),
        ),
        "breaker": tune(
            164,
            Part(
                "saw",
                "d5/4. eb/8 d/4 a4 | ab/2 a | d5/4. eb/8 f/4 g | ab/2 g/4 eb |"
                " d6/8 a5 f d eb6 bb5 g eb | d6 a5 f d ab/2 | g/4 f eb c# | d/2 r",
                52,
            ),
            Part("synth bass", "[d2/8 d d3 d2 eb d ab a]x8", 85),
            Part(DRUMS, "[kick/8 kick snare hat kick tom snare lowtom]x8", 62),
        ),
        "home": tune(
            108,
            Part(
                "trumpet",
                "g4/4 c5 e/4. g/8 | a/2 f | g/4 e c e | d/2. g4/4 |"
                " c5 e g/4. c6/8 | a5/2 c6 | b5/4 g a b | c6/1",
                70,
            ),
            Part("strings", "c4+e+g/1 c+f+a c+e+g b3+d4+g c+e+g c+f+a d+g+b c+e+g", 60, 1),
            Part("bass", "c2/2 g f a c g g d c g f a g d c/1", 75),
        ),
        "puff": tune(240, Part(DRUMS, "snare+lowtom/8", 70)),
        "blast": tune(240, Part(DRUMS, "kick+snare/16! lowtom+crash/4", 95)),
        "hurt": tune(240, Part("saw", "a4/16 f d bb3 g eb c/8"), Part(DRUMS, "kick+crash/2!")),
        "nova": tune(240, Part("saw", "c3/32 g c4 g c5 g c6 g/8"), Part(DRUMS, "kick+crash/2!")),
        "capsule": tune(240, Part("square", "c5/16 e g c6 e g/8", 80)),
        "clear": tune(180, Part("bells", "e5/8 g b e6/4.")),
        "alarm": tune(160, Part("saw", "[a5/4 eb]x3", 70)),
        "lost": tune(100, Part("strings", "e4+b/4 d+a c+g b3+f#4 e3+b+e4/1", 100, 1)),
    }


if __name__ == "__main__":
    for name, data in sounds().items():
        (SAMPLES / "meteors" / "sounds" / f"{name}.mid").write_bytes(data)
