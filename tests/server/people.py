"""People who use the API as the browser does."""

import json
import secrets
from contextlib import contextmanager, suppress
from random import Random

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

HERE, INVITED = {"kind": "here", "name": "Ann"}, {"kind": "invited"}
BOT = {"kind": "bot", "bot": "random"}


class Person:
    def __init__(self, server, key=None):
        self.server = server
        self.key = key or server.http.post("/api/v1/keys").json()["key"]
        # Every byte that the server has sent to this person.
        self.heard = []

    def send(self, method, path, body=None, headers=None, **more):
        headers = {"Authorization": f"Bearer {self.key}", **(headers or {})}
        reply = self.server.http.request(
            method, f"/api/v1{path}", json=body, headers=headers, **more
        )
        self.heard.append(reply.text)
        return reply

    def get(self, path, **query):
        return taken(self.send("GET", path, params=query or None))

    def post(self, path, **body):
        return taken(self.send("POST", path, body))

    def create(self, *seats, game="arnak", first=0, **more):
        table = self.post("/tables", game=game, seats=seats, first=first, **more)
        return Chair(self, table["id"], min(table["you"]["seats"], default=None))

    def sit(self, table_id, name="Bo"):
        table = self.post(f"/tables/{table_id}/sit", name=name)
        return Chair(self, table_id, table["you"]["seats"][-1])


class Chair:
    """A person looking at a table from one seat, or from none."""

    def __init__(self, person, table_id, seat=None):
        self.person, self.id, self.seat = person, table_id, seat
        self.table = f"/tables/{table_id}"
        self.path = f"{self.table}/seats/{seat}"

    def look(self, **query):
        eyes = {} if self.seat is None else {"seat": self.seat}
        return self.person.get(self.table, **eyes, **query)

    def send(self, action, revision=None, request_id=None, **body):
        revision = self.look()["revision"] if revision is None else revision
        request = {"id": request_id or secrets.token_hex(8), "revision": revision, **body}
        return self.person.send("POST", f"{self.path}/{action}", request)

    def attempt(self, *moves, **request):
        return self.send("moves", moves=moves, **request)

    def play(self, *moves, **request):
        return taken(self.attempt(*moves, **request))

    def wait_for_turn(self):
        seen = self.look()
        for _ in range(100):
            if seen["table"]["you"]["your_turn"] or seen["table"]["status"] == "finished":
                return seen
            seen, before = self.look(since=seen["revision"], wait=50), seen
            assert seen["revision"] > before["revision"], "the table stands still"
        raise AssertionError("the turn never came")

    def finish(self):
        """Play to the end against bots or alone, passing where that is open."""
        random = Random(1)
        while (seen := self.wait_for_turn())["table"]["status"] == "playing":
            legal = seen["position"]["legal"]
            move = next((m for m in ("pass", "end-turn") if m in legal), random.choice(legal))
            self.play(move, revision=seen["revision"])
        return seen["table"]

    @contextmanager
    def socket(self, since=None, recent=None, patches=False, **options):
        url = f"ws://127.0.0.1:{self.person.server.port}/api/v1{self.table}/socket"
        with connect(
            url, proxy=None, open_timeout=90, **{"max_queue": None, **options}
        ) as connection:
            socket = Socket(connection, self.person)
            # A socket that is refused at once may be closed already, with the reason still to read.
            with suppress(ConnectionClosed):
                wanted = {"seat": self.seat, "since": since, "recent": recent}
                wanted |= {"patches": True} if patches else {}
                socket.send(type="watch", key=self.person.key, **wanted)
            socket.first = socket.next()
            yield socket


class Socket:
    def __init__(self, connection, person):
        self.connection, self._person = connection, person

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self):
        text = self.connection.recv(90)
        self._person.heard.append(text)
        return json.loads(text)

    def updates_until(self, revision):
        updates = []
        while not updates or updates[-1]["revision"] < revision:
            updates += self.next()["updates"]
        return updates


def taken(reply):
    assert reply.is_success, reply.text
    return reply.json()


def refusal(reply):
    assert not reply.is_success, reply.text
    return reply.status_code, reply.json()["code"]


def not_abandoned(file):
    """An abandoned game's export, edited so that play goes on."""
    steps = [step for step in file["steps"] if step["kind"] != "abandon"]
    return file | {"abandoned": False, "steps": steps, "digest": None}


def two_people(server, **more):
    ann = Person(server).create(HERE, INVITED, **more)
    return ann, Person(server).sit(ann.id)
