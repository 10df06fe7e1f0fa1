"""Where a database is, and how to name it without giving its password away."""

import re
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from meeplehall.store.errors import StoreUnavailable

_FORMS = "a file's path, sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME"
# Taken for a path, these would put a password into the name of a new file.
_MISTYPED_URL = re.compile(r"^(postgres(ql)?|sqlite):|password=|^\w{2,}:.*@", re.IGNORECASE)
# The parameters that say which database is meant.
_PLACE = ("host", "hostaddr", "port", "dbname", "service")


def parse_address(text: str | Path) -> URL:
    """Read a database setting. No error repeats it, as it may hold a password."""
    given = str(text).strip()
    if "://" not in given:
        if not given or _MISTYPED_URL.search(given):
            raise StoreUnavailable(f"a database is given as {_FORMS}")
        return _sqlite_file(given)
    scheme, _, rest = given.partition("://")
    try:
        url = make_url(f"{scheme.lower()}://{rest}")
    except (ArgumentError, ValueError):
        raise StoreUnavailable(f"the database address cannot be read; use {_FORMS}") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        if any("@" in part for part in (url.host or "", url.database or "")):
            raise StoreUnavailable("write an @ in the database's password as %40")
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise StoreUnavailable(f"only SQLite and PostgreSQL are supported; use {_FORMS}")
    return _sqlite_file(url.database or ":memory:")


def describe(url: URL) -> str:
    if is_sqlite(url):
        return str(url.database)
    where = {name: url.query[name] for name in _PLACE if name in url.query}
    place = URL.create("postgresql", url.username, None, url.host, url.port, url.database, where)
    return unquote(place.render_as_string())


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def _sqlite_file(path: str) -> URL:
    if path == ":memory:":
        raise StoreUnavailable("a SQLite database must be a file, so that no game is lost")
    return URL.create("sqlite", database=str(Path(path).expanduser().absolute()))
