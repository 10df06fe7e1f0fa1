"""Moves and undos as the messages that sockets send, each encoded once for all who see the same.

A patch is the difference between two things that its viewer may see, so it tells nothing more.
"""

from functools import cached_property
from itertools import chain
from typing import Any, Final

from orjson import dumps

from meeplehall.core.events import visible_events
from meeplehall.core.state import State
from meeplehall.server.realtime.json_patch import Operation, between, of_fields, replace
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access
from meeplehall.server.tables.service import Change
from meeplehall.store.model import Revision, Table

_NOBODY: Final = Access(frozenset(), host=False)


def with_taken(patches: str, request_id: str) -> str:
    """The mover's own message, which saves sending it a second."""
    return f'{patches[:-1]},"taken":{dumps(request_id).decode()}}}'


class Bulletin:
    def __init__(self, change: Change) -> None:
        self.change = change
        # Any other kind of revision may have changed who holds a seat, so it has no message here.
        self.only_moves = {each.kind for each in change.revisions} <= {"move", "undo"}
        self._messages: dict[tuple[int | None, Access, bool], str] = {}
        self._patches: _Patches | None = None

    def message(self, seat: int | None, access: Access, *, patches: bool) -> str:
        """For a viewer who was last shown the revision before the change."""
        viewer = seat, access, patches
        text = self._messages.get(viewer)
        if text is None:
            if patches:
                self._patches = self._patches or _Patches(self.change)
                encoded = self._patches.encoded(seat, access)
            else:
                encoded = self._updates(seat, access)
            text = self._messages[viewer] = encoded.decode()
        return text

    def _updates(self, seat: int | None, access: Access) -> bytes:
        table = self.change.table
        updates = [presenters.move_update(table, each, seat) for each in self.change.revisions]
        info = self._table_info | {"you": presenters.you(table, access)}
        return presenters.encoded({"type": "updates", "updates": updates, "table": info})

    @cached_property
    def _table_info(self) -> dict[str, Any]:
        return vars(presenters.table_info(self.change.table, _NOBODY))


class _Patches:
    """What all viewers share is worked out once."""

    def __init__(self, change: Change) -> None:
        before, table, state = change.before, change.table, change.state_before
        assert before is not None
        self._before, self._table = before, table
        self._steps: list[_Step] = []
        self._table_patch: list[Operation] = []
        # A table that release 1.0 stored learns its round at its next move.
        self._turn_ended = before.round != table.round
        view = state.view(None)
        for revision in change.revisions:
            assert revision.state is not None
            old_view, view = view, revision.state.view(None)
            self._steps.append(_Step(table, revision, state, of_fields("", old_view, view)))
            self._turn_ended |= revision.starts_turn or revision.state.to_move != state.to_move
            state = revision.state
        if self._turn_ended:
            self._table_patch = _of_table(before, table)
        # Each viewer has these as they stood when it came.
        if clock := table.clock:
            self._table_patch.append(replace("/clock/left", clock.left_at(table.updated)))

    def encoded(self, seat: int | None, access: Access) -> bytes:
        steps, table = [step.seen_by(seat) for step in self._steps], self._table_patch
        if self._turn_ended:
            old, new = presenters.you(self._before, access), presenters.you(self._table, access)
            table = table + between("/you", old, new)
        return dumps({"type": "patches", "steps": steps, "table": table})


class _Step:
    def __init__(
        self, table: Table, revision: Revision, old: State, public: dict[str, list[Operation]]
    ) -> None:
        assert revision.state is not None
        self._revision, self._old, self._new, self._public = revision, old, revision.state, public
        self._acting = presenters.acting(table, revision.state)

    def seen_by(self, seat: int | None) -> dict[str, Any]:
        revision, state = self._revision, self._new
        step: dict[str, Any] = {
            "revision": revision.number,
            "seat": revision.seat,
            "at": revision.at,
        }
        if revision.kind == "undo":
            step["back_to"] = revision.back_to
        else:
            step["events"] = visible_events(revision.events, seat)
        by_field = self._public
        if seat is not None:
            own = state.own_view(seat)
            by_field = {name: patch for name, patch in by_field.items() if name not in own}
            by_field |= of_fields("", self._old.own_view(seat), own)
            if seat == self._acting:
                step |= presenters.choices(state, True, revision.undo_to is not None)
                step["previews"] = state.brief_previews()
        step["view"] = [*chain(*by_field.values())]
        return step


def _of_table(before: Table, after: Table) -> list[Operation]:
    old, new = (presenters.changing_fields(each, after.updated) for each in (before, after))
    if new["clock"]:
        old["clock"]["left"] = new["clock"]["left"]
    return [*chain(*of_fields("", old, new).values())]
