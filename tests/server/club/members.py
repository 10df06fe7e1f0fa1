"""Named players, and their home pages."""

from contextlib import contextmanager

from websockets.sync.client import connect

from tests.server.people import Person, Socket, taken
from tests.server.servers import OPERATOR_KEY


class Player(Person):
    def __init__(self, server, name, key=None):
        super().__init__(server, key)
        self.name = name
        self.id = self.do("PATCH", "/me", name=name)["id"]
        self.guest = {"kind": "invited", "player": self.id}

    def do(self, method, path, **body):
        reply = self.send(method, path, body or None)
        return None if reply.status_code == 204 else taken(reply)

    def ids(self, path, **query):
        return [table["id"] for table in self.get(path, **query)["tables"]]

    @contextmanager
    def home_page(self, *tables):
        url = f"ws://127.0.0.1:{self.server.port}/api/v1/lobby/socket"
        with connect(url, proxy=None, open_timeout=90) as connection:
            socket = Socket(connection, self)
            socket.send(type="watch", key=self.key, tables=tables)
            assert socket.next() == {"type": "changed", "lobby": True, "own": True}
            yield socket


def operator(server):
    return Player(server, "Olga", OPERATOR_KEY)
