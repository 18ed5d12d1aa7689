"""Runs a JAR by translating its bytecode to Python, one method at a time, when it is first called.

`machine.Machine` is the way in: it has one JAR's state on one phone. A method goes through these
stages:

1. Read. `class_path` has `classfile` parse a class when something first names it. `hierarchy`
   resolves supertypes and members, among the JAR's classes and those that `api` describes.
2. Link. `link.loader` makes a Python class for the Java class. Each method starts as a stub.
3. First call. The stub has `emit.translator` do the next three stages, and replaces itself.
4. Lift. `lift` turns the bytecode into basic blocks of Python statements, as defined in `ir`.
5. Structure. `emit.structure` arranges the blocks into nested loops, ifs and trys.
6. Compile. `emit.writer` writes the source, and `link.namespace` compiles it.
7. Run. The function calls the helpers in `runtime`. Its calls into `midp` were written by
   `link.bridge`, and `link.overrides` lets `midp` call back, as it does for `paint`.

Imports go one way. Each of these may import only those before it: `classfile`; `extras`, `api`,
`class_path` and `hierarchy`; `ir`; `runtime`; `link`; `lift`; `emit`; `machine`; `inspection`.

`midp info --python CLASS game.jar` prints translations. For example,

    void move(int dx) { x += dx; if (x > limit) Sounds.play("bump"); }

becomes

    def M7(a0, i1):
        a0.f2 = (t if (t := (a0.f2 + i1)) <= 1073741823 and t >= -1073741823 else wrap_I(t))
        if a0.f2 <= S4:
            return
        M5(K6)
        return

No name from a class file appears in that source (`link.namespace` says why). These do:

    a0 i1 j2 f3 d4  A local variable: its kind, then its slot. In an instance method, a0 is `this`.
    .f2  .m3        An instance field, and a virtual method.
    S4  M5          A static field, and a method that is called directly.
    K6              A constant: a string, a class, a type test, a function of the API.
    R8              True once a class is initialised.
    s0 s1           The operand stack where blocks meet. A handler finds its exception in s0.
    t1 t2  t        Temporaries. `t` lasts for one expression.
    h0 h1           A reference that is held during a call, named for the memory limit to find.
    ticks           The scheduler's count of loop turns, which tells when to `preempt()`.
    left            In its place at the `real` pace, the nanoseconds left of the time slice.
    case  go  at    The arm of a large switch, a jump out of several loops, and the next block of a
                    dispatch loop.

Other lower-case names are helpers from `runtime`, which `Machine` puts among the globals.

Three ways of writing a type recur. A class's name has slashes, as in `java/lang/String`. A
descriptor is the class file's notation, such as `[I` or `(I)V`. A kind is how the operand stack
holds a value: I (int, and anything smaller), J (long), F (float), D (double) or A (a reference). A
`pc` is an offset in a method's bytecode.
"""
