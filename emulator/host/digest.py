"""The short hash by which recordings and saves recognise content.

These hashes are stored in files and in their names, so the method must never change.
"""

import hashlib
import json


def digest(data: bytes) -> str:
    """The first 16 hexadecimal digits of the SHA-256."""
    return hashlib.sha256(data).hexdigest()[:16]


def json_digest(value: object) -> str:
    """The digest of a value's JSON text. The order of a dictionary's keys counts."""
    return digest(json.dumps(value).encode())
