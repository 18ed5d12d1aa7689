"""`make bench`. docs/performance.md explains the figures."""

import os
import platform
import shlex
from contextlib import closing
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.benchmarks import library, pace, samples, scaling, scenes, solids, start, states, window
from tests.benchmarks.desktop import Desktop

PARTS = {
    "scenes": scenes.measure,
    "3d": solids.measure,
    "pace": pace.measure,
    "start": start.measure,
    "samples": samples.measure,
    "state": states.measure,
    "scaling": scaling.measure,
    "library": library.measure,
    "window": window.measure,
}


class Bench:
    """What every part is given."""

    def __init__(self, folder, rounds, other, jars):
        self.folder, self.rounds, self.other, self.jars = folder, rounds, other, jars

    @cached_property
    def desktop(self):
        try:
            return Desktop(self.folder)
        except OSError as error:
            raise click.ClickException(f"this part needs Xvfb and libXtst: {error}") from None

    def close(self):
        if "desktop" in vars(self):
            self.desktop.close()


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", type=click.IntRange(1), default=5, help="How often to repeat each.")
@click.option("--other", default="", help="Another emulator's command, less the JAR at its end.")
@click.option(
    "--jar",
    "jars",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Time this JAR's start too, its speed at the real pace, and its states.",
)
def main(parts, rounds, other, jars):
    """Run PARTS, or all of them."""
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with (
        TemporaryDirectory() as folder,
        closing(Bench(Path(folder), rounds, shlex.split(other), jars)) as bench,
    ):
        for part in parts or PARTS:
            PARTS[part](bench)


if __name__ == "__main__":
    main()
