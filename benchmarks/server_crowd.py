"""Many tables of browsers, which play out prepared games so that they have little to compute."""

import asyncio
import json
import sys
import time
from collections import deque
from contextlib import closing
from dataclasses import dataclass
from random import Random
from statistics import quantiles

from sqlalchemy import insert
from websockets.asyncio.client import connect

import meeplehall
from benchmarks.server_games import cpu_seconds
from meeplehall.core.state import State
from meeplehall.store.db import rows, schema
from meeplehall.store.db.migrate import open_database
from meeplehall.store.draft import new_table
from meeplehall.store.model import Seat
from meeplehall.store.queries.keys import hash_key
from tests.conformance.deals import profile_of
from tests.server.servers import ServerProcess

PING_SECONDS = 20


@dataclass
class Gesture:
    """What the browser sends as one request, and the cards that were picked up before it."""

    state: State
    moves: list[str]
    previewed: list[str]


def gestures_of(game: str, seats: int, seed: int) -> list[Gesture]:
    """A payment is made as proposed. A card goes with its building, after another was tried."""
    state, random, found = meeplehall.new_game(game, seats, seed), Random(seed), []
    while state.to_move is not None:
        gesture = Gesture(state.clone(), [], [])
        for move in state.proposal() or [profile_of(game).eager(state, random)]:
            gesture.moves.append(state.move_name(move))
            state.apply(move)
        if gesture.moves[0].startswith("card "):
            legal = map(gesture.state.move_name, gesture.state.legal_moves())
            others = [name for name in legal if name[:5] == "card " and name != gesture.moves[0]]
            gesture.previewed = others[:1] + gesture.moves
            build = profile_of(game).eager(state, random)
            gesture.moves.append(state.move_name(build))
            state.apply(build)
        found.append(gesture)
    return found


def prepare(count: int, seats: int, moves_each: int) -> list[list[Gesture]]:
    """For each table, what is left of a game from some point in it. Half are of each game."""
    games = [gestures_of(game, seats, seed) for seed in range(5) for game in meeplehall.GAME_NAMES]
    random, scripts = Random(1), []
    for number in range(count):
        game = games[number % len(games)]
        scripts.append(game[random.randrange(len(game) - moves_each) :])
    return scripts


def key_of(table: int, person: int) -> str:
    return f"key-of-a-benchmark-{table:010}-{person:04}"


def store(address: str, scripts: list[list[Gesture]], people: int) -> None:
    """Each person is a player with one device. Fewer people than seats share them out."""
    players, devices, tables, revisions, grants = [], [], [], [], []
    for number, script in enumerate(scripts):
        state, table_id = script[0].state, f"table{number}"
        ids = [f"{number:012}{person:04}" for person in range(people)]
        for person, player in enumerate(ids):
            times = {"created": 0.0, "seen": 0.0}
            players.append({"id": player, "name": f"Player {person}", **times})
            key_hash = hash_key(key_of(number, person))
            devices.append({"key_hash": key_hash, "id": player, "player": player, **times})
        holders = [ids[seat % people] for seat in range(state.players)]
        seats = [Seat(kind="person", name=f"Player {n}", player=x) for n, x in enumerate(holders)]
        draft = new_table(state, seats, origin="setup", seed=None, chosen_seed=False, hints=False)
        draft.change(id=table_id)
        tables.append({"id": table_id, "chat_lines": 0, **rows.table_row(draft.table)})
        revisions.append(rows.revision_row(table_id, draft.revisions[0], b""))
        grants += [{"table_id": table_id, "key_hash": x, "role": n} for n, x in enumerate(holders)]
    with closing(open_database(address)) as database, database.write_at_length() as connection:
        connection.execute(insert(schema.players), players)
        connection.execute(insert(schema.devices), devices)
        connection.execute(insert(schema.tables), tables)
        connection.execute(insert(schema.revisions), revisions)
        connection.execute(insert(schema.grants), grants)


