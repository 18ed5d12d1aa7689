"""Builds the Java fixtures of tests/emulator/jvm: `python -m tools.jvm.build`.

`build` gathers the sources. Some are files beside the tests, and the others are written by
`library`, `nesting`, `random_source` and `random_flow`. `toolchain` compiles them against `stubs`,
and runs them on a real JVM to record the expected output. `assembler` makes class files without a
compiler, and tests use it directly too.
"""
