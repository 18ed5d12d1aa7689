"""The top of the `midp` command: it runs a subcommand, and turns errors into exit statuses."""

import gc
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import click

from emulator.cli.compare import compare_command
from emulator.cli.devices import devices_command
from emulator.cli.info import info_command
from emulator.cli.new import new_command
from emulator.cli.options import Options, shared_options
from emulator.cli.pack import pack_command
from emulator.cli.port import port_command
from emulator.cli.run import run_command, run_with
from emulator.cli.saves import saves_command
from emulator.cli.shutdown import exit_process
from emulator.cli.status import BAD_INPUT, INTERRUPTED, RAN
from emulator.errors import BadInput
from emulator.host.std_streams import allow_any_text
from emulator.suite.finder import samples
from midp.base.terminal import printable_lines


class _RunsByDefault(click.Group):
    """A group for which `midp TARGET` means `midp run TARGET`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with suppress(click.UsageError):
            found = run_command.make_parser(click.Context(run_command)).parse_args(list(args))[0]
            target = found.get("target")
            if isinstance(target, str) and target not in self.commands and _names_a_program(target):
                args = ["run", *args]
        return super().parse_args(ctx, args)


def _names_a_program(word: str) -> bool:
    """Whether a word is a path or a sample's name, as opposed to a misspelt command."""
    return not word.isalpha() or os.path.exists(word) or word in samples()


@click.group(
    cls=_RunsByDefault,
    invoke_without_command=True,
    subcommand_metavar="[FILE | FOLDER | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pymidp")
@shared_options
@click.pass_context
def midp(context: click.Context, /, **given: Any) -> int:
    """Run MIDlets on an emulated phone.

    With no command, show the library of your games. `midp FILE` runs one, and `midp FOLDER` adds a
    folder of them.
    """
    options = Options(**given)
    if context.invoked_subcommand is None:
        return run_with(options)
    if options != Options():
        raise BadInput(f"options go after the command: midp {context.invoked_subcommand} ...")
    return RAN


midp.add_command(run_command)
midp.add_command(compare_command)
midp.add_command(devices_command)
midp.add_command(info_command)
midp.add_command(new_command)
midp.add_command(pack_command)
midp.add_command(port_command)
midp.add_command(saves_command)


def execute(arguments: Sequence[str] | None = None) -> int:
    """Carry out a command line, and return its exit status."""
    try:
        return int(midp.main(arguments, "midp", standalone_mode=False) or RAN)
    except (BadInput, click.ClickException) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else error
        click.echo(printable_lines(f"midp: {message}"), err=True)
        return BAD_INPUT
    except click.Abort:
        return INTERRUPTED


def main() -> None:
    """Carry out the process's own command line, and exit."""
    _execute_and_exit(None)


def run(target: str | os.PathLike[str], *options: str) -> None:
    """Do `midp run TARGET` and exit, for `emulator.run`. The default options are the process's."""
    _execute_and_exit(["run", str(target), *(options or sys.argv[1:])])


def _execute_and_exit(arguments: Sequence[str] | None) -> None:
    allow_any_text()
    gc.freeze()  # What was imported is never garbage, so the collector can skip it.
    gc.enable()  # __main__.py turned it off for the imports.
    threads = threading.enumerate()
    exit_process(execute(arguments), threads)
