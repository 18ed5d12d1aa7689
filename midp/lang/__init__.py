"""`java.lang`: objects, strings, numbers, threads and exceptions, with helpers for porting.

Python has no keyword or operator for some things that Java does, so this package adds
`synchronized`, and the functions `i8`, `i16`, `i32`, `i64`, `f32`, `idiv`, `irem` and `ushr` for
Java's arithmetic.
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
from midp.base.objects import Class, Object
from midp.io.floats import f32
from midp.lang.boolean import Boolean
from midp.lang.character import Character
from midp.lang.floating import Double, Float
from midp.lang.integers import Byte, Integer, Long, Short
from midp.lang.math import Math
from midp.lang.string import String
from midp.lang.string_buffer import StringBuffer
from midp.lang.sync import synchronized
from midp.lang.system import Runtime, System, getResourceAsStream
from midp.lang.thread import Runnable, Thread

# Exception is left out, so that `import *` does not hide the built-in.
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
    "f32",
    "getResourceAsStream",
    "i8",
    "i16",
    "i32",
    "i64",
    "idiv",
    "irem",
    "synchronized",
    "ushr",
]
