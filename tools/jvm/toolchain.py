"""Compiles programs with `ecj` or `javac`, and runs them on a real JVM."""

import io
import re
import shutil
import struct
import subprocess
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.jvm.assembler import assemble
from tools.jvm.stubs import stubs

# A MIDlet class for a real JVM, whose `main` starts the class that it is given.
_HOST = """
.class public,abstract javax/microedition/midlet/MIDlet java/lang/Object
.method protected <init> ()V
  aload_0 | invokespecial java/lang/Object <init> ()V | return
.method protected,abstract startApp ()V
.method public notifyDestroyed ()V
  iconst_0 | invokestatic java/lang/System exit (I)V | return
.method public,static main ([Ljava/lang/String;)V
  aload_0 | iconst_0 | aaload
  invokestatic java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class;
  invokevirtual java/lang/Class newInstance ()Ljava/lang/Object;
  checkcast javax/microedition/midlet/MIDlet
  invokevirtual javax/microedition/midlet/MIDlet startApp ()V | return
"""
_JAVA_OPTIONS = ("-Xint", "-Xmx64m", "-Duser.timezone=GMT", "-Dfile.encoding=ISO-8859-1")


def is_installed() -> bool:
    return bool(shutil.which("ecj") and shutil.which("java"))


def pack(files: Mapping[str, bytes]) -> bytes:
    """A JAR whose bytes depend only on its files."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as jar:
        for name, content in sorted(files.items()):
            jar.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def manifest(name: str, midlets: Iterable[str]) -> dict[str, bytes]:
    lines = [f"MIDlet-Name: {name}", "MIDlet-Vendor: pymidp", "MIDlet-Version: 1.0"]
    lines += [f"MIDlet-{n}: {each}, , {each}" for n, each in enumerate(midlets, 1)]
    return {"META-INF/MANIFEST.MF": "".join(f"{line}\r\n" for line in lines).encode()}


def build(sources: Mapping[str, str]) -> dict[str, bytes]:
    """Compile .java files and assemble .j files, to the class versions that phones took."""
    assembled = assemble("\n".join(text for name, text in sources.items() if name.endswith(".j")))
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "api.jar").write_bytes(pack(stubs() | assembled))
        java = [each for each in sources if each.endswith(".java")]
        for each in java:
            (folder / each).parent.mkdir(parents=True, exist_ok=True)
            (folder / each).write_text(sources[each], "utf-8")
        options = ("-source", "1.3", "-target", "1.1", "-nowarn", "-preserveAllLocals")
        paths = ("-encoding", "UTF-8", "-bootclasspath", "api.jar", "-cp", ".", "-d", "out")
        _run(folder, "ecj", *options, *paths, *java)
        out = folder / "out"
        made = {each.relative_to(out).as_posix(): each for each in out.rglob("*.class")}
        return assembled | {name: _obfuscate(path.read_bytes()) for name, path in made.items()}


def build_with_javac(sources: Mapping[str, str]) -> dict[str, bytes]:
    """Compile with today's `javac` against its own `java.*`, as a user would."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "api.jar").write_bytes(pack(stubs()))
        for each, text in sources.items():
            (folder / each).write_text(text, "utf-8")
        _run(folder, "javac", "--release", "8", "-cp", "api.jar", "-d", ".", *sources)
        return {each.name: each.read_bytes() for each in folder.glob("*.class")}


def output_on_java(jar: bytes, program: str) -> str:
    """Run the MIDlet class `program` on a real JVM, and return what it prints."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "program.jar").write_bytes(jar)
        for path, data in assemble(_HOST).items():
            (folder / path).parent.mkdir(parents=True)
            (folder / path).write_bytes(data)
        host = "javax.microedition.midlet.MIDlet"
        return _run(folder, "java", *_JAVA_OPTIONS, "-cp", ".:program.jar", host, program)


def _obfuscate(data: bytes) -> bytes:
    """Cut `a_as_1` down to `a`, which gives members the clashing names that obfuscators do."""

    def cut(match: re.Match[bytes]) -> bytes:
        return b"\1" + struct.pack(">H", len(match[1])) + match[1]

    return re.sub(rb"\x01\x00[\x06-\x1f]([A-Za-z_]+)_as_\d", cut, data)


def _run(folder: Path, *command: str) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="latin-1", timeout=600)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{done.stdout[-2000:]}{done.stderr[:6000]}")
    return done.stdout
