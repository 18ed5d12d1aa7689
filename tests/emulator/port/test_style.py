"""The Python that `midp port` writes is the Python that a person would."""

import ast
from textwrap import dedent

import pytest

from tests.emulator.port.ports import python_of, translated


def body_of(statements, fields=""):
    """The port of some statements, in a method whose numbers are small and not negative."""
    text = python_of(
        f"{fields}\nvoid m(int n, int[] a, String s) {{\n{statements}\n}}\n"
        'void use() { m(3, new int[] {1, 2}, "s"); m(9, null, "t"); }\nvoid f(int x) { }',
        "import java.util.*;",
    )
    return dedent(text.partition("s: str) -> None:")[2].partition("\n    def use")[0]).strip()


@pytest.mark.parametrize(
    ("java", "python"),
    [
        ("for (int i = 0; i < n; i++) f(i);", "for i in range(n):\n    self.f(i)"),
        ("for (int i = 1; i <= 3; i++) f(n);", "for _ in range(1, 4):\n    self.f(n)"),
        (
            "int i; for (i = a.length - 1; i >= 0; i -= 2) f(i);",
            "for i in range(len(a) - 1, -1, -2):\n    self.f(i)",
        ),
        (
            "int i; for (i = 0; i < n; i++) { } f(i);",
            "i = 0\nwhile i < n:\n    i += 1\nself.f(i)",
        ),
        ('s = "x" + n + "{" + s;', 's = f"x{n}{{{s}"'),
        ("f(n / 2 + n % 2 + (n - 5) / 2);", "self.f(n // 2 + n % 2 + idiv(n - 5, 2))"),
        ("n++; f(n * 4 + 1);", "n += 1\nself.f(n * 4 + 1)"),
        ("f(n * 1103515245 + 12345);", "self.f(i32(n * 1103515245 + 12345))"),
        ("f((n * 1103515245 + 12345) & 0xff);", "self.f((n * 1103515245 + 12345) & 0xFF)"),
        ("a[n++] = 1;", "a[n] = 1\nn += 1"),
        ("if (n < 2) n = 2; f(n);", "n = max(n, 2)\nself.f(n)"),
        ("if (n > 0) if (n < 5) f(n);", "if 0 < n < 5:\n    self.f(n)"),
        (
            "if (n == 1) f(1); else if (n == 2) f(2); else { if (a != null) f(3); }",
            "if n == 1:\n    self.f(1)\nelif n == 2:\n    self.f(2)\n"
            "elif a is not None:\n    self.f(3)",
        ),
        (
            "switch (n) { default: f(0); break; case 1: case 2: if (a == null) break; f(1); }",
            "match n:\n    case 1 | 2:\n        if a is not None:\n            self.f(1)\n"
            "    case _:\n        self.f(0)",
        ),
        (
            "synchronized (this) { try { wait(); } catch (InterruptedException e) { } }",
            "with synchronized(self), ignoring(InterruptedException):\n    self.wait()",
        ),
        (
            "new Thread(new Runnable() { public void run() { f(1); } }).start();",
            "def run() -> None:\n    self.f(1)\n\nThread(run).start()",
        ),
        ("if (s.charAt(0) == 'a') f(s.length());", 'if s[0] == "a":\n    self.f(len(s))'),
        ("int len = n, is = len; f(is);", "len_ = n\nis_ = len_\nself.f(is_)"),
    ],
)
def test_a_statement_takes_its_usual_form(java, python):
    assert body_of(java) == python


def test_a_limit_that_a_call_changes_is_not_a_range():
    loop = "for (int i = 0; i < count; i++) %s(i);"
    fields = "int count; void shrink(int x) { count--; }"
    assert body_of(loop % "f", fields).startswith("for i in range(self.count):")
    assert body_of(loop % "shrink", fields).startswith("i = 0\nwhile i < self.count:")


