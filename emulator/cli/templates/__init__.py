"""The files that `midp new` copies. They go as they are: a project's name is only in its .jad."""
