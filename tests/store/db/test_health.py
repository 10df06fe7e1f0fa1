import pytest
from sqlalchemy import event, func, select

from meeplehall.store.db import schema
from meeplehall.store.db.health import Health
from meeplehall.store.errors import StoreUnavailable


def test_a_database_that_takes_no_writes_is_unwell_before_anyone_moves(database):
    read_only = "PRAGMA query_only = 1" if database.file else "SET TRANSACTION READ ONLY"

    def refuse_writes(connection):
        connection.connection.cursor().execute(read_only)

    event.listen(database._writer, "begin", refuse_writes)
    health = Health(database)
    for _ in range(2):
        with pytest.raises(StoreUnavailable, match=r"read-?only"):
            health.check()

    event.remove(database._writer, "begin", refuse_writes)
    database.close()
    health.check()
    with database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(schema.tables)) == 0
