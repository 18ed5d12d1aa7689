"""`java.lang`, with helpers for Java's fixed-width arithmetic."""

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
