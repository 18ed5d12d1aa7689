"""`midp info`."""

import click

from emulator.errors import BadInput
from emulator.jvm.descriptors import BadClass, printable
from emulator.jvm.survey import check_code, lacking, python_listing
from emulator.suite.finder import open_suite
from emulator.suite.jar import JarSuite


@click.command("info")
@click.argument("target")
@click.option("--python", "class_name", metavar="CLASS", help="Print this class's translation.")
@click.option("--encoding", metavar="NAME", help="Read a manifest that is not UTF-8, such as GBK.")
def info_command(target: str, class_name: str | None, encoding: str | None) -> None:
    """Print TARGET's attributes, and every API that a JAR uses and the phone lacks."""
    suite = open_suite(target, encoding=encoding)
    try:
        if class_name is not None:
            if not isinstance(suite, JarSuite):
                raise BadInput(f"--python translates a JAR's class, and {target} is not a JAR")
            _print_class(suite, class_name)
            return
        for name, value in suite.attributes.items():
            click.echo(printable(f"{name}: {value}"))
        if isinstance(suite, JarSuite):
            missing = lacking(suite.hierarchy)
            click.echo("\nUsed, but not on this phone:" if missing else "\nNo API is missing.")
            for each in missing:
                click.echo(f"  {each}")
            check_code(suite.hierarchy)
    except BadClass as error:
        raise BadInput(f"{suite.path} has a corrupt class: {error}") from None


def _print_class(suite: JarSuite, name: str) -> None:
    files = suite.hierarchy.files
    file = files.get(name.removesuffix(".class").replace(".", "/"))
    if file is None:
        known = printable(", ".join(sorted(files)).replace("/", "."))
        raise BadInput(f"{suite.path} has no class {name}; it has {known}")
    for text in python_listing(suite.hierarchy, file):
        click.echo(text)
