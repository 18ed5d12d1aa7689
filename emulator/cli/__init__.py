"""The `midp` command.

`main` gathers the subcommands, which have a module each: `run`, `new`, `pack`, `info`, `saves` and
`devices`. `run` is helped by `options` for its arguments, `settings` for the user's settings file,
and `shutdown` for Ctrl-C and other signals. `status` has the exit statuses, and `templates` the
files that `new` copies.
"""
