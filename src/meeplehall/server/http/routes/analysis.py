"""The analysis board, and whatever else plays from a position that is no stored table."""

from starlette.concurrency import run_in_threadpool

from meeplehall.server.analysis.presenters import spot_shown
from meeplehall.server.analysis.spots import note_hint, play_names, reach
from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas.analysis import (
    JudgeAtSpot,
    RankSpot,
    ShowSpot,
    SpotShown,
    WhyAtSpot,
)
from meeplehall.server.http.schemas.coach import Ranking, Verdict
from meeplehall.server.http.schemas.replies import Why
from meeplehall.server.jobs.advice import advise
from meeplehall.server.jobs.tasks import analyse_position, judge_plan
from meeplehall.server.tables import presenters

router = api_router()


@router.post("/analysis/position")
def spot_position(body: ShowSpot, runtime: TheRuntime, caller: Who) -> SpotShown:
    """The position after the moves. Nothing is stored, and the source stays as it is."""
    return spot_shown(reach(runtime.service, caller, body, told=True), body.seat, body.history)


@router.post("/analysis/why")
def spot_why_illegal(body: WhyAtSpot, runtime: TheRuntime, caller: Who) -> Why:
    """The engine's reason why a move is not open, or null if it is."""
    return presenters.why(reach(runtime.service, caller, body).state, body.move)


@router.post("/analysis/ranking")
async def spot_ranking(body: RankSpot, runtime: TheRuntime, caller: Who) -> Ranking:
    """The best plans, and every action that is open, from what the seat to move knows."""
    caller.need_key()
    reached = await run_in_threadpool(reach, runtime.service, caller, body)
    ranking = await advise(runtime, analyse_position, reached.state, body.deep)
    await run_in_threadpool(note_hint, runtime.service, caller, reached)
    return Ranking(**ranking)


@router.post("/analysis/verdict")
async def spot_verdict(body: JudgeAtSpot, runtime: TheRuntime, caller: Who) -> Verdict:
    """How a plan of the seat to move compares with the best one."""
    caller.need_key()
    reached = await run_in_threadpool(reach, runtime.service, caller, body)
    reached.need_mover()
    await run_in_threadpool(play_names, reached.state.clone(), body.plan)
    verdict = await advise(runtime, judge_plan, reached.state, body.plan)
    await run_in_threadpool(note_hint, runtime.service, caller, reached)
    return Verdict(**verdict)
