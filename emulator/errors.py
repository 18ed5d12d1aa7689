"""The error that the emulator raises to its user, as distinct from a MIDlet's exceptions."""


class BadInput(ValueError):
    """A file, name or option that the emulator was given is wrong, and the user must correct it.

    The message is one line that names the cause. The `midp` command prints it without a traceback,
    and exits with status 2. It is also a `ValueError`.
    """
