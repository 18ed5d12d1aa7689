"""Reads the files under `data/`, and checks all of them before play starts."""

from .loader import load
from .model import Content
from .table import DataError

__all__ = ["Content", "DataError", "load"]
