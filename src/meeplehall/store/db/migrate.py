"""Opening a database: check its format version, and bring an older one up to date."""

import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NoReturn

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select

from meeplehall.store.db.backup import back_up
from meeplehall.store.db.database import Database
from meeplehall.store.db.schema import metadata
from meeplehall.store.db.write_queue import PATIENCE_SECONDS
from meeplehall.store.errors import DatabaseLocked, StoreUnavailable

MIGRATIONS: Final = Path(__file__).with_name("migrations")
_MIGRATION_LOCK: Final = 0x6D6565706C65


def open_database(
    address: str | Path, *, create: bool = True, migrations: Path = MIGRATIONS
) -> Database:
    """Without `create`, the file must exist, and may be read-only: a backup, or on a full disk."""
    database = Database(address, may_be_read_only=not create)
    try:
        if database.file:
            _prepare_file(database.file, create)
        try:
            _migrate(database, migrations)
        except StoreUnavailable:
            if create or not _is_older_file(database, migrations):
                raise
            database.close()
            return _UpgradedCopy(Path(database.name), migrations)
        if create:
            _prepare_for_writing(database)
    except BaseException:
        database.close()
        raise
    return database


class _UpgradedCopy(Database):
    """Stands in for a file of an older format that cannot be written, and so not migrated."""

    def __init__(self, file: Path, migrations: Path) -> None:
        try:
            self._folder = TemporaryDirectory(prefix="meeplehall-")
        except OSError as error:
            raise StoreUnavailable(f"{file} needs a temporary copy: {error.strerror}") from None
        copy = Path(self._folder.name, "copy.db")
        back_up(file, copy)
        with closing(Database(copy)) as upgrading:
            _migrate(upgrading, migrations, keep_backup=False)
        super().__init__(copy)
        self.name = str(file)

    def write(self, patience: float = PATIENCE_SECONDS, *, kept: bool = False) -> NoReturn:
        # It would be lost with the copy.
        raise StoreUnavailable(f"cannot use the database {self.name}: it cannot be written")

    def close(self) -> None:
        super().close()
        self._folder.cleanup()


def _is_older_file(database: Database, migrations: Path) -> bool:
    if not database.file:
        return False
    older = list(ScriptDirectory.from_config(_config(migrations)).walk_revisions())[1:]
    with database.read() as connection:
        return _version(connection) in [script.revision for script in older]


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


def _config(migrations: Path) -> Config:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    return config


def _migrate(database: Database, migrations: Path, *, keep_backup: bool = True) -> None:
    config = _config(migrations)
    scripts = ScriptDirectory.from_config(config)
    known = {script.revision for script in scripts.walk_revisions()}
    with database.read() as connection:
        if _version(connection) == scripts.get_current_head():
            return
    # Servers that start together queue here, and all but the first find nothing to do.
    with database.write_at_length() as connection:
        if not database.file:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        version = _version(connection)
        _check_is_ours(database, connection, version, known)
        if version is None and not database.file:
            _need_right_to_create(database, connection)
        if version != scripts.get_current_head():
            if version is not None and database.file and keep_backup:
                suffix = f"format-{version}-{time.strftime('%Y%m%d-%H%M%S')}.backup"
                back_up(database.file, database.file.with_name(f"{database.file.name}.{suffix}"))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _version(connection: Connection) -> str | None:
    return max(MigrationContext.configure(connection).get_current_heads(), default=None)


def _check_is_ours(
    database: Database, connection: Connection, version: str | None, known: set[str]
) -> None:
    if version in known:
        return
    present = set(inspect(connection).get_table_names()) - {"alembic_version"}
    ours = present & set(metadata.tables)
    if version is not None and ours:
        raise StoreUnavailable(
            f"the database {database.name} has format {version!s:.40}, which is newer than "
            "this release reads; upgrade Meeplehall (nothing was changed)"
        )
    # A PostgreSQL database may hold other tables too, as long as no name clashes.
    if version is not None or (present if database.file else ours):
        raise StoreUnavailable(f"the database {database.name} belongs to another program")


def _need_right_to_create(database: Database, connection: Connection) -> None:
    if not connection.scalar(select(func.has_schema_privilege(func.current_schema(), "CREATE"))):
        raise StoreUnavailable(
            f"the user may not create tables in {database.name}; make the user its owner, "
            "with `createdb -O USER NAME` or `ALTER DATABASE NAME OWNER TO USER`"
        )


def _prepare_for_writing(database: Database) -> None:
    # A database that cannot be written should be found out now, not at the first move.
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
    if database.file:
        _use_write_ahead_log(database)


def _use_write_ahead_log(database: Database) -> None:
    # For this one statement SQLite does not wait for another writer; it fails at once.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            with database.read() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except DatabaseLocked:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)
