from tests.server.players.conftest import server

__all__ = ["server"]
