"""The `midp` command.

`main` gathers the subcommands, which have a module each: `run`, `new`, `port`, `compare`, `pack`,
`info`, `saves` and `devices`. `run` is helped by `options` for its arguments, `settings` for the
user's settings file, and `shutdown` for Ctrl-C and other signals. `status` has the exit statuses.
`new` and `port` write their folders with `new_project`, and copy files from `templates`.
"""
