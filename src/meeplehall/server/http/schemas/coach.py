"""The bodies of hints, analysis and reviews."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, GetJsonSchemaHandler

from meeplehall.server.http.schemas.reasons import Reason
from meeplehall.server.http.schemas.replies import Json, Reply
from meeplehall.server.http.schemas.requests import Body, MoveName
from meeplehall.store.limits import MAX_MOVES_AT_ONCE


@dataclass(frozen=True)
class _ShapedLike:
    """Describes an object by a model, but sends it as it is: release 1.0 promised any object."""

    model: type[BaseModel]

    def __get_pydantic_json_schema__(self, _: object, describe: GetJsonSchemaHandler) -> Any:
        return {"type": "object", "allOf": [describe(self.model.__pydantic_core_schema__)]}


class PlanStep(Reply):
    move: str
    pending: Json | None = Field(description="In Arnak, the decision that the move answers.")
    events: list[Json]


class LineFrame(Reply):
    seat: int
    steps: list[PlanStep]
    rival: list[Json] = Field(description="An event for each turn of a solo rival that follows.")
    view: Json = Field(description="The asker's, after this turn, in the plan's imagined deal.")


class LineFrames(Reply):
    frames: list[LineFrame]


class RankedAction(Reply):
    action: str = Field(description="The move that the plan is about.")
    moves: list[str] = Field(description="Up to the first reveal, or to the end of the turn.")
    expected_score: float
    win_chance: float
    behind: float = Field(description="Points of lead behind the best plan.")
    equal: bool = Field(description="Whether the search cannot tell it from the best plan.")


class Plan(RankedAction):
    events: list[Json] = Field(description="What the plan is sure to do.")
    steps: list[PlanStep]
    ends_turn: bool
    line: list[str] = Field(description="Everyone's moves that likely follow, in one deal.")
    deal: int = Field(description="The seed of that deal, for `State.resample`.")
    frames: list[LineFrame] | None = Field(description="One for each turn; null in a review.")
    reasons: list[Reason]
    alternative: list[str] | None = Field(description="The plan that `reasons` compare it with.")


class Hints(Reply):
    revision: int = Field(description="The revision that logs this use.")
    hints: list[Annotated[Json, _ShapedLike(Plan)]]


class Ranking(Reply):
    seat: int | None
    deep: bool
    plans: list[Plan]
    actions: list[RankedAction] = Field(description="Every action that is open, best first.")


class Cost(Reply):
    lead: float = Field(description="Own final points less the best opponent's.")
    points: float = Field(description="Own final points.")
    win_chance: float


class Retry(Body):
    moves: list[MoveName] = Field(min_length=1, max_length=MAX_MOVES_AT_ONCE)


class Verdict(Reply):
    accepted: bool = Field(description="Whether the plan is about as good as the best.")
    cost: Cost
    plan: Plan
    best: Plan


class Parts(Reply):
    mistakes: float = Field(description="The chart's fall on turns with a mistake, up to its cost.")
    other_choices: float = Field(description="The rest of what the seat's own turns changed.")
    luck: float = Field(description="What draws and opponents changed.")


class Change(Reply):
    points: Parts
    win_chance: Parts


class Account(Parts):
    start: float
    end: float


class SeatReview(Reply):
    accuracy: float | None
    kinds: dict[str, int]
    points: Account
    win_chance: Account


class Mistake(Reply):
    turn: int = Field(description="An index into `turns`.")
    also: list[int] = Field(description="Other turns on which the same chance was missed.")
    seat: int
    round: int
    kind: str
    size: Literal["inaccuracy", "mistake", "blunder"]
    cost: Cost
    as_played: list[str] = Field(description="The turn's moves before both plans, up to a reveal.")
    before: list[PlanStep] = Field(description="Their steps.")
    played: Plan
    better: Plan


class ChartPoint(Reply):
    expected: list[float]
    win_chances: list[float]


# A review that release 1.0 stored lacks each field that has a default below.


class BetterTurn(BaseModel):
    moves: list[str]
    expected_score: float
    events: list[Json]
    steps: list[PlanStep] | None = None
    ends_turn: bool | None = None
    as_played: int | None = None
    instead_of: list[PlanStep] | None = None


class ReviewedTurn(BaseModel):
    seat: int
    turn: int
    round: int
    expected: list[float] = Field(description="Final scores, as expected at the turn's start.")
    points: list[dict[str, int]]
    loss: float = Field(description="Own points lost, plus a share of the opponent's gain.")
    noise: float
    mistake: bool
    better: BetterTurn | None
    skipped: bool | None = None
    played: list[str] | None = None
    win_chances: list[float] | None = None
    cost: Cost | None = None
    accuracy: float | None = None
    change: list[Change] | None = None


class RoundPoints(Reply):
    round: int
    points: list[dict[str, int]]


class GameReview(BaseModel):
    turns: list[ReviewedTurn]
    costliest: list[list[int]]
    rounds: list[RoundPoints]
    final: ChartPoint | None = None
    mistakes: list[Mistake] | None = None
    seats: list[SeatReview] | None = None


class Review(Reply):
    status: Literal["none", "running", "done", "failed"]
    done: int
    total: int
    review: Annotated[Json, _ShapedLike(GameReview)] | None = Field(
        description="Entry i of its `turns` starts at replay step i."
    )
