import pytest

from meeplehall.server.notices import courier
from tests.server.notices.club import Club
from tests.server.notices.stand_ins import PushService, Webhook, mail_server
from tests.store.postgres import shared_postgres


@pytest.fixture
def club(start, monkeypatch):
    monkeypatch.setattr(courier, "POLL_SECONDS", 0.05)
    with PushService() as push, mail_server() as mail, Webhook() as channel:
        yield Club(start, push, mail, channel)


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    return tmp_path / "club.db" if request.param == "sqlite" else shared_postgres().new_database()
