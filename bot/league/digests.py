"""What stands for a member or a server once their id has been erased."""

import hashlib

import orjson


def digest(guild: int | None, key: int | str) -> str:
    return hashlib.blake2b(orjson.dumps([guild, key]), digest_size=12).hexdigest()
