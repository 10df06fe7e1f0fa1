"""Opening a database: check its format version, and bring an older one up to date."""

import time
from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select

from meeplehall.store.backup import back_up
from meeplehall.store.database import Database
from meeplehall.store.errors import StoreUnavailable
from meeplehall.store.schema import metadata

MIGRATIONS: Final = Path(__file__).with_name("migrations")
_MIGRATION_LOCK: Final = 0x6D6565706C65


def open_database(
    address: str | Path, *, create: bool = True, migrations: Path = MIGRATIONS
) -> Database:
    database = Database(address)
    try:
        if database.file:
            _prepare_file(database.file, create)
        _migrate(database, migrations)
        if database.file:
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except BaseException:
        database.close()
        raise
    return database


def _prepare_file(file: Path, create: bool) -> None:
    try:
        if file.is_dir():
            raise StoreUnavailable(f"cannot use the database {file}: it is a folder")
        if file.exists():
            return
        if not create:
            raise StoreUnavailable(f"there is no database at {file}")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
    except OSError as error:
        raise StoreUnavailable(f"cannot create the database {file}: {error.strerror}") from None


def _migrate(database: Database, migrations: Path) -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    known = {script.revision for script in scripts.walk_revisions()}
    with database.write() as connection:
        # Servers that start together queue here, and all but the first find nothing to do.
        if database.file:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        version = _version(database, connection, known)
        if version != scripts.get_current_head():
            if version is not None and database.file:
                suffix = f"format-{version}-{time.strftime('%Y%m%d-%H%M%S')}.backup"
                back_up(database.file, database.file.with_name(f"{database.file.name}.{suffix}"))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        # A database that cannot be written should be found out now, not at the first move.
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _version(database: Database, connection: Connection, known: set[str]) -> str | None:
    versions = MigrationContext.configure(connection).get_current_heads()
    if not known.issuperset(versions):
        raise StoreUnavailable(
            f"the database {database.name} has format {versions[-1]!s:.40}, which is newer than "
            "this release reads; upgrade Meeplehall (nothing was changed)"
        )
    if versions:
        return versions[0]
    present = set(inspect(connection).get_table_names()) - {"alembic_version"}
    if present if database.file else present & set(metadata.tables):
        raise StoreUnavailable(f"the database {database.name} belongs to another program")
    return None
