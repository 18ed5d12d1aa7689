"""Replays the cases in vectors/, whose format README.md describes."""

import importlib
import json
import keyword
import struct
from pathlib import Path

from midp.base import errors

VECTORS = Path(__file__).parent / "vectors"

# README.md allows the blend cases this many steps of red, green and blue.
BLEND_ALLOWANCE = (2, 4, 2)


def load(name):
    """The cases of one file, named without its suffix."""
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").split("\n")
    return [json.loads(line) for line in lines if line]


def resolve(name):
    """A class, from the public package that holds it."""
    package, _, cls = name.removeprefix("java.").rpartition(".")
    return getattr(importlib.import_module(f"midp.{package}"), cls)


def member(owner, name):
    return getattr(owner, f"{name}_" if keyword.iskeyword(name) else name)


def utf16(text):
    return text.encode("utf-16-be", "surrogatepass")


def channels(pixel):
    return pixel >> 11, pixel >> 5 & 63, pixel & 31


def run(case, kind=None):
    """Run a case, and fail at its first wrong step. `kind` is a subclass of `Replay` to use."""
    replay = (kind or Replay)(case["id"])
    for number, step in enumerate(case["steps"], 1):
        try:
            replay.step(step)
        except Exception as error:
            shown = {key: value for key, value in step.items() if key not in ("rows", "palette")}
            error.add_note(f"{case['id']}, step {number}: {json.dumps(shown)[:400]}")
            raise


class Replay:
    def __init__(self, case_id):
        self.names = {}
        self.allowance = BLEND_ALLOWANCE if case_id.startswith("images-blend-") else (0, 0, 0)

    def step(self, step):
        if "pixels" in step:
            self.check_pixels(self.names[step["pixels"]], step["palette"], step["rows"])
        elif "array" in step:
            actual = list(self.names[step["array"]])
            assert actual == step["equals"], f"expected {step['equals']}, got {actual}"
        else:
            self.call(step)

    def call(self, step):
        if "new" in step:
            target = resolve(step["new"])
        elif "static" in step:
            target = self.static(step["static"])
        else:
            target = member(self.names[step["on"]], step["call"])
        args = [self.value(arg) for arg in step.get("args", [])]
        try:
            result = target(*args)
        except errors.Throwable as error:
            if step.get("throws") in [cls.__name__ for cls in type(error).__mro__]:
                return
            raise
        assert "throws" not in step, f"expected {step['throws']}, but it returned {result!r}"
        if "as" in step:
            self.names[step["as"]] = result
        if "returns" in step:
            expected = step["returns"]
            assert self.matches(expected, result), f"expected {expected!r}, got {result!r}"

    def static(self, name):
        cls, _, field = name.rpartition(".")
        return member(resolve(cls), field)

    def value(self, value):
        if not isinstance(value, dict):
            return value
        kind = next(key for key in value if key != "as")
        result = self.decode(kind, value[kind])
        if "as" in value:
            self.names[value["as"]] = result
        return result

    def decode(self, kind, content):
        match kind:
            case "ref":
                return self.names[content]
            case "constant":
                return self.static(content)
            case "long":
                return int(content)
            case "char":
                return content
            case "float" | "double":
                return struct.unpack(f">{kind[0]}", bytes.fromhex(content))[0]
            case "bytes":
                return bytearray.fromhex(content)
            case "ints" | "bools" | "chars" | "strings" | "images" | "items":
                return [self.value(element) for element in content]
        raise ValueError(f"unknown kind of value: {kind}")

    def matches(self, expected, actual):
        if isinstance(expected, str):
            return isinstance(actual, str) and utf16(actual) == utf16(expected)
        if not isinstance(expected, dict):
            return type(actual) is type(expected) and actual == expected
        [(kind, content)] = expected.items()
        match kind:
            case "ref" | "constant":
                return actual is self.value(expected)
            case "float" | "double":
                # Widening is exact, so this also catches a float that kept a double's digits.
                bits = struct.Struct(">d").pack
                return type(actual) is float and bits(actual) == bits(self.value(expected))
            case "long" | "char" | "bytes":
                return self.matches(self.value(expected), actual)
        return (
            isinstance(actual, list)
            and len(actual) == len(content)
            and all(map(self.matches, content, actual))
        )

    def check_pixels(self, image, palette, rows):
        width, height = image.getWidth(), image.getHeight()
        assert (width, height) == (len(rows[0]), len(rows)), f"the image is {width}x{height}"
        pixels = struct.unpack(f"<{width * height}H", image._midp.raw())
        colours = {symbol: int(value, 16) for symbol, value in palette.items()}
        symbols = {value: symbol for symbol, value in colours.items()}
        lines, wrong = [], []
        for y, row in enumerate(rows):
            actual, marks = pixels[y * width : (y + 1) * width], ""
            for x, (symbol, pixel) in enumerate(zip(row, actual, strict=True)):
                close = self.close(colours[symbol], pixel)
                marks += "." if close else "X"
                if not close:
                    wrong.append(f"({x}, {y}) is {pixel:04X}, not {colours[symbol]:04X}")
            drawn = "".join(symbols.get(pixel, "?") for pixel in actual)
            lines.append((row, drawn, marks))
        if wrong:
            table = [("expected", "actual", "wrong"), *lines]
            picture = "\n".join("  ".join(c.ljust(max(width, 8)) for c in line) for line in table)
            raise AssertionError(f"{len(wrong)} wrong: {'; '.join(wrong[:3])}\n{picture}")

    def close(self, expected, actual):
        return expected == actual or all(
            abs(a - b) <= allowed
            for a, b, allowed in zip(
                channels(expected), channels(actual), self.allowance, strict=True
            )
        )
