"""Many files as one: a line of JSON with each one's path and size, and then their contents. See static/python.js."""

import json

Files = dict[str, bytes]
"""By path."""


def packed(files: Files) -> bytes:
    index = json.dumps([(name, len(data)) for name, data in files.items()]).encode()
    return b"".join([index, b"\n", *files.values()])


def unpacked(pack: bytes) -> Files:
    at, files = pack.index(b"\n") + 1, {}
    for name, size in json.loads(pack[:at]):
        files[name], at = pack[at : at + size], at + size
    return files
