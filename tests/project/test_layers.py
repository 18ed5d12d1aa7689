"""Imports follow the layers of docs/architecture.md."""

import ast
import graphlib
import re
import subprocess
import sys
from collections import Counter

from tests.paths import ROOT

LAYERS = [
    ["midp.base"],
    ["midp.runtime", "midp.raster"],
    ["midp.raster3d"],
    ["midp.io", "midp.lang", "midp.util", "midp.pki"],
    ["midp.lcdui"],
    ["midp.midlet", "midp.rms", "midp.media"],
    [
        "midp.lg",
        "midp.m3g",
        "midp.messaging",
        "midp.micro3d",
        "midp.nokia",
        "midp.samsung",
        "midp.siemens",
    ],
    ["emulator.errors", "emulator.host"],
    ["emulator.inputs", "emulator.devices"],
    ["emulator.jvm"],
    ["emulator.suite"],
    ["emulator.backends", "emulator.checkpoint", "emulator.guess"],
    ["emulator.replay"],
    ["emulator.library", "emulator.saves"],
    ["emulator.handset"],
    ["emulator.compare", "emulator.port"],
    ["emulator.capture", "emulator.launcher", "emulator.pack", "emulator.pytest_plugin"],
    ["emulator.window"],
    ["emulator.cli"],
]
# The order of the folders inside a layer. The rest of the layer's modules come last.
INNER_LAYERS = {
    "emulator.jvm": [
        ["classfile"],
        ["api", "extras", "class_path", "hierarchy"],
        ["ir"],
        ["runtime"],
        ["link"],
        ["lift"],
        ["emit"],
    ],
    "emulator.port": [["java"], ["analysis"], ["python"]],
    "emulator.window": [["skin"], ["input"], ["panels"]],
}
ENTRY_POINTS = {"midp", "emulator", "emulator.__main__"}
MAY_IMPORT_LATE = {"getGraphics", "getResourceAsStream"}


def sources(*packages):
    for package in packages:
        for path in sorted((ROOT / package).rglob("*.py")):
            name = ".".join(path.relative_to(ROOT).with_suffix("").parts)
            yield name.removesuffix(".__init__"), ast.parse(path.read_bytes())


MODULES = dict(sources("midp", "emulator"))


def imports(node, function=None):
    """Each module imported at run time, with the function that imports it."""
    if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from ((alias.name, function) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and not node.level:
        for alias in node.names:
            whole = f"{node.module}.{alias.name}"
            yield (whole if whole in MODULES else node.module), function
    for child in ast.iter_child_nodes(node):
        yield from imports(child, node.name if isinstance(node, ast.FunctionDef) else function)


def row_of(module, rows, prefix=""):
    """The number of the row that holds a module, or one past the last."""
    inside = (any(f"{module}.".startswith(f"{prefix}{name}.") for name in row) for row in rows)
    return [*inside, True].index(True)


def layer(module):
    outer = ".".join(module.split(".")[:2])
    return row_of(module, LAYERS), row_of(module, INNER_LAYERS.get(outer, []), f"{outer}.")


GRAPH = {
    module: {name for name, function in imports(tree) if name in MODULES and function is None}
    for module, tree in MODULES.items()
}


def test_no_module_imports_from_a_layer_above_its_own():
    assert not [
        (module, name)
        for module, tree in MODULES.items()
        for name, function in imports(tree)
        if name in MODULES and layer(name) > layer(module) and function not in MAY_IMPORT_LATE
        if not module.startswith("emulator.cli.templates")
    ]


def test_every_folder_has_a_row_and_the_manual_has_the_same_rows():
    assert {module for module in MODULES if layer(module)[0] == len(LAYERS)} == ENTRY_POINTS
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    cells = re.findall(r"(?m)^\| (`(?:midp|emulator)\..*?) \|", page)
    assert [sorted(re.findall(r"`(.*?)`", cell)) for cell in cells] == list(map(sorted, LAYERS))


def test_no_two_classes_have_one_name():
    # The templates are a user's project, and a leading underscore keeps a name to its module.
    # Siemens gave its classes the names of MIDP's, and of each other.
    apart = (".templates", "midp.siemens")
    ours = {name: tree for name, tree in MODULES.items() if not any(x in name for x in apart)}
    classes = (node for tree in ours.values() for node in tree.body)
    names = Counter(node.name for node in classes if isinstance(node, ast.ClassDef))
    repeated = {name for name, count in names.items() if count > 1 and name[0] != "_"}
    assert repeated == {"Graphics3D", "Light", "Vibration"}  # Two APIs have each, by Java's names.


def test_there_are_no_import_cycles():
    assert len(list(graphlib.TopologicalSorter(GRAPH).static_order())) == len(MODULES)


def test_only_two_methods_of_the_api_import_late():
    assert not [
        (module, function)
        for module, tree in sources("midp")
        for name, function in imports(tree)
        if name in MODULES and function and function not in MAY_IMPORT_LATE
    ]


def test_the_api_keeps_to_itself_and_off_the_hosts_clock():
    banned = {"emulator", "skins", "sample_midlets", "time", "threading", "pygame"}
    assert not [
        (module, name)
        for module, tree in sources("midp", "sample_midlets")
        for name, _ in imports(tree)
        if name.split(".")[0]
        in banned - ({"pygame"} if module.startswith("midp.raster") else set())
    ]


def test_samples_use_only_the_public_api():
    inner = ("midp.base", "midp.runtime", "midp.raster", "midp.lcdui._system")
    assert not [
        (module, name)
        for module, tree in sources("sample_midlets")
        for name, _ in imports(tree)
        if name.startswith(inner)
    ]


def test_importing_prints_nothing_opens_nothing_and_loads_no_more_than_it_needs():
    code = (
        "import sys, emulator; assert 'pygame' not in sys.modules\n"
        "import emulator.cli.main, midp.lcdui.game, midp.media, midp.rms, midp.nokia.ui, pygame\n"
        "assert not pygame.display.get_init() and not pygame.mixer.get_init()\n"
    )
    environment = {"PATH": "", "SYSTEMROOT": "C:\\Windows"}
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, env=environment)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
