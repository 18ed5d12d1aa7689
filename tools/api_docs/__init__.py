"""Makes the API reference in docs/api from the docstrings.

Griffe reads the source and parses the docstrings, and griffe2md's templates turn those into
Markdown. The templates here choose what goes on a page, and replace griffe2md's of the same name.
"""

import pkgutil
import re
from collections.abc import Iterator
from pathlib import Path

import griffe
import griffe2md
import jinja2

from emulator.jvm.api import WHOLE_API
from midp.base.api_packages import java_package_of
from tools import public_api

FOLDER = public_api.ROOT / "docs" / "api"
_LINE_LENGTH = 96


def pages() -> dict[str, str]:
    """The text of each page, by its file name."""
    environment = griffe2md.prepare_env()
    assert environment.loader is not None
    ours = jinja2.FileSystemLoader(Path(__file__).parent)
    environment.loader = jinja2.ChoiceLoader([ours, environment.loader])
    environment.globals.update(
        api=public_api,
        config=griffe2md.default_config,
        signatures=_signatures,
        declaration=_declaration,
        can_construct=_can_construct,
        links_to_bases=_links_to_bases,
    )
    texts = {"README.md": environment.get_template("index.md.jinja").render()}
    for name in public_api.MODULES:
        texts[f"{name}.md"] = environment.get_template("page.md.jinja").render(name=name)
    return {file: re.sub(r"\n{3,}", "\n\n", text).strip() + "\n" for file, text in texts.items()}


def _signatures(function: griffe.Function, name: str) -> Iterator[str]:
    """A line for each overload, or a line for each parameter of one that is too long."""
    for form in function.overloads or [function]:
        parameters = list(_parameters(form))
        result = "" if function.name == "__init__" else f" -> {form.returns}"
        line = f"{name}({', '.join(parameters)}){result}"
        if len(line) > _LINE_LENGTH:
            line = "\n".join([f"{name}(", *(f"    {each}," for each in parameters), f"){result}"])
        # A name such as `_Date` stands in for a class that its module cannot import.
        yield re.sub(r"\b_(?=[A-Z])", "", line.replace("MaybeNone", "None"))


def _parameters(function: griffe.Function) -> Iterator[str]:
    kinds = griffe.ParameterKind
    starred = False
    for parameter in function.parameters:
        if parameter.kind is kinds.keyword_only and not starred:
            yield "*"
        starred |= parameter.kind in (kinds.keyword_only, kinds.var_positional)
        stars = {kinds.var_positional: "*", kinds.var_keyword: "**"}.get(parameter.kind, "")
        default = f" = {parameter.default}" if parameter.default and not stars else ""
        if parameter.name not in ("self", "cls"):
            yield f"{stars}{parameter.name}: {parameter.annotation}{default}"


def _declaration(field: griffe.Attribute) -> str:
    """A field with its type, or a constant with its value if that is a number or a string."""
    if not field.name.isupper() and field.name != "NaN":
        return f"{field.name}: {field.annotation}" if field.annotation else field.name
    # The source often takes the value from a private module, which would tell the reader nothing.
    value = pkgutil.resolve_name(field.path)
    if not isinstance(value, int | float | str):
        return f"{field.name}: {type(value).__name__}"
    is_literal = isinstance(field.value, str)  # Then keep it as written, such as in hexadecimal.
    return f"{field.name} = {field.value if is_literal else repr(value)}"


def _can_construct(cls: griffe.Class) -> bool:
    """False for a class such as `Image`, to which Java gives no public constructor."""
    package = java_package_of(cls.module.path) or ""
    listed = WHOLE_API.describe(f"{package}.{cls.name}".replace(".", "/"))
    return listed is None or any(name == "<init>" for name, _ in listed.methods)


def _links_to_bases(cls: griffe.Class) -> list[str]:
    """Markdown links to the nearest public classes and interfaces that a class extends."""
    homes = {each.path: name for name in public_api.MODULES for each in public_api.exports(name)}
    public = [base for base in cls.mro() if base.path in homes]
    inherited = {above.path for base in public for above in base.mro()}
    nearest = [base for base in public if base.path not in inherited]
    return [f"[{base.name}]({homes[base.path]}.md#{base.name.lower()})" for base in nearest]
