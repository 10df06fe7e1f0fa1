import pytest

from meeplehall.server.settings import Limits
from tests.server.faulty_bots import at_random
from tests.server.servers import server_in_thread
from tests.store.postgres import shared_postgres


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    """For tests that keep to their own players, on each kind of database."""
    if request.param == "sqlite":
        database = tmp_path_factory.mktemp("players") / "club.db"
    else:
        database = shared_postgres().new_database()
    limits = Limits(requests_per_second=100_000, wrong_passwords_per_minute=1000)
    with server_in_thread(database, think=at_random, limits=limits) as running:
        yield running
