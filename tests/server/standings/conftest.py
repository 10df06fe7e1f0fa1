from tests.server.club.conftest import _running, club

__all__ = ["_running", "club"]
