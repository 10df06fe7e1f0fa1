import pytest

from tests.server.clocks.moving_time import MovingTime
from tests.store.postgres import shared_postgres


@pytest.fixture
def skip(monkeypatch):
    return MovingTime(monkeypatch).skip


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    return tmp_path / "club.db" if request.param == "sqlite" else shared_postgres().new_database()
