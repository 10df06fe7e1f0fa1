"""Moves and undos as the messages that sockets send, each encoded once for all who see the same.

A patch is the difference between two things that its viewer may see, so it tells nothing more.
"""

from functools import cached_property
from itertools import chain, pairwise
from typing import Any, Final

from orjson import dumps

from meeplehall.core.events import visible_events
from meeplehall.core.state import State
from meeplehall.server.realtime import json_patch
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access
from meeplehall.server.tables.service import Change
from meeplehall.store.model import Revision, Table

# A reader takes these from the last step, and each viewer has a `you` of their own.
_NOT_PATCHED: Final = {"revision", "updated", "now", "you"}
# All that a move within a turn changes of a stored table. None of it needs a patch.
_OF_EVERY_MOVE: Final = {"revision", "updated", "position", "undo_to", "turn_events"}
_NOBODY: Final = Access(frozenset(), host=False)


def with_taken(patches: str, request_id: str) -> str:
    """The mover's own message, which saves sending it a second."""
    return f'{patches[:-1]},"taken":{dumps(request_id).decode()}}}'


class Bulletin:
    def __init__(self, change: Change) -> None:
        self.change = change
        # Any other kind of revision may have changed who holds a seat, so it has no message here.
        self.only_moves = all(each.kind in ("move", "undo") for each in change.revisions)
        self._messages: dict[tuple[int | None, Access, bool], str] = {}

    def message(self, seat: int | None, access: Access, *, patches: bool) -> str:
        """For a viewer who was last shown the revision before the change."""
        viewer = seat, access, patches
        if viewer not in self._messages:
            self._messages[viewer] = (self._patches if patches else self._updates)(seat, access)
        return self._messages[viewer]

    def _updates(self, seat: int | None, access: Access) -> str:
        table = self.change.table
        updates = [presenters.move_update(table, each, seat) for each in self.change.revisions]
        info = self._table_info | {"you": presenters.you(table, access)}
        return presenters.encoded({"type": "updates", "updates": updates, "table": info}).decode()

    def _patches(self, seat: int | None, access: Access) -> str:
        steps = b",".join([step.encoded(seat) for step in self._steps])
        table = b",".join(self._table_patch + self._own_table_patch(access))
        return (b'{"type":"patches","steps":[%b],"table":[%b]}' % (steps, table)).decode()

    @property
    def _before(self) -> Table:
        assert self.change.before is not None
        return self.change.before

    @cached_property
    def _table_info(self) -> dict[str, Any]:
        return vars(presenters.table_info(self.change.table, _NOBODY))

    @cached_property
    def _steps(self) -> list["_Step"]:
        table, revisions = self.change.table, self.change.revisions
        scenes = map(_Scene, [self.change.state_before, *(each.state for each in revisions)])
        return [_Step(table, x, *pair) for x, pair in zip(revisions, pairwise(scenes), strict=True)]

    @cached_property
    def _within_a_turn(self) -> bool:
        old, new = vars(self._before), vars(self.change.table)
        return {name for name in new if new[name] != old[name]} <= _OF_EVERY_MOVE

    @cached_property
    def _table_patch(self) -> list[bytes]:
        table = self.change.table
        operations: list[bytes] = []
        if not self._within_a_turn:
            old, new = (
                presenters.table_info(each, _NOBODY).model_dump(
                    exclude={**dict.fromkeys(_NOT_PATCHED, True), "clock": {"left"}}
                )
                for each in (self._before, table)
            )
            operations += chain(*json_patch.of_fields("", old, new).values())
        # Each viewer has these as they stood when it came.
        if table.clock:
            operations.append(json_patch.replace("/clock/left", table.clock.left_at(table.updated)))
        return operations

    def _own_table_patch(self, access: Access) -> list[bytes]:
        if self._within_a_turn:
            return []
        old, new = (vars(presenters.you(x, access)) for x in (self._before, self.change.table))
        return list(chain(*json_patch.of_fields("/you", old, new).values()))


class _Step:
    """One revision. What all viewers share is worked out once."""

    def __init__(self, table: Table, revision: Revision, old: "_Scene", new: "_Scene") -> None:
        self._revision, self._old, self._new = revision, old.state, new.state
        self._acting = presenters.acting(table, new.state)
        self._public = json_patch.of_fields("", old.public_view, new.public_view)

    def encoded(self, seat: int | None) -> bytes:
        revision = self._revision
        step: dict[str, Any] = {
            "revision": revision.number,
            "seat": revision.seat,
            "at": revision.at,
        }
        if revision.kind == "undo":
            step["back_to"] = revision.back_to
        else:
            step["events"] = visible_events(revision.events, seat)
        if seat is not None and seat == self._acting:
            step |= presenters.choices(self._new, True, revision.undo_to is not None)
            step["previews"] = self._new.brief_previews()
        return b'%b,"view":[%b]}' % (dumps(step)[:-1], b",".join(chain(*self._patch(seat))))

    def _patch(self, seat: int | None) -> list[list[bytes]]:
        if seat is None:
            return list(self._public.values())
        old, new = self._old.own_view(seat), self._new.own_view(seat)
        shared = [patch for name, patch in self._public.items() if name not in new]
        return [*shared, *json_patch.of_fields("", old, new).values()]


class _Scene:
    def __init__(self, state: State | None) -> None:
        assert state is not None
        self.state, self.public_view = state, state.view(None)
