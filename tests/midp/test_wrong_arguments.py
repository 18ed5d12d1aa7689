"""An argument of the wrong type for `midp.lang`, `util`, `io` or `midlet` names the call."""

import inspect
import io as python_io
import re
from typing import get_overloads

import pytest

from midp import io, lang, util
from midp.io import ByteArrayInputStream, ByteArrayOutputStream, DataInputStream, DataOutputStream
from midp.lang import Class, Integer, String, System, Thread, Throwable, ref
from midp.midlet import MIDlet
from midp.util import Calendar, Date, Timer, TimeZone, Vector
from tests.midp.midlets import start


class Source(io.InputStream):
    def read(self):
        return 1


class Sink(io.OutputStream):
    def write(self, b): ...


def filled(vector):
    for each in "abc":
        vector.addElement(each)
    return vector


def source():
    return ByteArrayInputStream(bytes(16))


# How to get an instance of each class whose constructor cannot simply be given good arguments.
INSTANCES = {
    Class: lambda: Class.of(Vector),
    lang.StringBuffer: lambda: lang.StringBuffer("abc"),
    Vector: lambda: filled(Vector()),
    util.Stack: lambda: filled(util.Stack()),
    TimeZone: TimeZone.getDefault,
    io.InputStream: Source,
    io.OutputStream: Sink,
    io.Reader: lambda: io.InputStreamReader(source()),
    io.Writer: lambda: io.OutputStreamWriter(Sink()),
}

# A good argument, by the first of these words that its annotation has.
GOOD = {
    r"list\[str\]": lambda: list("abc"),
    r"list|Bytes|ByteBuffer": lambda: [1, 2, 3],
    "RunnableLike|Runnable": lambda: lambda: None,
    "InputStream|DataInput": lambda: DataInputStream(source()),
    "OutputStream": Sink,
    "TimeZone": TimeZone.getDefault,
    r"\bDate": Date,
    "Class": lambda: Class.of(Vector),
    r"\btype\b": lambda: Vector,
    "^T$": lambda: type("Shape", (), {}),
    r"\bstr\b": lambda: "1",
    "": lambda: 1,
}
GOOD_BY_NAME = {"enc": lambda: "UTF-8", "radix": lambda: 10, "src": list, "dst": lambda: ["a"] * 3}
WRONG = ["text", b"bytes", 7, 2.5, None, (1, "b"), [object()] * 3, {}, object(), len, Vector]


def good_arguments(parameters):
    def good(parameter):
        kind = next(words for words in GOOD if re.search(words, str(parameter.annotation)))
        return GOOD_BY_NAME.get(parameter.name, GOOD[kind])()

    return [good(each) for each in parameters]


def forms(function, static):
    """The parameters of each overload that has any, without the receiver."""
    for form in get_overloads(function) or [function]:
        parameters = list(inspect.signature(inspect.unwrap(form)).parameters.values())
        parameters = [each for each in parameters if each.kind is not each.KEYWORD_ONLY]
        if parameters := parameters if static else parameters[1:]:
            yield parameters


def is_swept(cls):
    """Exceptions take any message, interfaces have no code, and connections need a network."""
    return not (
        issubclass(cls, Throwable) or Class.of(cls).isInterface() or "connections" in cls.__module__
    )


def calls():
    """Each public function, constructor and method that takes arguments."""
    for module in (lang, ref, util, io):
        for name in module.__all__:
            item = getattr(module, name)
            if inspect.isfunction(item):
                yield from ((None, item, form) for form in forms(item, static=True))
            elif is_swept(item):
                yield from calls_of(item)
    yield from calls_of(MIDlet)


def calls_of(cls):
    for name, function in inspect.getmembers(cls, inspect.isfunction):
        inherited = cls is not lang.Object and function is getattr(lang.Object, name, None)
        constructs = name == ("__new__" if cls is String else "__init__")
        if constructs or not (name.startswith("_") or inherited):
            static = isinstance(inspect.getattr_static(cls, name), staticmethod) and not constructs
            yield from ((cls, function, form) for form in forms(function, static))


def instance(cls, midlet):
    if cls is MIDlet:
        return midlet
    if cls in INSTANCES:
        return INSTANCES[cls]()
    required = [] if cls.__init__ is object.__init__ else next(forms(cls.__init__, False))
    return cls(*good_arguments(each for each in required if each.default is each.empty))


def bound(cls, function, midlet):
    name = function.__name__
    if cls is None or name.startswith("__"):
        return cls or function
    static = isinstance(inspect.getattr_static(cls, name), staticmethod)
    return function if static else getattr(instance(cls, midlet), name)


def complaint(call, arguments):
    """The message of the error that a call raises, unless it is one that Java would raise too."""
    try:
        call(*arguments)
    except lang.ArrayStoreException as error:
        return None if call is System.arraycopy else error.getMessage()
    except Throwable:
        return None
    except Exception as error:
        return str(error) if type(error) is TypeError else repr(error)
    return None


CALLS = [
    pytest.param(cls, function, form, id=f"{cls and cls.__name__}.{function.__name__}/{len(form)}")
    for cls, function, form in calls()
]


