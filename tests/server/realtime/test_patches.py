"""What a reader makes of patches always equals what it would have been sent whole."""

import json
from random import Random
from types import SimpleNamespace

import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meeplehall
from meeplehall.server.http.schemas.replies import Patches
from meeplehall.server.realtime import json_patch
from meeplehall.server.realtime.bulletin import Bulletin
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access
from meeplehall.server.tables.service import change_of
from meeplehall.store.clock import LiveClock
from meeplehall.store.draft import Draft, new_table
from meeplehall.store.model import Seat
from tests.conformance.deals import profile_of
from tests.server.realtime.mirror import Mirror, exactly

NAMES = st.sampled_from(["a", "b", "", "0", "a/b", "~1", '"', "名"])
VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["x", "y" * 90]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(NAMES, inner, max_size=2),
)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(NAMES, VALUES, VALUES, st.lists(VALUES, max_size=2))
def test_a_patch_turns_any_value_into_any_other(name, one, other, shared):
    old, new = ({name: [*shared, value, *shared]} for value in (one, other))
    old[name] += one if isinstance(one, list) else []
    operations = json_patch.of_fields("", old, new).get(name, [])
    assert jsonpatch.apply_patch(old, operations) == new
    assert bool(operations) == (old != new)


def test_one_item_more_or_less_is_one_operation():
    old, new = {"row": ["a", "b", "c"]}, {"row": ["a", "c"]}
    assert json_patch.of_fields("", old, new) == {"row": [{"op": "remove", "path": "/row/1"}]}
    added = {"op": "add", "path": "/row/1", "value": "b"}
    assert json_patch.of_fields("", new, old) == {"row": [added]}


def whole(draft, seat, access):
    position = presenters.present_position(draft.table, draft.state, seat).model_dump()
    table = presenters.table_info(draft.table, access).model_dump()
    table["now"] = draft.table.updated
    if clock := draft.table.clock:
        table["clock"]["left"] = list(clock.left_at(draft.table.updated))
    return {"seat": seat, "table": table, "position": position}


def changes(draft, random):
    """A person's moves and undos one at a time, and a bot's turn at once."""
    stored = {0: draft.revisions[0]}
    while (seat := draft.state.to_move) is not None:
        draft = Draft(draft.table, draft.state)
        if draft.table.undo_to is not None and random.random() < 0.1:
            draft.undo(seat, stored[draft.table.undo_to], "id")
        while not draft.revisions or (draft.table.bot_to_move and draft.base.bot_to_move):
            move = profile_of(draft.table.game).eager(draft.state, random)
            draft.play(draft.state.to_move, [draft.state.move_name(move)])
        stored |= {each.number: each for each in draft.revisions}
        yield draft


@pytest.mark.parametrize(
    ("game", "kinds", "options"),
    [
        ("arnak", "person", {}),
        ("arnak", "person bot person", {"leaders": "random"}),
        ("arkadia", "person person bot", {}),
    ],
)
def test_through_a_whole_game_patched_equals_whole_and_holds_nothing_else(game, kinds, options):
    seats = [Seat(kind=x, bot="easy" if x == "bot" else None) for x in kinds.split()]
    clock = LiveClock(kind="live", bank=600, increment=5) if game == "arkadia" else None
    state = meeplehall.new_game(game, len(seats), 5, **options)
    first = new_table(
        state, seats, origin="new", seed="5", chosen_seed=False, hints=False, clock=clock
    )
    viewers = {
        seat: Access(frozenset({seat} - {None}), seat == 0)
        for seat in (None, 0, 2)[: len(seats) + 1]
    }
    mirrors = {
        seat: Mirror(SimpleNamespace(first=whole(first, seat, access)))
        for seat, access in viewers.items()
    }
    for draft in changes(first, Random(5)):
        bulletin = Bulletin(change_of(draft))
        for seat, access in viewers.items():
            text = bulletin.message(seat, access, patches=True)
            message, mirror, expected = json.loads(text), mirrors[seat], whole(draft, seat, access)
            assert Patches.model_validate(message).model_dump(exclude_unset=True) == message
            for step, revision in zip(message["steps"], draft.revisions, strict=True):
                assert step.get("events", []) == meeplehall.visible_events(revision.events, seat)
                view = revision.state.view(seat)
                for each in step["view"]:
                    if each["op"] != "remove":
                        assert each["value"] == jsonpatch.JsonPointer(each["path"]).resolve(view)
            mirror.read(message)
            if expected["position"]["legal"]:
                expected["position"]["previews"] = draft.state.brief_previews()
            assert exactly(mirror.position) == exactly(expected["position"])
            assert exactly(mirror.table) == exactly(expected["table"])
    assert mirror.table["status"] == "finished"
