"""A table's clock as it is sent."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from meeplehall.store.clock import AtDeadline


class NoClock(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["none"]


class ClockInfo(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    kind: Literal["live", "slow"]
    bank: int | None = None
    increment: int | None = None
    per_turn: int | None = None
    at_deadline: AtDeadline
    left: list[float] = Field(description="Each seat's seconds, at the table's `now`.")
    running: int | None = Field(description="The seat whose time is being spent.")
    deadline: float | None = Field(description="When that seat's time ends.")
    overdue: bool = Field(description="Whether the others may now hand that seat to a bot.")
    paused: bool
    agreed: list[int] = Field(description="The seats that want to pause or, if paused, to go on.")
    resumes: float | None = Field(description="When the pause ends even if not all have agreed.")
