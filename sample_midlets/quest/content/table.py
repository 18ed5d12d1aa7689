"""Every data file is lines of cells. A cell knows its place, so that any mistake can name it."""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass

from midp.lang import getResourceAsStream

NOTHING = "-"


class DataError(Exception):
    """A mistake in a data file."""


@dataclass(frozen=True)
class Cell:
    text: str
    file: str
    line: int
    column: int

    def error(self, problem: str) -> DataError:
        return DataError(f"{self.file}, line {self.line}, cell {self.column}: {problem}")

    def split(self, separator: str) -> list["Cell"]:
        return [
            Cell(part, self.file, self.line, self.column) for part in self.text.split(separator)
        ]

    def number(self, least: int = 0, most: int = 9999) -> int:
        if not re.fullmatch("[0-9]{1,9}", self.text) or not least <= int(self.text) <= most:
            raise self.error(f"'{self.text}' must be a number from {least} to {most}")
        return int(self.text)

    def one_of(self, choices: Iterable[str]) -> str:
        if self.text not in choices:
            raise self.error(f"'{self.text}' must be one of: {', '.join(choices)}")
        return self.text


Row = list[Cell]


def read_lines(file: str, named_by: Cell | None = None) -> list[tuple[int, str]]:
    """The lines that are neither blank nor comments, with their numbers."""
    stream = getResourceAsStream(f"/{file}")
    if stream is None:
        problem = f"there is no file {file}"
        raise named_by.error(problem) if named_by else DataError(problem)
    with stream:
        data = bytearray(stream.available())
        stream.read(data)
    try:
        lines = data.decode("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataError(f"{file}, line {line}: the file must be saved as UTF-8") from None
    numbered = enumerate(map(str.strip, lines), 1)
    return [(number, line) for number, line in numbered if line and not line.startswith("#")]


def read_rows(file: str, named_by: Cell | None = None) -> list[Row]:
    return [
        [Cell(text, file, number, column) for column, text in enumerate(line.split(), 1)]
        for number, line in read_lines(file, named_by)
    ]


def expect(row: Row, usage: str) -> Row:
    """Checks how many cells follow the first. In `usage`, `x?` is optional and `x...` repeats."""
    words = usage.split()
    least = sum(not word.endswith("?") for word in words)
    too_many = len(row) - 1 > len(words) and not usage.endswith("...")
    if too_many or len(row) - 1 < least:
        cell = row[len(words) + 1] if too_many else row[-1]
        raise cell.error(f"'{row[0].text}' takes {usage or 'nothing more'}")
    return row[1:]


def read_table(file: str, usage: str) -> list[Row]:
    """Rows that each start with a name of their own."""
    rows: dict[str, Row] = {}
    for row in read_rows(file):
        expect(row, usage)
        if rows.setdefault(row[0].text, row) is not row:
            raise row[0].error(f"'{row[0].text}' is defined twice")
    return list(rows.values())


def read_fields(
    file: str, rows: list[Row], usages: Mapping[str, str], optional: Container[str] = ()
) -> dict[str, Row]:
    """Rows of the form `field value...`, by field."""
    fields: dict[str, Row] = {}
    for row in rows:
        name = row[0].one_of(usages)
        if name in fields:
            raise row[0].error(f"'{name}' is given twice")
        fields[name] = expect(row, usages[name])
    for name, usage in usages.items():
        if name not in fields and name not in optional:
            raise DataError(f"{file}: the line '{name} {usage}' is missing")
    return fields
