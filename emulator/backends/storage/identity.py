"""Decides whether two programs are the same game, and so share their saves.

MIDP identifies a suite by its vendor and name. Many programs have none, or an IDE's default, so
their MIDlet class, their place on disk and their code count too. docs/saves.md gives the rules.

Code is compared by its pieces: the lines of Python source, or the names and strings of a JAR. Only
a MinHash sketch of them is kept, which is their smallest hashes. Two sketches give an estimate of
the fraction of pieces that two programs have in common.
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
"""The descriptor attribute that tells apart projects from `midp new`, which all start with the same
code. Its value is random."""

_COMMON_ENCODINGS = (
    "ISO-8859-1",
    "cp1251",
    "GBK",
    "Big5",
    "Shift_JIS",
    "EUC-KR",
    "cp1252",
    "cp1250",
)
_SKETCH_SIZE = 128
_RELATED, _SIMILAR, _NEARLY_EQUAL = 0.15, 0.5, 0.7
"""Thresholds for the fraction of pieces in common. Unrelated JARs stay below the first."""
_FEW_PIECES = 20
"""A program with fewer pieces than this is too short for that fraction to mean much."""

# The vendors and names that IDEs and templates fill in. Both patterns are matched against a text
# in lower case, with everything but its letters removed.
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
    """The facts by which one copy of a program is recognised.

    The names of the fields are keys in games.db and in exported saves.
    """

    place: str
    """The real path of its file, followed by `::` and a name for a class launched directly."""
    names: tuple[Names, ...]
    """Its vendor and name as they were read, and then as other text encodings would read them."""
    named: bool
    """Whether it declares a `MIDlet-Name`. If not, its name is just that of its file."""
    version: str
    project: str
    """The value of `PROJECT_ATTRIBUTE`, or an empty string."""
    language: str
    midlets: tuple[str, ...]
    """The names of its MIDlet classes."""
    digest: str
    """A hash of all its code."""
    sketch: tuple[int, ...] = ()
    """The result of `minhash_sketch`."""

    @property
    def has_own_name(self) -> bool:
        """Whether its author chose its name, as opposed to leaving none or a default."""
        return self.named and not _is_placeholder(_DEFAULT_NAME, self.names[0][1])

    @property
    def has_own_vendor(self) -> bool:
        """Whether its vendor is anything other than a default."""
        return not _is_placeholder(_DEFAULT_VENDOR, self.names[0][0])

    @property
    def exists(self) -> bool:
        """Whether there is still a file at its place."""
        return os.path.exists(self.place.partition("::")[0])


def identify(suite: Suite, code: Code) -> Identity:
    """Describe a suite. The sketch is left empty: it is slow, and a known program needs none."""
    return Identity(
        place=suite.place,
        names=_names_in_each_encoding(suite),
        named=suite.named,
        version=suite.attributes["MIDlet-Version"],
        project=suite.attributes.get(PROJECT_ATTRIBUTE, ""),
        language=code.language,
        midlets=tuple(code.midlets),
        digest=code.digest,
    )


def minhash_sketch(code: Code) -> tuple[int, ...]:
    """The smallest hashes of the code's pieces, which are a fair sample of them."""
    return tuple(heapq.nsmallest(_SKETCH_SIZE, set(map(zlib.crc32, code.pieces()))))


def is_same_game(new: Identity, old: Identity, only_copy: bool = True) -> bool:
    """Whether `new` is `old` after being moved, renamed, edited or upgraded.

    `only_copy` is false if the old game also exists at another place.
    """
    same_place = new.place == old.place
    both_named = new.named and old.named
    same_name = both_named and not set(new.names).isdisjoint(old.names)
    same_own_name = same_name and new.has_own_name
    same_class = new.midlets == old.midlets or not set(new.midlets).isdisjoint(old.midlets)
    new_version = both_named and new.version != old.version
    shared, similarity = _overlap(new.sketch, old.sketch)

    if new.project and old.project and new.project != old.project:
        return False
    if both_named and not same_name:
        # By MIDP's rule these are different suites, unless the author renamed this very program.
        may_be_renamed = new.language == "python" or not old.has_own_name
        return same_place and only_copy and may_be_renamed and same_class and similarity >= _SIMILAR
    if new.digest == old.digest or (new.project and new.project == old.project):
        return True
    if new.language != old.language:  # A port shares no code with its JAR.
        return same_own_name or (same_place and same_class)
    if same_own_name and new.has_own_vendor:
        return same_place or same_class or new_version or similarity >= _RELATED
    if same_place and new.language == "python":
        too_short_to_tell = min(len(new.sketch), len(old.sketch)) < _FEW_PIECES
        return similarity >= _SIMILAR or (
            same_class and (similarity >= _RELATED or too_short_to_tell)
        )
    if same_own_name and same_class:
        return similarity >= _RELATED
    if similarity >= _NEARLY_EQUAL and shared >= 2 * _FEW_PIECES:
        return same_class or same_name
    # Similar code alone may only mean a common template, so the new one must replace the old.
    gained_jad = new.named != old.named and os.path.dirname(new.place) == os.path.dirname(old.place)
    is_successor = same_place or gained_jad or new_version or not old.exists
    return is_successor and similarity >= _SIMILAR and (same_class or same_own_name)


def closeness(new: Identity, old: Identity) -> tuple[bool, bool, float]:
    """A sort key for choosing among games that `is_same_game` accepts. The greatest is best."""
    return new.digest == old.digest, new.place == old.place, _overlap(new.sketch, old.sketch)[1]


def _overlap(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, float]:
    """Sample the union of two sketches, and return the count and the fraction that are in both."""
    sample = set(heapq.nsmallest(_SKETCH_SIZE, {*first, *second}))
    shared = len(sample.intersection(first, second))
    return shared, shared / max(len(sample), 1)


def _is_placeholder(pattern: re.Pattern[str], text: str) -> bool:
    """Whether a vendor or a name is a default that `pattern` lists.

    Digits are ignored, since an IDE numbers its defaults, as in MobileApplication1. A name that is
    all digits, such as 2048, is a real one.
    """
    letters = "".join(filter(str.isalpha, text.lower()))
    return not text.isdecimal() and pattern.fullmatch(letters[:60]) is not None


def _names_in_each_encoding(suite: Suite) -> tuple[Names, ...]:
    """The suite's vendor and name, and what they would be under other common encodings.

    `--encoding` changes how a descriptor's bytes are read, and must not change whose saves it has.
    """
    found = [(suite.vendor, suite.name)]
    for encoding in () if all(map(bytes.isascii, suite.descriptors)) else _COMMON_ENCODINGS:
        attributes = dict(suite.attributes)
        with suppress(BadInput):
            for data in suite.descriptors:
                attributes |= parse_descriptor(data, "", encoding, skip_junk=True)
        names = attributes["MIDlet-Vendor"], attributes["MIDlet-Name"]
        if "\ufffd" not in "".join(names):  # Two undecodable names could look the same.
            found.append(names)
    return tuple(dict.fromkeys(found))
