"""Finds the overloads that only pass on their arguments, which default arguments can replace."""

from emulator.port.analysis.overrides import Families
from emulator.port.java.model import JavaClass, Method
from emulator.port.java.tree import (
    Call,
    Evaluate,
    Expr,
    Local,
    Return,
    This,
    unconverted,
    without_notes,
)


class DefaultArguments:
    def __init__(self, classes: list[JavaClass], overrides: Families) -> None:
        self._overrides = overrides
        self.replaced: dict[Method, Method] = {}
        """For each overload that is left out, the one that takes its calls."""
        self.values: dict[Method, list[Expr]] = {}
        """The defaults of a method's last parameters."""
        for cls in classes:
            for overloads in (cls.constructors, *cls.methods.values()):
                for method in sorted(overloads, key=lambda each: -len(each.parameters)):
                    self._try_replacing(method, overloads)

    def _try_replacing(self, method: Method, overloads: list[Method]) -> None:
        match without_notes(method.body or ()):
            case [Evaluate(Call() as call) | Return(Call() as call)] if call.method in overloads:
                longer, count = call.method, len(method.parameters)
            case _:
                return
        passed = [each.variable for each in call.arguments[:count] if isinstance(each, Local)]
        extra = call.arguments[count:]
        if not (
            extra
            and passed == method.parameters
            and all(e.constant is not None or unconverted(e).type == "null" for e in extra)
            and (method.static, method.result) == (longer.static, longer.result)
            and (call.target is None or isinstance(call.target, This))
            and "synchronized" not in method.modifiers
            and all(map(self._stands_alone, (method, longer)))
        ):
            return
        target = self.replaced.get(longer, longer)
        known, skipped = self.values.get(target, []), len(target.parameters) - len(call.arguments)
        wanted = extra + known[len(known) - skipped :]
        pairs = zip(wanted[::-1], known[::-1], strict=False)
        if all(repr(a.constant) == repr(b.constant) for a, b in pairs):
            self.replaced[method] = target
            self.values[target] = max(known, wanted, key=len)

    def _stands_alone(self, method: Method) -> bool:
        return len(self._overrides.family(method)) == 1 and not self._overrides.api_method(method)
