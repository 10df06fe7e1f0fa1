"""Playing over the socket."""

from contextlib import contextmanager

import pytest

from tests.server.people import BOT, HERE, Chair, Person, two_people
from tests.server.realtime.mirror import Mirror
from tests.store.games import QUIET_HAND


@contextmanager
def mirrored(chair, patches=True):
    with chair.socket(patches=patches) as socket:
        yield Mirror(socket)


def declined(answer):
    assert answer["type"] == "declined", answer
    return answer["problem"]["code"]


def test_moves_and_an_undo_reach_everyone_as_patches_and_an_old_reader_whole(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    spectator = Chair(Person(server), ann.id)
    with mirrored(ann) as mover, mirrored(bo) as other, mirrored(spectator, False) as old:
        mover.play("play funding-car")
        assert mover.table["revision"] == 2, "the answer comes with the update, or after it"
        mover.ask("undo")
        mover.play("pass", "end-turn")
        for chair, mirror in ((ann, mover), (bo, other), (spectator, old)):
            mirror.reach(4)
            seen = chair.look()
            assert mirror.position == seen["position"]
            assert mirror.table | {"now": 0} == seen["table"] | {"now": 0}
    assert (other.kinds, old.kinds) == (["patches"] * 3, ["updates"] * 3)


def test_a_bots_turn_is_one_message_of_patches(server):
    ann = Person(server).create(HERE, BOT, seed="7")
    with mirrored(ann) as mirror:
        mirror.play("pass", "end-turn")
        while not mirror.position["legal"]:
            mirror.hear()
        assert mirror.position["view"] == ann.look()["position"]["view"]
    assert set(mirror.kinds) <= {"patches", "taken"}


def test_after_anything_but_a_move_comes_a_whole_position_and_then_patches_again(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    with mirrored(ann) as mirror:
        bo.person.send("PUT", f"{bo.path}/name", {"name": "Bob"})
        mirror.reach(2)
        mirror.play("pass")
        assert mirror.position == ann.look()["position"]
    assert mirror.kinds == ["updates", "patches"]
    assert mirror.table["seats"][1]["name"] == "Bob"


def test_a_declined_move_leaves_the_socket_open(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    with mirrored(ann) as mover, mirrored(bo) as other:
        assert declined(other.ask("play", moves=["pass"])) == "not-your-turn"
        assert declined(other.ask("play", moves=["pass"], seat=0)) == "not-your-seat"
        assert declined(mover.ask("play", moves=["pass"], revision=9)) == "stale"
        assert declined(mover.ask("undo")) == "nothing-to-undo"
        illegal = mover.ask("play", moves=["end-turn"])["problem"]
        assert illegal == ann.attempt("end-turn").json()
        mover.play("pass")


def test_an_id_counts_once_whichever_way_it_comes(server):
    ann, _ = two_people(server, setup=QUIET_HAND)
    with mirrored(ann) as mirror:
        mirror.play("play funding-car", id="once")
        assert ann.play("play funding-car", revision=1, request_id="once")["revision"] == 2
        for revision in (1, 2):
            again = mirror.play("play funding-ship", id="once", revision=revision)
            assert again == {"type": "taken", "id": "once", "revision": 2}
    assert ann.look()["revision"] == 2


def test_a_cards_places_come_on_demand_and_only_to_the_seat_that_is_to_move(server):
    ann, bo = two_people(server, game="arkadia", seed="1")
    with mirrored(ann) as first, mirrored(bo) as second:
        worker = next(move for move in first.position["legal"] if move.startswith("worker"))
        first.play(worker, "done", "end-turn")
        second.reach(2)
        card = next(move for move in second.position["legal"] if move.startswith("card"))

        assert card not in second.position["previews"]
        answer = second.ask("preview", move=card)
        assert answer["preview"] == bo.look()["position"]["previews"][card] != {}
        assert first.ask("preview", move=card)["preview"] is None
        for move in ("end-turn", "fly"):
            assert second.ask("preview", move=move)["preview"] is None


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"type": "play", "id": "1", "seat": 0, "revision": 1, "moves": []}, "play.moves"),
        ({"type": "undo", "id": "1", "revision": 1}, "undo.seat"),
        ({"type": "dance"}, "`type`"),
    ],
)
def test_a_malformed_message_is_refused_with_its_cause(server, message, cause):
    ann, _ = two_people(server)
    with ann.socket() as socket:
        socket.send(**message)
        problem = socket.next()["problem"]
    assert problem["code"] == "bad-request" and cause in problem["message"]