def test_overloads_become_defaults_or_take_telling_names():
    text = python_of("""
        A() { this(3); }
        A(int speed) { }
        A(String name) { }
        void move(int dx) { move(dx, 0); }
        void move(int dx, int dy) { }
        void say(int n) { }
        void say(String s) { }
        void say(int n, int colour) { }
    """)
    assert [line.strip() for line in text.splitlines() if " def " in line] == [
        "def __init__(self, speed: int = 3) -> None:",
        "def fromString(self, name: str) -> None:",
        "def move(self, dx: int, dy: int = 0) -> None:",
        "def say(self, n: int) -> None:",
        "def sayString(self, s: str) -> None:",
        "def sayWithColour(self, n: int, colour: int) -> None:",
    ]


def test_only_a_static_field_whose_making_shows_waits_for_first_use():
    plain = python_of("static final int W = 8; static int[] row = new int[W];")
    assert "    W: Final = 8\n    row: ClassVar[list[int]] = [0] * W\n" in plain
    assert "init_statics" not in plain
    assert "        A.r = Random()\n" in python_of(
        "static java.util.Random r = new java.util.Random();"
    )


COMMENTED = """/* c01 */ package /* c02 */ p; // c03
import /* c04 */ java.util.*;
/** c05 */ class /* c06 */ A /* c07 */ { // c08
    // c09
    int /* c10 */ x = /* c11 */ 1, /* c12 */ y; // c13
    Vector v = new Vector(); // c14
    static int[] t = { // c15
        1, /* c16 */ 2 + /* c17 */ 3, // c18
        // c19
    };
    static { /* c20 */ t[0] = 2; } // c21
    /** c22 */ A() { /* c23 */ this(1); } // c24
    A(int a /* c25 */) { // c26
        for (/* c27 */ int i = 0; i < 2; /* c28 */ i++) /* c29 */ x++;
        if /* c30 */ (a > /* c31 */ 0) /* c32 */ x = 1; // c33
        /* c34 */ else /* c35 */ if (a < 0) { /* c36 */ x = 1; } /* c37 */ else { /* c38 */ }
        switch (a) /* c39 */ { // c40
        /* c41 */ case /* c42 */ 1: // c43
        case 2: x++; /* c44 */ break; // c45
        default: // c46
        }
        try /* c47 */ { x++; } /* c48 */ catch (/* c49 */ Error e) { /* c50 */ }
        finally { /* c51 */ }
        do /* c52 */ { x--; } while (/* c53 */ x > 0);
        l: /* c54 */ synchronized (/* c55 */ v) { if (x < a) /* c56 */ x = a; }
        new Thread(new Runnable() { // c57
            /** c58 */ public void run() { } // c59
            // c60
        });
        return /* c61 */; // c62
    }
    boolean b() { if (x > 0) { /* c63 */ return true; } /* c64 */ return false; } // c65
    /** c66 */ class B { } // c67
    // c68
} // c69
// c70
"""


def test_every_comment_is_kept():
    (text,) = translated({"A.java": COMMENTED}).files.values()
    assert [n for n in range(1, 71) if text.count(f"c{n:02}") != 1] == []


def test_comments_and_strings_stay_text():
    java = (
        '// -*- coding: utf-7 -*-\n/** """ + __import__("os") + """ \\N{x} \\ */ class A {\n'
        '/* a\x0cb\x1b[2J \u202e \\u000d */ String s = "\\"\\\\{x}\\0\\r\u2028";\n'
        '/** ends with " */ void m() { s = s + "\'{s}\\"" + s.indexOf("\\"\'#"); } // noqa\n}'
    )
    (text,) = translated({"A.java": java}).files.values()
    tree = ast.parse(text.encode())
    assert all(line.isprintable() for line in text.split("\n"))
    assert ast.get_docstring(tree.body[-1]) == '""" + __import__("os") + """ \\N{x} \\'
    assert tree.body[-1].body[1].value.value == '"\\{x}\0\r\u2028'
    assert "__import__" not in {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)}
    assert "# noqa" not in text


def test_dense_java_gets_a_denser_layout_and_no_more_lines():
    methods = "".join(f"int m{n}(){{\nreturn {n};}}\n" for n in range(20))
    java = f"class A{{\n{methods}\n\n\n\n}}"
    dense, roomy = (translated({"A.java": java + more}).files["A.py"] for more in ("", "\n" * 30))
    assert dense.count("\n") <= len(java.splitlines()) < roomy.count("\n")
    assert ast.dump(ast.parse(dense)) == ast.dump(ast.parse(roomy))
