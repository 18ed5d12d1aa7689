"""Draws the pictures of the notes sample. Run `python -m tools.art.notes`."""

from tools.art.pixels import Picture, blank, frames, over, save, strip

PAPERS = ((0xFFE870, 0xC8A020), (0xA8E888, 0x50A040), (0xA0D0FF, 0x4880C8), (0xFFB8D0, 0xD06088))
"""The face and the ruled lines of each colour of note."""

PIECES = """
    eeeeeeeeeee. .......ddd.. ...gggggg...
    epppppppppe. ......drwrd. ..gGGGGGGg..
    eplllllllpe. ......drrrd. .gGGGwwGGGg.
    epppppppppe. ......drrrd. gGGGGwwGGGGg
    eplllllllpe. .......ddd.. gGGGGwwGGGGg
    epppppppppe. ......e..... gGwwwwwwwwGg
    epllllppppe. .....e...... gGwwwwwwwwGg
    eppppppeeee. ............ gGGGGwwGGGGg
    eppppppewe.. ............ gGGGGwwGGGGg
    eppppppee... ............ .gGGGwwGGGg.
    eeeeeeee.... ............ ..gGGGGGGg..
    ............ ............ ...gggggg...
"""
INK = {"e": 0x484030, "w": 0xFFFFFF, "r": 0xF03828, "d": 0x801810, "g": 0x186028, "G": 0x38A848}


def pictures() -> dict[str, Picture]:
    drawn = [frames(PIECES, {**INK, "p": paper, "l": lines}) for paper, lines in PAPERS]
    pages, (_, pin, plus) = [pieces[0] for pieces in drawn], drawn[0]
    pinned = [over(page, pin) for page in pages]
    return {"icon": over(blank(16, 16), pinned[0], 2, 2), "icons": strip([*pages, *pinned, plus])}


if __name__ == "__main__":
    save("notes", pictures())
