"""Why one plan differs from another. Each reason is a merit of the plan that it `favours`."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from meeplehall.server.http.schemas.replies import Reply


class _Merit(Reply):
    favours: Literal["plan", "alternative"]


class _Likely(_Merit):
    share: float = Field(description="The share of the play-outs that showed it.")


class BareReason(_Merit):
    kind: Literal["close", "only"]


class CategoriesReason(_Merit):
    kind: Literal["categories"]
    gains: dict[str, float]
    losses: dict[str, float]


class OutcomeReason(_Merit):
    kind: Literal["outcome"]
    points: float
    opponent: float


class ClimbsReason(_Likely):
    kind: Literal["climbs"]
    token: Literal["glass", "notebook"]
    row: int
    instead: int
    temple: bool


class AffordsReason(_Likely):
    kind: Literal["affords"]
    card: str


class MoreReason(_Likely):
    kind: Literal["more"]
    deed: Literal["overcome", "discover", "dig", "temple-tile", "buy"]
    count: int
    instead: int


class TakenReason(_Likely):
    kind: Literal["taken"]
    seat: int
    card: str | None
    site: str | None
    space: str | None


class FearReason(_Likely):
    kind: Literal["fear"]
    count: int


class UnusedReason(_Merit):
    kind: Literal["unused"]
    cards: list[str]
    archaeologists: int


class ResourcesReason(_Merit):
    kind: Literal["resources"]
    more: dict[str, int]
    fewer: dict[str, int]


class NamedBuilding(Reply):
    shape: str
    colour: str
    squares: list[str]


class CompletesReason(_Likely):
    kind: Literal["completes"]
    building: NamedBuilding
    seals: int
    when: Literal["now", "next", "later"]


class OpponentCompletesReason(_Likely):
    kind: Literal["opponent-completes"]
    seat: int
    building: NamedBuilding
    seals: int
    when: Literal["next", "later"]


class PaysOpponentReason(_Merit):
    kind: Literal["pays-opponent"]
    seat: int
    seals: int
    instead: int


class PriceReason(_Merit):
    kind: Literal["price"]
    colour: str
    price: int
    instead: int
    own: int
    theirs: int


class LaterPriceReason(_Merit):
    kind: Literal["later-price"]
    colour: str
    price: float
    instead: float
    own: int
    theirs: int


class SaleReason(_Merit):
    kind: Literal["sell-now", "wait"]
    colour: str
    count: int
    price: int
    later: float


class KeepsBannerReason(_Merit):
    kind: Literal["keeps-banner"]
    gold: int
    left: int


class WorkersReason(_Merit):
    kind: Literal["workers"]
    own: int
    neutral: int


class EarnsReason(_Merit):
    kind: Literal["earns"]
    own: int
    opponent: int
    turns: int


class Reason(
    RootModel[
        Annotated[
            BareReason
            | CategoriesReason
            | OutcomeReason
            | ClimbsReason
            | AffordsReason
            | MoreReason
            | TakenReason
            | FearReason
            | UnusedReason
            | ResourcesReason
            | CompletesReason
            | OpponentCompletesReason
            | PaysOpponentReason
            | PriceReason
            | LaterPriceReason
            | SaleReason
            | KeepsBannerReason
            | WorkersReason
            | EarnsReason,
            Field(union_mode="left_to_right"),
        ]
    ]
):
    """docs/coach.md gives the meaning of each `kind`."""
