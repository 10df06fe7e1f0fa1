"""Gathering the reviews of a game's turns into its mistakes, its accounts and its rounds."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from meeplehall.core.state import State

Json = dict[str, Any]

_COSTLIEST_SHOWN = 3
# A chance that is missed again within this many of the seat's turns is the same chance.
_SAME_CHANCE_WITHIN = 3
_WORKING_NOTES = ("findings", "draws", "after")
# For each measure: the chart's values of it, and the digits that are kept.
_MEASURES = {"points": ("expected", 1), "win_chance": ("win_chances", 3)}
_PARTS = ("mistakes", "other_choices", "luck")


def summarise(turns: Sequence[Json], final: State) -> Json:
    """If release 1.0 judged any of the turns, this has only the fields of that release."""
    shown = [{key: turn[key] for key in turn if key not in _WORKING_NOTES} for turn in turns]
    # A round's points are those at the start of the next round's first turn.
    standings = [turn["points"] for turn in turns[1:]] + [final.score_breakdown()]
    by_round = {turn["round"]: points for turn, points in zip(turns, standings, strict=False)}
    rounds = [{"round": number, "points": points} for number, points in by_round.items()]
    if not turns or not all("findings" in turn for turn in turns):
        flagged = [index for index, turn in enumerate(turns) if turn["mistake"]]
        return {"turns": shown, "costliest": _costliest(turns, flagged, final), "rounds": rounds}
    mistakes = _mistakes(turns)
    chart = [*turns, turns[-1]["after"]]
    for index, turn in enumerate(shown):
        turn["change"] = [
            {name: _change(name, seat, chart[index : index + 2]) for name in _MEASURES}
            for seat in range(final.players)
        ]
    return {
        "turns": shown,
        "costliest": _costliest(turns, sorted({each["turn"] for each in mistakes}), final),
        "rounds": rounds,
        "final": chart[-1],
        "mistakes": mistakes,
        "seats": [_seat_review(seat, shown, chart[-1], mistakes) for seat in range(final.players)],
    }


def _costliest(turns: Sequence[Json], flagged: list[int], final: State) -> list[list[int]]:
    by_loss = sorted(flagged, key=lambda index: -turns[index]["loss"])
    return [
        [index for index in by_loss if turns[index]["seat"] == seat][:_COSTLIEST_SHOWN]
        for seat in range(final.players)
    ]


def _mistakes(turns: Sequence[Json]) -> list[Json]:
    """Largest first. A chance that was missed on several turns stands at the costliest of them."""
    runs: list[list[Json]] = []
    latest: dict[tuple[int, str], tuple[int, list[Json]]] = {}
    taken = Counter[int]()
    for index, turn in enumerate(turns):
        seat = turn["seat"]
        taken[seat] += 1
        for finding in turn["findings"]:
            mistake = {"turn": index, "seat": seat, "round": turn["round"], **finding}
            keys = [(seat, chance) for chance in mistake.pop("chances")]
            missed = (latest[key] for key in keys if key in latest)
            run = next(
                (x for when, x in missed if 0 < taken[seat] - when <= _SAME_CHANCE_WITHIN), []
            )
            if not run:
                runs.append(run)
            run.append(mistake)
            latest |= dict.fromkeys(keys, (taken[seat], run))
    mistakes = []
    for run in runs:
        worst = max(run, key=lambda each: each["cost"]["lead"])
        mistakes.append(worst | {"also": sorted({each["turn"] for each in run} - {worst["turn"]})})
    return sorted(mistakes, key=lambda each: -each["cost"]["lead"])


def _change(measure: str, seat: int, step: list[Json]) -> dict[str, float]:
    """The parts of one step of a seat's line on the chart."""
    (turn, following), (values, digits) = step, _MEASURES[measure]
    whole = following[values][seat] - turn[values][seat]
    lost, luck = 0.0, whole
    if turn["seat"] == seat:
        luck, cost = turn["draws"][measure], sum(x["cost"][measure] for x in turn["findings"])
        # A cost is against the best play, which the chart never counted on. Only its fall is lost.
        lost = max(min(cost, luck - whole), 0.0)
    parts = -lost, whole + lost - luck, luck
    # Adding zero turns -0.0 into 0.0.
    return {name: round(part, digits) + 0.0 for name, part in zip(_PARTS, parts, strict=True)}


def _seat_review(seat: int, turns: list[Json], last: Json, mistakes: list[Json]) -> Json:
    marks = [x["accuracy"] for x in turns if x["seat"] == seat and x["accuracy"] is not None]
    review: Json = {
        "accuracy": round(fmean(marks), 1) if marks else None,
        "kinds": dict(Counter(each["kind"] for each in mistakes if each["seat"] == seat)),
    }
    for measure, (values, digits) in _MEASURES.items():
        changes = [turn["change"][seat][measure] for turn in turns]
        parts = {part: round(sum(each[part] for each in changes), digits) + 0.0 for part in _PARTS}
        review[measure] = {"start": turns[0][values][seat], **parts, "end": last[values][seat]}
    return review
