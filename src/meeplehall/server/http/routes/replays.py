"""Replays and exports."""

from typing import Annotated

from fastapi import Path, Response

from meeplehall.server.http.routes.common import TABLE, Eyes, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.replies import Replay, ReplayFrame, ReplayStep
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import need_started, seat_at, secret_until_over
from meeplehall.server.tables.secrets_shown import show_secrets
from meeplehall.store.archive.writer import export_table, file_name
from meeplehall.store.model import without_undone
from meeplehall.store.queries import history

router = api_router()


@router.get(TABLE + "/replay")
def replay(table_id: str, runtime: TheRuntime, caller: Who) -> Replay:
    live, _ = runtime.service.visit(table_id, caller)
    need_started(live.table)
    return Replay(
        steps=[ReplayStep(**vars(stop)) for stop in history.stops(runtime.database, live)]
    )


@router.get(TABLE + "/replay/{step}")
def replay_frame(
    table_id: str,
    step: Annotated[int, Path(ge=0)],
    runtime: TheRuntime,
    caller: Who,
    seat: Eyes = None,
    everything: bool = False,
) -> ReplayFrame:
    """Once the game is over, anyone may look from any seat, or see everything."""
    live, access = runtime.service.visit(table_id, caller)
    table, database = live.table, runtime.database
    need_started(table)
    if not table.over:
        access.need_seat(table, seat)
        if everything:
            raise secret_until_over()
    elif seat is not None:
        seat_at(table, seat)
    stops = history.stops(database, live)
    stop = history.stop_at(stops, step)
    state = history.state_at(database, live, stop.revision)
    after = stops[step - 1].revision if step else -1
    until = table.revision if stop is stops[-1] else stop.revision
    log = without_undone(history.revisions(database, live, after, until))
    return ReplayFrame(
        step=step,
        view=state.full_view() if everything else state.view(seat),
        log=[presenters.log_entry(each, seat, everything) for each in log if each.kind != "undo"],
    )


@router.get(TABLE + "/export")
def export_game(table_id: str, runtime: TheRuntime, caller: Who) -> Response:
    """The whole game, secrets included, as one file. A game still being played is marked."""
    live = runtime.service.edit(table_id, caller, show_secrets)
    return Response(
        export_table(runtime.service.tables, live),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="{file_name(live.table)}"'},
    )
