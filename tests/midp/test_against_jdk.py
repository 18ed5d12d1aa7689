"""Replays calls whose results were recorded on JDK 17, in GMT and the US locale.

Each line of jdk17.jsonl is a class and its calls: signature, arguments and result. The inputs
avoid the places where CLDC differs from the JDK; the other test files cover those.
"""

import json
from pathlib import Path

import pytest

from midp import lang, util
from midp.base import errors
from midp.base.arrays import signed_bytes
from midp.base.variants import find_variant
from midp.io.utf16 import join_surrogates

LINES = Path(__file__).with_name("jdk17.jsonl").read_text("ascii").splitlines()
CASES = [json.loads(line) for line in LINES]


def call(cls, target, signature, args):
    name, descriptor = signature.removeprefix("static ").split("(")
    function = find_variant(cls, name, "(" + descriptor)
    if name == "<init>":
        return (function or cls)(*args)
    receiver = [] if signature.startswith("static ") else [target]
    return (function or getattr(cls, name))(*receiver, *args)


def plain(result):
    if isinstance(result, bytearray):
        return signed_bytes(result)
    if isinstance(result, util.Enumeration):
        return list(result)
    return join_surrogates(str(result)) if isinstance(result, lang.Object | str) else result


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["class"].split(".")[-1])
def test_results_match_the_jdk(case):
    _, package, name = case["class"].split(".")
    cls, target = getattr({"lang": lang, "util": util}[package], name), None
    for signature, args, expected in case["calls"]:
        if signature.startswith("<init>"):
            target = call(cls, None, signature, args)
        elif isinstance(expected, dict):
            with pytest.raises(getattr(errors, expected["throws"])):
                call(cls, target, signature, args)
        else:
            # repr tells 0.0 from -0.0, 0 and False, and matches NaN.
            actual = plain(call(cls, target, signature, args))
            assert repr(actual) == repr(expected), (signature, args)
