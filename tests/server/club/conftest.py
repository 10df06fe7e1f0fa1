import pytest

from meeplehall.server.http.routes import lobby_socket
from tests.server.faulty_bots import at_random
from tests.server.servers import server_in_thread
from tests.store.postgres import shared_postgres


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def _running(request, tmp_path_factory):
    database = tmp_path_factory.mktemp("club") / "club.db"
    if request.param == "postgresql":
        database = shared_postgres().new_database()
    with server_in_thread(database, think=at_random) as running:
        yield running


@pytest.fixture
def club(_running):
    """An open club with no tables and no players, on each kind of database."""
    with _running.runtime.database.write() as connection:
        for table in ("tables", "players", "club", "ledgers"):
            connection.exec_driver_sql(f"DELETE FROM {table}")
    return _running


@pytest.fixture(autouse=True)
def no_pause_between_messages(monkeypatch):
    monkeypatch.setattr(lobby_socket, "PAUSE_SECONDS", 0)
