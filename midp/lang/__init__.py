"""`java.lang`: objects, strings, numbers, threads and exceptions, with helpers for porting.

Python has no keyword or operator for some things that Java does, so this package adds
`synchronized`, functions such as `i32`, `f32` and `idiv` for Java's arithmetic, and others for its
arrays, casts, constructors and static initialisers. `import *` leaves out `cast`, so as not to hide
that of `typing`.
"""

# `Object`, `Class` and the exceptions are defined in `midp.base`, because the layers below this one
# need them too. Each of the other classes has a module here.

from midp.base.errors import (
    ArithmeticException,
    ArrayIndexOutOfBoundsException,
    ArrayStoreException,
    ClassCastException,
    ClassNotFoundException,
    ConnectionNotFoundException,
    Error,
    IllegalAccessException,
    IllegalArgumentException,
    IllegalMonitorStateException,
    IllegalStateException,
    IllegalThreadStateException,
    IndexOutOfBoundsException,
    InstantiationException,
    InterruptedException,
    NegativeArraySizeException,
    NoClassDefFoundError,
    NullPointerException,
    NumberFormatException,
    OutOfMemoryError,
    RuntimeException,
    SecurityException,
    StackOverflowError,
    StringIndexOutOfBoundsException,
    Throwable,
    VirtualMachineError,
)
from midp.base.errors import Exception as Exception
from midp.base.ints import i8, i16, i32, i64, idiv, irem, ushr
from midp.base.objects import Class, Object, interface
from midp.io.floats import f32
from midp.lang.arithmetic import fdiv, frem, to_int, to_long, ushr64
from midp.lang.arrays import array_of, new_array, signed_bytes, signed_view
from midp.lang.boolean import Boolean
from midp.lang.character import Character
from midp.lang.classes import constructor, java_class
from midp.lang.empty_catch import ignoring
from midp.lang.floating import Double, Float
from midp.lang.integers import Byte, Integer, Long, Short
from midp.lang.lazy_statics import LazyStatics, initialize
from midp.lang.math import Math
from midp.lang.references import as_object, same_object
from midp.lang.references import cast as cast
from midp.lang.string import String
from midp.lang.string_buffer import StringBuffer
from midp.lang.sync import synchronized
from midp.lang.system import Runtime, System, getResourceAsStream
from midp.lang.thread import Runnable, Thread

# Exception and cast are left out, so that `import *` does not hide Python's own.
__all__ = [
    "ArithmeticException",
    "ArrayIndexOutOfBoundsException",
    "ArrayStoreException",
    "Boolean",
    "Byte",
    "Character",
    "Class",
    "ClassCastException",
    "ClassNotFoundException",
    "ConnectionNotFoundException",
    "Double",
    "Error",
    "Float",
    "IllegalAccessException",
    "IllegalArgumentException",
    "IllegalMonitorStateException",
    "IllegalStateException",
    "IllegalThreadStateException",
    "IndexOutOfBoundsException",
    "InstantiationException",
    "Integer",
    "InterruptedException",
    "LazyStatics",
    "Long",
    "Math",
    "NegativeArraySizeException",
    "NoClassDefFoundError",
    "NullPointerException",
    "NumberFormatException",
    "Object",
    "OutOfMemoryError",
    "Runnable",
    "Runtime",
    "RuntimeException",
    "SecurityException",
    "Short",
    "StackOverflowError",
    "String",
    "StringBuffer",
    "StringIndexOutOfBoundsException",
    "System",
    "Thread",
    "Throwable",
    "VirtualMachineError",
    "array_of",
    "as_object",
    "constructor",
    "f32",
    "fdiv",
    "frem",
    "getResourceAsStream",
    "i8",
    "i16",
    "i32",
    "i64",
    "idiv",
    "ignoring",
    "initialize",
    "interface",
    "irem",
    "java_class",
    "new_array",
    "same_object",
    "signed_bytes",
    "signed_view",
    "synchronized",
    "to_int",
    "to_long",
    "ushr",
    "ushr64",
]
