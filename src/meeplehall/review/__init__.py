"""The coach: hints during a game, analysis of any position, and a review afterwards."""

from meeplehall.review.hinting import Hint, hints
from meeplehall.review.ranking import rank
from meeplehall.review.steps import line_frames
from meeplehall.review.summary import summarise
from meeplehall.review.turns import review_stored_turn, review_turn
from meeplehall.review.verdicts import judge

__all__ = [
    "Hint",
    "hints",
    "judge",
    "line_frames",
    "rank",
    "review_stored_turn",
    "review_turn",
    "summarise",
]
