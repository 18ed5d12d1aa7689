"""Decides whether two programs are the same game, and so share their saves.

MIDP goes by a suite's vendor and name. Many programs have none, or an IDE's default, so their
MIDlet class, their place on disk and their code count too. docs/saves.md gives the rules.
"""

import heapq
import os
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass

from emulator.errors import BadInput
from emulator.suite.base import Code, Suite
from emulator.suite.descriptor import parse_descriptor

Names = tuple[str, str]
"""A suite's vendor and name."""

PROJECT_ATTRIBUTE = "Pymidp-Project"
"""`midp new` writes a random value here, since its projects all start with the same code."""

_ENCODINGS = ("ISO-8859-1", "cp1251", "GBK", "Big5", "Shift_JIS", "EUC-KR", "cp1252", "cp1250")
_SKETCH_SIZE = 128
_RELATED, _SIMILAR, _NEARLY_EQUAL = 0.15, 0.5, 0.7
"""Parts of their code that two programs have in common. Unrelated JARs stay below the first."""
_FEW_PIECES = 20

# Both are matched against a text's lower-case letters alone.
_DEFAULT_VENDOR = re.compile(
    "(the|my|your|some|default|midlet|suite)*(vendor|company|author|developer|organi[sz]ation)?"
    "(name)?|unknown|none|na|null|me|test|example|homemade|sunmicrosystems(inc)?|sun|oracle"
    "|netbeans|eclipse(me)?|jbuilder|borland|midletpascal|jmepolish|forumnokia"
)
_DEFAULT_NAME = re.compile(
    "(my|new|first|default|untitled|unknown|hello|world|test|demo|sample|main|mobile|java|jme|me"
    "|midp|midlet|suite|app|application|game|project|program|name)*"
)


@dataclass(frozen=True)
class Identity:
    """What is known of one copy of a program."""

    place: str
    names: tuple[Names, ...]
    """As the suite was opened, and then as other encodings would spell them."""
    named: bool
    version: str
    project: str
    language: str
    midlets: tuple[str, ...]
    digest: str
    sketch: tuple[int, ...] = ()
    """The smallest hashes of its code's pieces. Two sketches estimate how alike the code is."""

    @property
    def has_own_name(self) -> bool:
        return self.named and not _is_default(_DEFAULT_NAME, self.names[0][1])

    @property
    def has_own_vendor(self) -> bool:
        return not _is_default(_DEFAULT_VENDOR, self.names[0][0])

    @property
    def exists(self) -> bool:
        return os.path.exists(self.place.partition("::")[0])


def identify(suite: Suite, code: Code) -> Identity:
    """It has no sketch yet, as that takes time and a known program needs none."""
    return Identity(
        place=suite.place,
        names=_spellings(suite),
        named=suite.named,
        version=suite.attributes["MIDlet-Version"],
        project=suite.attributes.get(PROJECT_ATTRIBUTE, ""),
        language=code.language,
        midlets=tuple(code.midlets),
        digest=code.digest,
    )


def sketch(code: Code) -> tuple[int, ...]:
    return tuple(heapq.nsmallest(_SKETCH_SIZE, set(map(zlib.crc32, code.pieces()))))


def is_same_game(new: Identity, old: Identity, only_copy: bool = True) -> bool:
    """Whether `new` is `old` moved, renamed, edited or upgraded.

    `only_copy` is false if the old game is known at another place too.
    """
    same_place = new.place == old.place
    both_named = new.named and old.named
    same_name = both_named and not set(new.names).isdisjoint(old.names)
    same_title = same_name and new.has_own_name
    same_class = new.midlets == old.midlets or not set(new.midlets).isdisjoint(old.midlets)
    new_version = both_named and new.version != old.version
    shared, likeness = _overlap(new.sketch, old.sketch)

    if new.project and old.project and new.project != old.project:
        return False
    if both_named and not same_name:
        # MIDP's rule holds, unless the author has given this very program a new name.
        retitled = new.language == "python" or not old.has_own_name
        return same_place and only_copy and retitled and same_class and likeness >= _SIMILAR
    if new.digest == old.digest or (new.project and new.project == old.project):
        return True
    if new.language != old.language:  # A port shares no code with its JAR.
        return same_title or (same_place and same_class)
    if same_title and new.has_own_vendor:
        return same_place or same_class or new_version or likeness >= _RELATED
    if same_place and new.language == "python":
        too_short_to_tell = min(len(new.sketch), len(old.sketch)) < _FEW_PIECES
        return likeness >= _SIMILAR or (same_class and (likeness >= _RELATED or too_short_to_tell))
    if same_title and same_class:
        return likeness >= _RELATED
    if likeness >= _NEARLY_EQUAL and shared >= 2 * _FEW_PIECES:
        return same_class or same_name
    # With the original still in its place, a likeness may be only that of a common template.
    gained_jad = new.named != old.named and os.path.dirname(new.place) == os.path.dirname(old.place)
    follows = same_place or gained_jad or new_version or not old.exists
    return follows and likeness >= _SIMILAR and (same_class or same_title)


def closeness(new: Identity, old: Identity) -> tuple[bool, bool, float]:
    """For choosing among several that `is_same_game` accepts: the greatest is the best."""
    return new.digest == old.digest, new.place == old.place, _overlap(new.sketch, old.sketch)[1]


def _overlap(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, float]:
    """How many of a fair sample of all their pieces both have, and what part of it that is."""
    sample = set(heapq.nsmallest(_SKETCH_SIZE, {*first, *second}))
    shared = len(sample.intersection(first, second))
    return shared, shared / max(len(sample), 1)


def _is_default(pattern: re.Pattern[str], text: str) -> bool:
    """An IDE numbers its defaults, as in MobileApplication1, but a game may be called 2048."""
    letters = "".join(filter(str.isalpha, text.lower()))
    return not text.isdecimal() and pattern.fullmatch(letters[:60]) is not None


def _spellings(suite: Suite) -> tuple[Names, ...]:
    """`--encoding` changes how a descriptor's bytes read, and must not change whose they are."""
    found = [(suite.vendor, suite.name)]
    for encoding in () if all(map(bytes.isascii, suite.descriptors)) else _ENCODINGS:
        attributes = dict(suite.attributes)
        with suppress(BadInput):
            for data in suite.descriptors:
                attributes |= parse_descriptor(data, "", encoding, skip_junk=True)
        names = attributes["MIDlet-Vendor"], attributes["MIDlet-Name"]
        if "\ufffd" not in "".join(names):  # Different names can fail to decode alike.
            found.append(names)
    return tuple(dict.fromkeys(found))
