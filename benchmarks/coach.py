"""How good and how quick the coach is, in two-player games.

python -m benchmarks.coach arnak reviews --cases 3 --log reviews.jsonl
python -m benchmarks.coach arnak advice --reviews reviews.jsonl --log advice.jsonl

The yardstick shares nothing with the coach's own play-outs but the network: it has other deals and
another player, and plays every game to its end. Run a command again with the same log to go on.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from itertools import count, islice
from math import sqrt
from pathlib import Path
from statistics import fmean, median, stdev
from time import process_time
from typing import Any

import meeplehall
from meeplehall.bots.planning import Budget
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.lab.standings import wilson_interval
from meeplehall.review import rank, review_turn, summarise
from meeplehall.review.coach import coach_for
from meeplehall.review.verdicts import Weighing
from meeplehall.server.jobs.tasks import COACH_SEED, analyse_position

Case = dict[str, Any]

_BLUNDER = 4.0
_PAIRS_AT_A_TIME = 16


def plan_of(state: State, level: str, rng: Rng) -> list[int]:
    planner = coach_for(state).planner
    assert state.to_move is not None
    known = state.resample(state.to_move, rng.seed())
    return planner.plans(known, level, Budget(planner.turn_budget(level)), rng)[0].moves


def turns_of(game: str, levels: tuple[str, str], seed: int) -> tuple[list[Any], State]:
    """Each turn's start and moves, and the last state."""
    state, rng = meeplehall.new_game(game, players=2, seed=seed), Rng(f"game/{seed}")
    turns: list[tuple[State, list[str]]] = []
    while (seat := state.to_move) is not None:
        if not turns or turns[-1][0].turn != state.turn:
            turns.append((state.clone(), []))
        for move in plan_of(state, levels[seat], rng):
            turns[-1][1].append(state.move_name(move))
            state.apply(move)
    return turns, state


def position(game: str, seed: int) -> tuple[State, Rng]:
    """A turn with a choice, from a game between `normal` bots."""
    rng, (turns, _) = Rng(f"position/{seed}"), turns_of(game, ("normal", "normal"), seed)
    starts = [state for state, _ in turns if len(state.legal_moves()) > 1]
    return starts[rng.below(len(starts))], rng


def final_lead(state: State, moves: list[int], deal: int) -> int:
    seat = state.to_move
    assert seat is not None
    world, rng = state.resample(seat, deal), Rng(f"yardstick/{deal}")
    while world.to_move is not None:
        for move in moves or plan_of(world, "training", rng):
            world.apply(move)
        moves = []
    return world.scores()[seat] - world.scores()[1 - seat]


def yardstick(state: State, better: list[int], worse: list[int], bar: float, most: int) -> Case:
    """What `worse` loses, measured until it is clearly on one side of `bar`."""
    rng = Rng(f"yardstick/{state.turn}/{worse}")
    gaps: list[int] = []
    with coach_for(state).planner.network.focus():
        while True:
            for deal in [rng.seed() for _ in range(_PAIRS_AT_A_TIME)]:
                gaps.append(final_lead(state, better, deal) - final_lead(state, worse, deal))
            loss, error = fmean(gaps), stdev(gaps) / sqrt(len(gaps))
            if len(gaps) >= most or abs(loss - bar) >= 2 * error:
                return {"loss": loss, "error": error, "pairs": len(gaps)}


def blunders(game: str, seed: int, pairs: int) -> Case | None:
    """In place of `hard`'s plan: by turns, a beginner's plan and the best for a random action."""
    state, rng = position(game, seed)
    sound, planted = plan_of(state, "hard", rng), plan_of(state, "beginner", rng)
    if seed % 2:
        plans = coach_for(state).other_plans(state, [], rng)
        planted = plans[rng.below(len(plans))].moves
    if planted == sound:
        return None
    measured = yardstick(state, sound, planted, _BLUNDER, pairs)
    weighing = Weighing(state, planted, COACH_SEED)
    return {"turn": state.turn, "flagged": weighing.is_mistake, "cost": weighing.lead} | measured


def expert(game: str, seed: int, _: int) -> Case:
    start, rng = position(game, seed)
    state, bot, played = start.clone(), meeplehall.new_bot("expert", rng.seed()), []
    while state.turn == start.turn and state.to_move is not None:
        move = bot.choose(state)
        played.append(state.move_name(move))
        state.apply(move)
    judged = review_turn(start, played, COACH_SEED)
    return {"turn": start.turn, "flagged": judged["mistake"], "cost": judged["cost"]["lead"]}


def rankings(game: str, seed: int, _: int) -> Case:
    state, began = position(game, seed)[0], process_time()
    analyse_position(state, deep=False)
    return {"turn": state.turn, "seconds": process_time() - began}


