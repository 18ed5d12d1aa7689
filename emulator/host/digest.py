"""The short hash by which recordings and saves recognise content."""

import hashlib
import json


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def json_digest(value: object) -> str:
    return digest(json.dumps(value).encode())
