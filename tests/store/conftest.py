import pytest

from meeplehall.store.db.migrate import open_database
from meeplehall.store.queries.tables import Tables
from tests.store.postgres import shared_postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    """Where an empty database is. Every test of the store runs on both kinds."""
    if request.param == "sqlite":
        return str(tmp_path / "club.db")
    return shared_postgres().new_database()


@pytest.fixture
def database(address):
    opened = open_database(address)
    yield opened
    opened.close()


@pytest.fixture
def tables(database):
    return Tables(database)