def reviews(game: str, seed: int, _: int) -> Case:
    """A game between `easy` and `normal`, whose many mistakes make a review slow."""
    turns, final = turns_of(game, ("easy", "normal"), seed)
    began = process_time()
    review = summarise([review_turn(start, played, COACH_SEED) for start, played in turns], final)
    return {"seconds": process_time() - began, "review": review}


def listed_mistakes(game: str, games: list[Case]) -> Iterator[tuple[int, State, Case]]:
    """Each mistake in a log of `reviews`, with its game's seed and the state it was made in."""
    for each in games:
        turns = each["review"]["turns"]
        for mistake in sorted(each["review"]["mistakes"], key=lambda one: one["turn"]):
            state = meeplehall.new_game(game, players=2, seed=each["seed"])
            before = [name for turn in turns[: mistake["turn"]] for name in turn["played"]]
            for name in before + mistake["as_played"]:
                state.apply(state.parse_move(name))
            yield each["seed"], state, mistake


def advice(state: State, mistake: Case, pairs: int) -> Case:
    """How a review's better plan does, and where a quick ranking puts the action played."""
    better, played = (
        list(map(state.parse_move, mistake[plan]["moves"])) for plan in ("better", "played")
    )
    ranked = {each["action"]: each for each in rank(state, COACH_SEED).actions}
    # The ranking gives an action its best plan, which tells only if that is the one played.
    row = ranked.get(mistake["played"]["action"], {})
    is_shown = sorted(row.get("moves", ())) == sorted(mistake["played"]["moves"])
    return {
        "turn": state.turn,
        "cost": mistake["cost"]["lead"],
        "ranked": {key: row[key] for key in ("behind", "equal")} if is_shown else None,
    } | yardstick(state, better, played, 0, pairs)


def _rate(what: str, hits: list[bool]) -> str:
    if not hits:
        return f"{what}: no case yet"
    low, high = wilson_interval(sum(hits), len(hits))
    return f"{what}: {sum(hits)} of {len(hits)} (95% interval {low:.0%} to {high:.0%})"


def report(measure: str, cases: list[Case]) -> Iterator[str]:
    if measure == "blunders":
        large = [case for case in cases if case["loss"] >= _BLUNDER]
        sure = [case for case in large if case["loss"] - case["error"] >= _BLUNDER]
        yield _rate("Flagged, of those that lost 4", [case["flagged"] for case in large])
        yield _rate("Of those a standard error past 4", [case["flagged"] for case in sure])
    elif measure == "expert":
        yield _rate("Flagged", [case["flagged"] for case in cases])
    elif measure == "advice":
        yield _rate("The better plan did better", [case["loss"] > 0 for case in cases])
        yield _rate("It did clearly worse", [case["loss"] < -2 * case["error"] for case in cases])
        claimed, found = (fmean(case[key] for case in cases) for key in ("cost", "loss"))
        yield f"Mean cost: {claimed:.1f} by the coach, {found:.1f} by the yardstick"
        ranked = [case["ranked"] for case in cases if case["ranked"]]
        yield _rate("A quick ranking called the plan equal", [each["equal"] for each in ranked])
    else:
        seconds = [case["seconds"] for case in cases]
        yield f"Seconds of CPU: median {median(seconds):.2f}, longest {max(seconds):.2f}"


MEASURES: dict[str, Callable[[str, int, int], Case | None]] = {
    each.__name__: each for each in (blunders, expert, rankings, reviews)
}


def new_cases(given: argparse.Namespace, done: list[Case]) -> Iterator[Case]:
    if given.measure == "advice":
        games = list(map(json.loads, given.reviews.read_text(encoding="utf-8").splitlines()))
        for seed, state, mistake in islice(listed_mistakes(given.game, games), len(done), None):
            yield {"seed": seed} | advice(state, mistake, given.pairs)
    else:
        for seed in count(done[-1]["seed"] + 1 if done else given.seed):
            if case := MEASURES[given.measure](given.game, seed, given.pairs):
                yield {"seed": seed} | case


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=meeplehall.GAME_NAMES)
    parser.add_argument("measure", choices=[*MEASURES, "advice"])
    parser.add_argument("--cases", type=int, default=40)
    parser.add_argument("--seed", type=int, default=30_000, help="of the first game")
    parser.add_argument("--pairs", type=int, default=96, help="the yardstick's most play-outs")
    parser.add_argument("--log", type=Path, required=True, help="keeps each case as a JSON line")
    parser.add_argument("--reviews", type=Path, help="for `advice`: a log of `reviews`")
    given = parser.parse_args()
    if given.measure == "advice" and given.reviews is None:
        parser.error("advice needs --reviews")
    with given.log.open("a+", encoding="utf-8") as log:
        log.seek(0)
        cases = [json.loads(line) for line in log]
        for case in islice(new_cases(given, cases), max(given.cases - len(cases), 0)):
            cases.append(case)
            print(json.dumps(case), file=log, flush=True)
    print(*report(given.measure, cases), sep="\n")


if __name__ == "__main__":
    main()
