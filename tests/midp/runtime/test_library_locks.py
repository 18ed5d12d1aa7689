"""`synchronized` on a collection or a StringBuffer keeps other threads' calls out."""

import pytest

from midp.lang import StringBuffer, Thread, synchronized
from midp.midlet import MIDlet
from midp.util import Hashtable, Stack, Vector


def filled(kind):
    target = kind()
    {
        Hashtable: lambda: target.put("a", 1),
        StringBuffer: lambda: target.append("a"),
    }.get(kind, lambda: target.addElement("a"))()
    return target


CALLS = [
    (Vector, "addElement", "b"),
    (Vector, "insertElementAt", "b", 0),
    (Vector, "setElementAt", "b", 0),
    (Vector, "removeElement", "a"),
    (Vector, "removeElementAt", 0),
    (Vector, "removeAllElements"),
    (Vector, "elementAt", 0),
    (Vector, "contains", "a"),
    (Vector, "__iter__"),
    (Stack, "push", "b"),
    (Stack, "pop"),
    (Stack, "peek"),
    (Hashtable, "put", "b", 2),
    (Hashtable, "get", "a"),
    (Hashtable, "remove", "a"),
    (Hashtable, "clear"),
    (StringBuffer, "append", "b"),
    (StringBuffer, "setLength", 0),
    (StringBuffer, "toString"),
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: f"{call[0].__name__}.{call[1]}")
def test_a_call_waits_for_the_thread_that_holds_the_lock(phone, call):
    kind, method, *arguments = call
    order = []

    class Locks(MIDlet):
        def startApp(self):
            self.target = filled(kind)
            Thread(self.hold).start()
            Thread.sleep(10)
            getattr(self.target, method)(*arguments)
            order.append("called")

        def hold(self):
            with synchronized(self.target):
                Thread.sleep(100)
                order.append(len(self.target))

    app = phone.launch(Locks)
    phone.advance(50)
    assert "a" in str(app.target)  # The test itself is never kept out.
    phone.advance(100)
    assert order == [1, "called"]
