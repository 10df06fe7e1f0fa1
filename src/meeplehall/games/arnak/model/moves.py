"""Move numbers. A constant with a comment starts a block, indexed by what the comment names."""

from typing import Final

END_TURN: Final = 0
PASS: Final = 1
ACCEPT: Final = 2
DECLINE: Final = 3
KEEP_REST: Final = 4
SPEND_COINS: Final = 5
SAVE_CAR: Final = 6
SAVE_SHIP: Final = 7
UPGRADE_TABLET: Final = 8
UPGRADE_ARROWHEAD: Final = 9
EXILE_FEAR_TILE: Final = 10
DRAW: Final = 11  # number of cards - 1
CHOOSE: Final = DRAW + 3  # choice
BONUS: Final = CHOOSE + 11  # reward
IDOL: Final = BONUS + 7  # idol slot effect
DIG: Final = IDOL + 5  # space
LIFT: Final = DIG + 22  # space
MOVE_TO: Final = LIFT + 22  # space
DISCOVER: Final = MOVE_TO + 22  # site - 5
OVERCOME: Final = DISCOVER + 12  # site
ACTIVATE: Final = OVERCOME + 17  # site
SHIFT: Final = ACTIVATE + 17  # site
GLASS: Final = SHIFT + 17  # track space - 1
NOTEBOOK: Final = GLASS + 17  # track space - 1
TEMPLE_TILE: Final = NOTEBOOK + 17  # temple stack
ASSISTANT: Final = TEMPLE_TILE + 6  # assistant
SPEND_ASSISTANT: Final = ASSISTANT + 12  # assistant
RECRUIT: Final = SPEND_ASSISTANT + 12  # assistant
PROMOTE: Final = RECRUIT + 12  # assistant
REFRESH: Final = PROMOTE + 12  # assistant
BORROW: Final = REFRESH + 12  # assistant
RELEASE: Final = BORROW + 12  # assistant
BOON: Final = RELEASE + 12  # guardian
SPEND_BOON: Final = BOON + 15  # guardian

# Moves with a card come last, eight to a card, so that a new card renumbers nothing here.
CARD_MOVES: Final = SPEND_BOON + 15
PLAY: Final = 0
SPEND: Final = 1
DISCARD: Final = 2
EXILE_FROM_HAND: Final = 3
EXILE_FROM_PLAY: Final = 4
BUY: Final = 5
KEEP: Final = 6
PUT_BACK: Final = 7


def card_move(verb: int, card: int) -> int:
    return CARD_MOVES + (card << 3) + verb


def verb_of(move: int) -> int:
    """What a move does with its card; -1 if it names none."""
    return (move - CARD_MOVES) & 7 if move >= CARD_MOVES else -1


def card_of(move: int) -> int:
    return (move - CARD_MOVES) >> 3
