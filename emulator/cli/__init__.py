"""The subcommands of `midp`, one a module."""
