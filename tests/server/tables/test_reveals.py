"""Until a reveal is stored, no reply depends on what it revealed."""

import re
from random import Random

import pytest

import meeplehall
from meeplehall.server.openapi import describe_api
from meeplehall.store.draft import new_table
from meeplehall.store.model import Seat
from meeplehall.store.queries.keys import HOST, Grant, hash_key
from tests.conformance.deals import profile_of
from tests.server.people import HERE, Chair, Person, refusal, taken, two_people

TURTLE = {"players": [{"hand": ["funding-car", "sea-turtle"], "deck": ["exploration-ship"]}]}
DECK = ["funding-ship", "exploration-ship", "exploration-car", "fear"]
# These differ between any two tables.
INCIDENTAL = {"id", "at", "created", "updated", "now", "waiting_since", "thought", "vacated"}
INCIDENTAL |= {"next_nudge", "key", "url", "qr"}


def test_a_move_that_fails_after_a_reveal_leaves_the_moves_through_the_reveal_stored(server):
    ann, bo = two_people(server, setup=TURTLE)
    moves = ["play funding-car", "play sea-turtle", "dig camp-coins 1", "play secret-guess"]

    reply = ann.attempt(*moves, revision=1, request_id="peek")

    assert refusal(reply) == (409, "illegal-move")
    values = reply.json()["values"]
    assert (values["move"], values["stored"], values["revision"]) == (moves[-1], 2, 2)
    assert "the first 2 moves were stored" in reply.json()["message"]
    twin, _ = two_people(server, setup=TURTLE)
    assert ann.look()["position"]["legal"] == twin.play(*moves[:2])["position"]["legal"]
    assert refusal(ann.send("undo")) == (409, "nothing-to-undo")
    for repeated in (moves, moves[:3], ["dig camp-coins 1"]):
        for revision in (1, 2):
            assert ann.attempt(*repeated, revision=revision, request_id="peek").text == reply.text
    assert bo.look()["revision"] == 2
    assert "secret-guess" not in "".join(bo.person.heard)


def test_moves_that_go_on_past_a_reveal_are_still_taken_together(server):
    ann = Person(server).create(HERE, setup=TURTLE)
    assert ann.play("play sea-turtle", "dig camp-coins 1")["revision"] == 1


class Twins:
    """Two tables at which the seat to move knows the same, while all else is dealt apart."""

    def __init__(self, server, state):
        self.seat, self.mover = state.to_move, Person(server)
        self.states = [state, state.resample(self.seat, 1)]
        assert self.states[0].to_json() != self.states[1].to_json()
        self._service = server.runtime.service
        self.reset()

    def reset(self):
        self.chairs = []
        for state in self.states:
            seats = [Seat(kind="person")] * state.players
            draft = new_table(state, seats, origin="new", seed=None, chosen_seed=False, hints=True)
            key = hash_key(self.mover.key)
            self._service.create(draft, [Grant(key, self.seat), Grant(key, HOST)])
            self.chairs.append(Chair(self.mover, draft.table.id, self.seat))

    def ask(self, method, path, body=None):
        """Check one request at both tables, and return whether it stored a reveal."""
        replies, stored = [], []
        for chair in self.chairs:
            reply = self.mover.send(method, chair.table + path, body)
            told = plain(reply.json()) if reply.content else None
            replies.append((reply.status_code, told))
            stored.append(method == "POST" and self._reveal_is_stored(chair))
        assert stored[0] == stored[1], (path, body)
        assert stored[0] or replies[0] == replies[1], (path, body)
        return stored[0]

    def _reveal_is_stored(self, chair):
        table = self._service.tables.open(chair.id)[0].table
        return table.over or (table.position > 0 and table.undo_to is None)


def plain(sent):
    if isinstance(sent, list):
        return [plain(each) for each in sent]
    if not isinstance(sent, dict):
        return sent
    whole = ("view", "events", "previews", "hints", "reason")
    return {k: v if k in whole else plain(v) for k, v in sent.items() if k not in INCIDENTAL}


def telling_scenes(game):
    """Positions with a reveal, and moves to follow it: if any, those open in one twin only."""
    for card, reveal in (("funding-car", "idol draw"), ("fishing-rod", "play fishing-rod")):
        if game == "arnak":
            setup = {
                "players": [
                    {"hand": [card], "idols": 1, "deck": DECK, "resources": {"coins": 9}},
                    {},
                ]
            }
            state = meeplehall.new_game(game, seed=3, setup=setup)
            guesses = guesses_after(state, state.parse_move(reveal))
            assert guesses
            yield state, reveal, guesses
    random, verbs = Random(5), set()
    for seed in range(2):
        state = meeplehall.new_game(game, seed=seed)
        while state.to_move is not None:
            move = profile_of(game).eager(state, random)
            before = state.clone()
            name = before.move_name(move)
            if state.apply(move) and state.to_move is not None and name.split()[0] not in verbs:
                verbs.add(name.split()[0])
                any_move = state.move_name(state.legal_moves()[0])
                yield before, name, guesses_after(before, move) or [any_move]


def guesses_after(state, move):
    one, other = state.clone(), state.resample(state.to_move, 1)
    one.apply(move)
    other.apply(move)
    return sorted(map(state.move_name, set(one.legal_moves()) ^ set(other.legal_moves())))


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_a_guess_after_a_reveal_is_answered_alike_or_the_reveal_is_stored(server, game):
    scenes = list(telling_scenes(game))
    assert scenes
    for state, reveal, guesses in scenes:
        twins = Twins(server, state)
        path = f"/seats/{twins.seat}"
        for guess in sorted({guesses[0], guesses[-1]}):
            twins.ask("GET", f"{path}/why?move={guess}")
            for moves in (["x", reveal], [reveal, guess, "x"], [reveal, guess]):
                body = {"id": "guess", "revision": 0, "moves": moves}
                assert twins.ask("POST", f"{path}/moves", body) == (moves[0] == reveal)
                if moves[0] == reveal:
                    twins.reset()


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_every_route_of_a_table_answers_twins_alike(server, game):
    state, _, guesses = next(telling_scenes(game))
    seat = state.to_move
    bodies = {
        "moves": {"id": "a", "revision": 0, "moves": guesses[:1]},
        "undo": {"id": "a", "revision": 0},
        "hint": {"revision": 0},
        "sit": {"name": "Cy"},
        "name": {"name": "Cy"},
        "chat": {"id": "a", "seat": seat, "text": "hi"},
        "play-on": {"step": 0, "seat": seat},
        "bot": {},
    }
    twins, asked = Twins(server, state), 0
    for route, methods in describe_api()["paths"].items():
        found = re.fullmatch(r"/api/v1/tables/\{table_id\}(.*)", route)
        # The picture is of the table's address.
        if not found or route.endswith("qr.svg"):
            continue
        last = route.rpartition("/")[2]
        for method in map(str.upper, methods):
            for eyes in range(state.players):
                # A bot would go on to play at its own pace.
                if (last, method, eyes) == ("bot", "POST", seat):
                    continue
                path = found[1].format(seat=eyes, step=0, number=0)
                path += f"?seat={eyes}&move={guesses[0]}"
                twins.ask(method, path, None if method == "GET" else bodies.get(last))
                asked += 1
                if method != "GET":
                    twins.reset()
    assert asked > 40
    with twins.chairs[0].socket() as one, twins.chairs[1].socket() as other:
        assert plain(one.first) == plain(other.first)
    assert taken(twins.mover.send("GET", twins.chairs[0].table))["revision"] == 0
