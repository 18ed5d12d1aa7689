"""Works out what a key types under the user's keyboard layout, and where on the keyboard it is."""

import string

import pygame

_US_KEYS = {
    **dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A)),
    **dict(enumerate("1234567890", pygame.KSCAN_1)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
}
"""The characters of a US keyboard by scancode, which is SDL's number for a key's position."""

_FIRST_NON_LATIN = "\u0370"
_MARKS_FOR_LETTERS = {("q", ";"), ("q", "/"), ("w", "'"), ("q", ",")}
"""Greek, Hebrew and Bulgarian have punctuation where a US keyboard has Q or W."""

# With text input off, SDL says which key went down but not what Shift or AltGr make of it, so that
# is looked up here. Each pair is a key's own character and the punctuation that it then types.
# `_LAYOUTS` recognises a layout by one character and the US key in that position, and gives its
# pairs for Shift and for AltGr.
_US = "1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0) -_ =+ [{ ]} ;: '\" `~ \\| ,< .> /?"
_EUROPEAN = '1! 2" 5% 6& 7/ 8( 9) 0= ,; .: -_ <>'
_BRACKETS = "7{ 8[ 9] 0}"
_AZERTY = "=+ ù% ,? ;. :/ <>"
_LAYOUTS = {
    ("ß", "-"): (f"{_EUROPEAN} 4$ ß? +* #'", f"{_BRACKETS} ß\\ <| q@ +~"),  # German
    ("ñ", ";"): (f"{_EUROPEAN} 4$ '? +*", "1| 2@ 3# 4~ +] º\\ ç}"),  # Spanish
    ("ò", ";"): (f"{_EUROPEAN} 4$ '? ì^ +* \\|", "è[ +] ò@ à#"),  # Italian
    ("º", "'"): (f"{_EUROPEAN} 3# 4$ '? +* \\|", f"{_BRACKETS} 2@"),  # Portuguese
    ("å", "["): (f"{_EUROPEAN} 3# +? '*", f"{_BRACKETS} 2@ 4$ +\\"),  # Nordic
    ("$", "\\"): (f"{_EUROPEAN} 1+ 3* '?", "2@ 3# 7| ü[ $}"),  # Swiss
    ("ğ", "["): (f"{_EUROPEAN} 2' 3^ 4+ *?", f"{_BRACKETS} 3# 4$ *\\ -| q@"),  # Turkish
    ("!", "/"): (f"{_AZERTY} ²~", "2~ 3# 4{ 5[ 6| 7` 8\\ 9^ 0@ )] =}"),  # French
    ("ù", "'"): (f"{_AZERTY} -_ $*", "1| 2@ 3# 6^ 9{ 0} $]"),  # Belgian
    ("ů", ";"): ('=% ú/ )( ů" §! ,? .: -_', "f[ g] x# c& v@ b{ n} ,< .> -*"),  # Czech
    ("ô", ";"): ('=% ú/ ä( ň) ô" §! ,? .: -_', "f[ g] x# c& v@ b{ n} ,< .> -*"),  # Slovak
    ("ж", ";"): (f'{_US} 2" 4; 6: 7? \\/ .,', ""),  # Russian, given the # that it lacks
    ("@", "["): (f"{_US} 2\" 6& 7' 8( 9) -= ^~ @` ;+ :*", ""),  # Japanese
    ("#", "\\"): (f"{_US} 2\" 33 '@ #~ ``", ""),  # British
}


def us_key(event: pygame.Event) -> str:
    """What a US keyboard has in this key's position, or "" if the key's own character will do.

    It stands in for a character that is not Latin, so that Q and W work on a Russian keyboard. The
    digit row always counts as digits, though AZERTY types them only with Shift.
    """
    unshifted, us_char = _unshifted(event), _US_KEYS.get(getattr(event, "scancode", 0), "")
    foreign = (
        not unshifted or unshifted >= _FIRST_NON_LATIN or (us_char, unshifted) in _MARKS_FOR_LETTERS
    )
    return us_char if foreign or us_char.isdigit() else ""


def character(event: pygame.Event) -> str:
    """The printable character that a KEYDOWN types, or "". It works with text input off."""
    unshifted, mod = _unshifted(event), getattr(event, "mod", 0)
    given: str = getattr(event, "unicode", "")
    if given not in ("", unshifted):
        return given if given.isprintable() else ""
    if mod & (pygame.KMOD_RALT | pygame.KMOD_MODE):
        return _punctuation(alt_gr=True).get(unshifted, given)
    if mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
        return given
    if mod & pygame.KMOD_SHIFT:
        return _punctuation(alt_gr=False).get(unshifted, unshifted.upper())
    return unshifted


def _unshifted(event: pygame.Event) -> str:
    """The character that the key types by itself."""
    return chr(event.key) if event.key <= 0xFFFF and chr(event.key).isprintable() else ""


def _us_key_at_position_of(char: str) -> str:
    """What a US keyboard has in the position where the current layout has `char`."""
    # This type looks up a key code's scancode, which pygame offers in no other way.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return _US_KEYS.get(scancodes[ord(char)], "")


def _punctuation(*, alt_gr: bool) -> dict[str, str]:
    """What each key of the current layout types with Shift, or else with AltGr."""
    known = (
        pairs for (char, place), pairs in _LAYOUTS.items() if _us_key_at_position_of(char) == place
    )
    return {pair[0]: pair[1] for pair in next(known, (_US, ""))[alt_gr].split()}
