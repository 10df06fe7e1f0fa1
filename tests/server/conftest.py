import os
import sys
from contextlib import ExitStack
from random import Random
from types import SimpleNamespace

import pytest

from meeplehall.cli.app import main
from meeplehall.server.settings import Limits
from meeplehall.server.tables import new_game
from tests.server.servers import server_in_thread


@pytest.fixture(autouse=True)
def same_deals_in_every_run(monkeypatch):
    random = Random(1)
    chance = SimpleNamespace(randbits=random.getrandbits, randbelow=random.randrange)
    monkeypatch.setattr(new_game, "secrets", chance)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """For tests that keep to their own tables."""
    database = tmp_path_factory.mktemp("server") / "club.db"
    with server_in_thread(database, limits=Limits(requests_per_second=100_000)) as running:
        yield running


@pytest.fixture
def start(tmp_path):
    """Starts servers with settings of their own, by default all on one SQLite file."""
    with ExitStack() as stack:
        yield lambda database=tmp_path / "club.db", **settings: stack.enter_context(
            server_in_thread(database, **settings)
        )


class Commands:
    """Runs `meeplehall` in this process and returns what it printed."""

    def __init__(self, monkeypatch, capsys):
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def __call__(self, *arguments):
        assert self._exit_code(arguments) == 0
        return self._capsys.readouterr().out

    def failing(self, *arguments):
        message = self._exit_code(arguments)
        assert message.startswith("meeplehall: ")
        return message

    def _exit_code(self, arguments):
        self._monkeypatch.setattr(sys, "argv", ["meeplehall", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    for name in [name for name in os.environ if name.startswith("MEEPLEHALL_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MEEPLEHALL_DATA_DIR", str(tmp_path))
    return Commands(monkeypatch, capsys)
