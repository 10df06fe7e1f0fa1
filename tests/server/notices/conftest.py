import pytest

from meeplehall.server.notices import courier
from tests.server.notices.club import club_with_stand_ins
from tests.store.postgres import shared_postgres


@pytest.fixture
def club(start, monkeypatch):
    monkeypatch.setattr(courier, "POLL_SECONDS", 0.05)
    with club_with_stand_ins(start) as club:
        yield club


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    return tmp_path / "club.db" if request.param == "sqlite" else shared_postgres().new_database()
