"""Moving a club's SQLite file into PostgreSQL."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from sqlalchemy import Connection, Table, insert, select

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.db.rows import AnyRow
from meeplehall.store.errors import StoreUnavailable

_BATCH: Final = 1000


def copy_database(
    source: Database, target: Database, copied: Callable[[int], object] = lambda rows: None
) -> dict[str, int]:
    """Copy every row, read it all back, and commit only if it is equal. Return the row counts."""
    counts = {}
    with target.write_at_length() as writer:
        writer.exec_driver_sql("LOCK TABLE tables IN EXCLUSIVE MODE")
        if writer.execute(select(schema.tables.c.id).limit(1)).first():
            raise StoreUnavailable(f"{target.name} holds games already; nothing was copied")
        written = dict.fromkeys(schema.metadata.sorted_tables, (0, 0))
        for table, batch in _snapshot(source):
            writer.execute(insert(table), [row._asdict() for row in batch])
            written[table] = _tally(written[table], batch)
            copied(sum(count for count, _ in written.values()))
        for table, expected in written.items():
            found = (0, 0)
            for batch in _batches(writer, table):
                found = _tally(found, batch)
            if found != expected:
                raise StoreUnavailable(f"the copy of {table.name} differs; nothing was copied")
            counts[table.name] = found[0]
    return counts


def _snapshot(source: Database) -> Iterator[tuple[Table, Sequence[AnyRow]]]:
    with source.read() as reader:
        # One transaction sees one moment, even if a server is still writing.
        reader.exec_driver_sql("BEGIN")
        for table in schema.metadata.sorted_tables:
            for batch in _batches(reader, table):
                yield table, batch


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[AnyRow]]:
    return connection.execute(select(table).execution_options(yield_per=_BATCH)).partitions()


def _tally(so_far: tuple[int, int], batch: Sequence[AnyRow]) -> tuple[int, int]:
    """Count rows and sum their hashes, which does not depend on their order."""
    hashes = (hashlib.sha256(repr(tuple(row)).encode()).digest() for row in batch)
    return so_far[0] + len(batch), so_far[1] + sum(map(int.from_bytes, hashes))
