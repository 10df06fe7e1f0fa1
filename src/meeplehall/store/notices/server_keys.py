"""Keys that every process of a server shares, and that move with its database."""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import insert, select

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Conflict


def shared_key(database: Database, name: str, make: Callable[[], str]) -> str:
    """Return the key, which the first process to ask makes."""
    keys = schema.server_keys
    while True:
        with database.read() as connection:
            secret: str | None = connection.scalar(select(keys.c.secret).where(keys.c.name == name))
        if secret is not None:
            return secret
        with suppress(Conflict), database.write() as connection:
            connection.execute(insert(keys).values(name=name, secret=make()))
