"""What each viewer is sent over a whole game, checked against a copy played beside the server."""

import json
import logging
from contextlib import ExitStack
from random import Random

import pytest

import meeplehall
from meeplehall.store.queries.keys import hash_key
from tests.server.people import HERE, Chair, Person, taken, two_people

# All that a reply may hold besides views, events and the mover's own choices.
PLAIN_FIELDS = {
    *["type", "revision", "seat", "since", "log", "chat", "updates", "table", "entry", "position"],
    *["kind", "at", "back_to", "values", "name", "to_move", "can_undo", "step", "key"],
    *["id", "game", "status", "seats", "bot", "resigned", "thought", "waiting_since", "created"],
    *["updated", "now", "origin", "label", "chosen_seed", "seed", "hints", "result", "rematch"],
    *["you", "host", "your_turn", "may_see_all", "tables", "unreadable", "more"],
    *["known_deal", "vacated", "invitation", "title", "listed", "rated", "unrated", "round"],
    *["clock", "next_nudge", "program", "memory_aid"],
}


class Truth:
    """The game at each revision."""

    def __init__(self, state):
        self.states = [state, state]
        self.events = [[], []]

    def add(self, move):
        state, events = self.states[-1].clone(), []
        state.apply(state.parse_move(move), events)
        self.states.append(state)
        self.events.append(events)

    def check(self, sent, seat, revision=None):
        """Return how many views `sent` holds, having checked every field in it."""
        if isinstance(sent, list):
            return sum(self.check(each, seat, revision) for each in sent)
        if not isinstance(sent, dict) or "code" in sent:
            return 0
        rest, revision = dict(sent), sent.get("revision", revision)
        rest.pop("options", None)
        if last_turn := rest.pop("last_turn", None):
            assert set(last_turn) == {"seat", "at", "events"}
            assert set(last_turn["events"]) <= self.public_event_types(revision)
        if "events" in rest:
            assert rest.pop("events") == meeplehall.visible_events(self.events[revision], seat)
        if "legal" in rest:
            state = self.states[revision]
            assert rest.pop("view") == state.view(seat)
            choices = [rest.pop(name) for name in ("legal", "proposal", "previews")]
            assert any(choices) == (state.to_move == seat)
        elif "view" in rest:
            assert rest.pop("view") == self.turn_starts()[rest["step"]].view(seat)
        assert set(rest) <= PLAIN_FIELDS
        return ("view" in sent) + self.check(list(rest.values()), seat, revision)

    def public_event_types(self, revision):
        so_far = [event for events in self.events[: revision + 1] for event in events]
        return {event["type"] for event in meeplehall.visible_events(so_far, None)}

    def turn_starts(self):
        return list({state.turn: state for state in reversed(self.states)}.values())[::-1]


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_nobody_is_sent_anothers_secrets_or_the_seed(server, caplog, game):
    caplog.set_level(logging.INFO, "meeplehall")
    ann, bo = two_people(server, game=game)
    viewers = [ann, bo, Chair(Person(server), ann.id)]
    seed = server.runtime.service.tables.open(ann.id)[0].table.seed
    truth, random, moves = Truth(meeplehall.new_game(game, seed=int(seed))), Random(3), []
    with ExitStack() as stack:
        sockets = [stack.enter_context(viewer.socket()) for viewer in viewers]
        while True:
            state, revision = truth.states[-1], len(truth.states) - 1
            move = random.choice(state.legal_moves())
            truth.add(state.move_name(move))
            # The last move opens the secrets.
            if truth.states[-1].to_move is None:
                break
            moves.append(state.move_name(move))
            if revision % 40 == 1:
                idle = viewers[1 - state.to_move]
                assert set(idle.attempt(moves[-1], revision=revision).json()["values"]) == set()
                for viewer in viewers:
                    eyes = "" if viewer.seat is None else f"?seat={viewer.seat}"
                    viewer.look()
                    viewer.person.get("/tables")
                    viewer.person.get(f"{ann.table}/replay/{revision // 40}{eyes}")
            viewers[state.to_move].play(moves[-1], revision=revision)
        for socket in sockets:
            socket.updates_until(revision)

    keys = [viewer.person.key for viewer in viewers]
    secrets = [seed, *keys, *map(hash_key, keys)]
    for viewer in viewers:
        heard = viewer.person.heard
        assert truth.check([json.loads(text) for text in heard], viewer.seat) > len(moves)
        assert not [secret for secret in secrets if secret in "".join(heard)]
    assert int(seed).bit_length() > 64
    assert f"table {ann.id} revision {revision}:" in caplog.text
    assert not [
        secret for secret in secrets + [m for m in moves if " " in m] if secret in caplog.text
    ]
    stored = b"".join(file.read_bytes() for file in server.runtime.database.file.parent.iterdir())
    assert hash_key(keys[0]).encode() in stored
    assert not [key for key in keys if key.encode() in stored]


def test_an_unexpected_error_tells_nobody_its_text(server, caplog, monkeypatch):
    ann = Person(server).create(HERE)

    def fail(*_, **__):
        raise KeyError("sea" + "-turtle")

    monkeypatch.setattr(server.runtime.service.tables, "follow_turn", fail)
    reply = ann.attempt("pass")

    assert (reply.status_code, reply.json()["code"]) == (500, "server-error")
    assert "KeyError" in caplog.text
    assert "sea-turtle" not in caplog.text + reply.text


def test_a_finished_game_replays_from_any_seat_or_with_everything_shown(server):
    ann, bo = two_people(server, seed="7")
    state = meeplehall.new_game("arnak", seed=7)
    ann.play("pass")
    taken(ann.send("undo"))
    ann.play("pass", "end-turn")
    bo.play("pass")
    ann.person.post(f"{ann.path}/resign")
    stranger = Person(server)

    steps = stranger.get(f"{ann.table}/replay")["steps"]

    assert [step["revision"] for step in steps] == [0, 4, 5]
    assert stranger.get(f"{ann.table}/replay/0", seat=1)["view"] == state.view(1)
    assert stranger.get(f"{ann.table}/replay/0", everything=True)["view"] == state.full_view()
    logs = [stranger.get(f"{ann.table}/replay/{step}")["log"] for step in range(3)]
    assert [[entry["revision"] for entry in log] for log in logs] == [[0], [1, 4], [5, 6]]


def test_the_only_person_may_export_an_unfinished_game_and_another_import_it(server):
    ann = Person(server).create(HERE, seed="7")
    ann.play("dig camp-coins 1")
    assert Person(server).send("GET", f"{ann.table}/export").status_code == 403
    file = ann.person.send("GET", f"{ann.table}/export").content
    friend = Person(server)

    assert friend.send("POST", "/import", content=file[:-9]).json()["code"] == "bad-export"
    assert friend.get("/tables")["tables"] == []
    copy = Chair(friend, taken(friend.send("POST", "/import", content=file))["id"], 0)

    assert copy.look()["position"]["view"] == ann.look()["position"]["view"]
    assert ann.person.send("GET", f"{copy.table}?seat=0").status_code == 403
    assert copy.finish()["origin"] == "import"