@pytest.mark.parametrize(("cls", "function", "form"), CALLS)
def test_a_call_that_fails_for_a_wrong_type_is_named(phone, cls, function, form):
    midlet = start(phone)
    assert complaint(bound(cls, function, midlet), good_arguments(form)) is None
    name = function.__name__
    if name.startswith("__"):  # A constructor goes by the name of its class, or of a base.
        name = "|".join(each.__name__ for each in cls.__mro__ if each.__name__[0].isupper())
    names_the_call = re.compile(rf"(\w+\.)?({name})(\(.*\): \w+.* must be |: | takes )")
    for at in range(len(form)):
        for wrong in WRONG:
            arguments = good_arguments(form)
            arguments[at] = list(wrong) if isinstance(wrong, list) else wrong
            message = complaint(bound(cls, function, midlet), arguments)
            assert message is None or names_the_call.match(message), (arguments, message)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: Thread.sleep("1s"),
            "Thread.sleep(millis): millis must be a number, not the str '1s'",
        ),
        (
            lambda: Timer().schedule(print, "5"),
            "Timer.schedule(task, when, period): when must be a number or a Date, not the str '5'."
            " Convert it with int()",
        ),
        (
            lambda: DataOutputStream(ByteArrayOutputStream()).writeUTF(3),
            "DataOutputStream.writeUTF(v): v must be a str, not the int 3. Convert it with str()",
        ),
        (
            lambda: Integer.parseInt(5),
            "Integer.parseInt(s, radix): s must be a str or None, not the int 5. A number needs no"
            " parsing; decode bytes with String(data)",
        ),
        (
            lambda: Integer.toString("ff", 16),
            "Integer.toString(i, radix): i must be an int, not the str 'ff'",
        ),
        (
            lambda: Vector().elementAt(None),
            "Vector.elementAt(index): index must be an int, not None",
        ),
        (
            lambda: DataInputStream(source()).read(b"immutable"),
            "DataInputStream.read: cannot fill bytes: use a bytearray or a list",
        ),
        (
            lambda: ByteArrayInputStream("abc"),
            "ByteArrayInputStream(buf): buf must be bytes, a bytearray or a list of int, not the"
            " str 'abc'. Encode it with String.getBytes(text)",
        ),
        (
            lambda: Thread(Thread),
            "Thread(target): the argument must be an instance, not the class Thread."
            " Write Thread()",
        ),
        (
            lambda: String("text", "UTF-8"),
            "String: expected bytes, not a str: use String.getBytes(text)",
        ),
    ],
)
def test_the_message_of_a_usual_mistake(phone, call, message):
    assert complaint(call, []) == message


@pytest.mark.parametrize("box", [lang.Float, lang.Double])
@pytest.mark.parametrize("name", ["isNaN", "isInfinite", "toString"])
def test_a_method_that_is_also_static_names_its_first_argument(box, name):
    with pytest.raises(TypeError, match=rf"{name}\(x\): x must be a number"):
        getattr(box, name)("text")


@pytest.mark.parametrize(
    ("call", "wrong", "fix"),
    [
        (ByteArrayInputStream, "abc", "String.getBytes"),
        (DataInputStream, b"abc", "ByteArrayInputStream"),
        (DataInputStream, python_io.BytesIO(), "getResourceAsStream"),
        (io.InputStreamReader, "/level.txt", "getResourceAsStream"),
        (DataOutputStream, bytearray(), "ByteArrayOutputStream"),
        (io.OutputStreamWriter, python_io.BytesIO(), "ByteArrayOutputStream"),
        (io.PrintStream, python_io.StringIO(), "ByteArrayOutputStream"),
        (Calendar.getInstance, "GMT+1", "TimeZone.getTimeZone"),
    ],
)
def test_an_argument_that_is_only_stored_is_refused_at_once(call, wrong, fix):
    with pytest.raises(TypeError, match=rf"^{call.__qualname__}\(.*{fix}"):
        call(wrong)


@pytest.mark.parametrize(
    ("call", "name"),
    [(Thread, "Thread(target)"), (lambda task: Timer().schedule(task, 5), "Timer.schedule")],
)
def test_a_task_that_cannot_be_run_names_the_call_and_the_fix(phone, call, name):
    message = f"{name}: the int 5 has no run() method and is not callable. Pass a function"
    with pytest.raises(lang.IllegalArgumentException, match=re.escape(message)):
        call(5)


def test_what_python_can_convert_or_use_as_it_is_still_serves():
    class Ones:
        def read(self):
            return 1

    assert filled(Vector()).elementAt("1") == filled(Vector()).elementAt(1.9) == "b"
    assert DataInputStream(Ones()).readShort() == 0x0101


def test_an_error_in_a_subclass_is_not_blamed_on_the_call():
    class Faulty(io.InputStream):
        def read(self):
            return source().read(b"its own")

    with pytest.raises(lang.ArrayStoreException, match=r"ByteArrayInputStream\.read: "):
        DataInputStream(Faulty()).read(bytearray(2))


def test_a_reader_loses_nothing_to_an_array_that_it_cannot_fill():
    reader, chars = io.InputStreamReader(ByteArrayInputStream(b"ab")), ["", ""]
    with pytest.raises(TypeError, match="Make a list to fill"):
        reader.read(bytearray(2))
    assert (reader.read(chars), chars) == (2, ["a", "b"])
