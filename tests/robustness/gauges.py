"""What the process holds."""

import ctypes
import gc
import os
import sys
import threading
from pathlib import Path
from typing import NamedTuple

import pytest

MB = 1 << 20
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


class Holdings(NamedTuple):
    threads: int
    """The system's count, which has SDL's too."""
    files: int
    modules: int
    blocks: int
    """Python's small objects."""
    resident: int
    """Bytes, with the pixels and sound that Python does not count."""


def holdings():
    # Python's cache of method look-ups holds up to 4,096 strings, and the pages that they are in.
    (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
    while gc.collect():
        pass
    # glibc keeps freed pages for reuse, which would pass for a leak.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    return Holdings(
        threads=max(len(os.listdir("/proc/self/task")), threading.active_count()),
        files=len(os.listdir("/proc/self/fd")),
        modules=len(sys.modules),
        blocks=sys.getallocatedblocks(),
        resident=int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE"),
    )