class LiveTable:
    """With `patches` it plays as the browser does, and without as 1.0's did."""

    def __init__(self, number: int, script: list[Gesture], port: int, patches: bool) -> None:
        self.number, self.script, self.port, self.patches = number, script, port, patches
        self.path, self.revision, self.bytes = f"/api/v1/tables/table{number}", 0, 0
        # As a proxy would report it, so that each table counts as a client of its own.
        self.client = f"127.1.{number // 250}.{number % 250 + 1}"
        self.sockets, self.connections = [], {}
        self.busy = asyncio.Lock()

    async def connect(self, sockets: int) -> None:
        """The sockets beyond the seats are spectators'."""
        url = f"ws://127.0.0.1:{self.port}{self.path}/socket"
        headers = {"X-Forwarded-For": self.client}
        for person in range(sockets):
            socket = await connect(
                url, additional_headers=headers, ping_interval=None, proxy=None, open_timeout=60
            )
            seat = person if person < self.script[0].state.players else None
            watch = {"type": "watch", "key": key_of(self.number, person), "seat": seat}
            await socket.send(json.dumps(watch | ({"patches": True} if self.patches else {})))
            assert json.loads(await socket.recv())["revision"] == 0
            self.sockets.append(socket)

    async def open_connections(self, moves: int) -> None:
        """For the next movers. A browser has one open, so this is not counted in a move's cost."""
        for _, writer in self.connections.values():
            writer.close()
        coming = () if self.patches else self.script[self.revision : self.revision + moves]
        self.connections = {
            seat: await asyncio.open_connection("127.0.0.1", self.port)
            for seat in {gesture.state.to_move for gesture in coming}
        }

    async def move(self, due: float) -> float:
        """Return the seconds from when the move was due until every socket had it."""
        async with self.busy, asyncio.timeout(60):
            gesture = self.script[self.revision]
            seat = gesture.state.to_move
            request = {"id": f"{self.revision:042}", "revision": self.revision}
            request["moves"] = gesture.moves
            mover = self.sockets[seat % len(self.sockets)]
            if self.patches:
                for card in gesture.previewed:
                    await mover.send(json.dumps({"type": "preview", "id": "1", "move": card}))
                    await self._hear(mover, "preview")
                await mover.send(json.dumps({"type": "play", "seat": seat, **request}))
            else:
                await self._post(seat, json.dumps(request))
            self.revision, answered = self.revision + 1, False
            for socket in self.sockets:
                text = await self._hear(socket, "patches", "updates")
                assert f'"revision":{self.revision},' in text
                answered |= '"taken":' in text
            seconds = time.perf_counter() - due
            if not answered:
                await (self._hear(mover, "taken") if self.patches else self._read_reply(seat))
            return seconds

    async def ping(self) -> None:
        for socket in self.sockets:
            await socket.send('{"type":"ping"}')

    async def _hear(self, socket, *kinds: str) -> str:
        while (text := await socket.recv()) == '{"type":"pong"}':
            pass
        assert text.split('"', 4)[3] in kinds, text
        self.bytes += len(text)
        return text

    async def _post(self, seat: int, body: str) -> None:
        self.connections[seat][1].write(
            f"POST {self.path}/seats/{seat}/moves HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {key_of(self.number, seat)}\r\n"
            f"X-Forwarded-For: {self.client}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )

    async def _read_reply(self, seat: int) -> None:
        reader = self.connections[seat][0]
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        assert head.startswith(b"HTTP/1.1 200"), reply
        self.bytes += len(head) + len(reply)


class Crowd:
    """The tables of one server, and what has been measured there."""

    def __init__(self, server: ServerProcess, scripts: list[list[Gesture]], patches: bool) -> None:
        self.server = server
        self.tables = deque(LiveTable(n, x, server.port, patches) for n, x in enumerate(scripts))
        self.seconds, self.errors, self.cpu = [], 0, 0.0

    async def connect(self, sockets: int) -> None:
        for table in self.tables:
            await table.connect(sockets)

    async def play(self, rate: float, seconds: float) -> None:
        """Each move is sent when it is due, whether or not earlier ones have been answered."""
        count = round(rate * seconds)
        for table in list(self.tables)[-count:]:
            await table.open_connections(count // len(self.tables) + 1)
        start, moves = time.perf_counter(), []
        cpu_before = cpu_seconds(self.server.process.pid)
        for number in range(count):
            due = start + number / rate
            while (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            self.tables.rotate()
            moves.append(asyncio.create_task(self.tables[0].move(due)))
        for result in await asyncio.gather(*moves, return_exceptions=True):
            if isinstance(result, BaseException):
                self.errors += 1
                print(f"error at port {self.server.port}: {result!r}", file=sys.stderr)
            else:
                self.seconds.append(result)
        self.cpu += cpu_seconds(self.server.process.pid) - cpu_before

    async def keep_pinging(self) -> None:
        """As pages do that someone is looking at."""
        start, tables, sent = time.perf_counter(), list(self.tables), 0
        while True:
            await asyncio.sleep(0.005)
            while sent < (time.perf_counter() - start) * len(tables) / PING_SECONDS:
                await tables[sent % len(tables)].ping()
                sent += 1

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu / len(self.seconds)

    def bytes_a_move(self, game: str | None = None) -> float:
        tables = [each for each in self.tables if game in (None, each.script[0].state.game)]
        return sum(each.bytes for each in tables) / sum(each.revision for each in tables)

    def percentile_ms(self, percent: int) -> float:
        return 1000 * quantiles(self.seconds, n=100)[percent - 1]
