"""The coach: hints during a game, and a review after it."""

from meeplehall.review.hinting import Hint, hints
from meeplehall.review.turns import review_stored_turn, review_turn, summarise

__all__ = ["Hint", "hints", "review_stored_turn", "review_turn", "summarise"]
