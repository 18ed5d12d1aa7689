"""The lowest layer of `midp`: Java's object model, which every other package builds on.

- `objects` has `Object`, `Class` and interfaces, and `errors` has the exception tree. `midp.lang`
  exports them to authors.
- `ints`, `arrays`, `generics` and `variants` give Python what Java has built in: fixed-width
  integers, arrays, type parameters and overloads by type.
- `arguments`, `construction` and `callbacks` explain the mistakes that Java's compiler would have
  caught.
- `tracebacks` and `terminal` format what is printed about a MIDlet, and `limits` caps its memory.
- `api_packages` says which Java package each module stands for.

Attributes that start with `_midp` are private to the API, but shared between its modules. The
prefix keeps them apart from the attributes of a MIDlet's subclass.
"""

from midp.base import arguments, objects

objects.arguments = arguments  # It cannot import that itself, as that would be a cycle.
