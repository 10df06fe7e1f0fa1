"""The kinds of move."""

from typing import Final

from meeplehall.games.arnak.model.island import CAMP_COUNT

# When a move is made: in answer to a step, as a free action, or to start the main action.
ANSWER: Final = 0
FREE_ACTION: Final = 1
MAIN_ACTION: Final = 2

DECLARED: Final[list[str]] = []


class Verb:
    """A kind of move. Its targets are the words given, or a kind of component from `start` on."""

    def __init__(
        self,
        word: str,
        targets: str | list[str] | None = None,
        role: int = ANSWER,
        start: int = 0,
        by_leader: bool = False,
    ) -> None:
        self.word = word
        self.targets = targets
        self.role = role
        self.start = start
        # The mover's leader offers, plays and explains it.
        self.by_leader = by_leader
        # How far apart the numbers of its moves lie.
        self.stride = 1
        self.index = len(DECLARED)
        DECLARED.append(word)


END_TURN: Final = Verb("end-turn")
PASS: Final = Verb("pass", role=MAIN_ACTION)
ACCEPT: Final = Verb("accept")
DECLINE: Final = Verb("decline")
KEEP_REST: Final = Verb("keep-rest")
SPEND_COINS: Final = Verb("spend coins")
SAVE: Final = Verb("save", ["car", "ship"])
UPGRADE: Final = Verb("upgrade", ["tablet", "arrowhead"])
EXILE_FEAR_TILE: Final = Verb("exile fear-tile")
DRAW: Final = Verb("draw", ["0", "1", "2", "3"], start=1)
CHOOSE: Final = Verb("choose", "choice")
BONUS: Final = Verb("bonus", "reward")
IDOL: Final = Verb("idol", "idol slot effect", FREE_ACTION)
DIG: Final = Verb("dig", "space", MAIN_ACTION)
LIFT: Final = Verb("lift", "space")
MOVE_TO: Final = Verb("move", "space")
DISCOVER: Final = Verb("discover", "site", MAIN_ACTION, start=CAMP_COUNT)
OVERCOME: Final = Verb("overcome", "guardian site", MAIN_ACTION)
ACTIVATE: Final = Verb("activate", "site")
SHIFT: Final = Verb("shift", "site")
GLASS: Final = Verb("research glass", "research space", MAIN_ACTION, start=1)
NOTEBOOK: Final = Verb("research notebook", "research space", MAIN_ACTION, start=1)
TEMPLE_TILE: Final = Verb("temple-tile", "temple stack", MAIN_ACTION)
ASSISTANT: Final = Verb("assistant", "assistant", FREE_ACTION)
SPEND_ASSISTANT: Final = Verb("spend", "assistant")
RECRUIT: Final = Verb("recruit", "assistant")
PROMOTE: Final = Verb("promote", "assistant")
REFRESH: Final = Verb("refresh", "assistant")
BORROW: Final = Verb("borrow", "assistant")
RELEASE: Final = Verb("release", "assistant")
BOON: Final = Verb("boon", "guardian", FREE_ACTION)
SPEND_BOON: Final = Verb("spend", "guardian")

PLAY: Final = Verb("play", "card", MAIN_ACTION)
SPEND: Final = Verb("spend", "card")
DISCARD: Final = Verb("discard", "card")
EXILE_FROM_HAND: Final = Verb("exile hand", "card")
EXILE_FROM_PLAY: Final = Verb("exile play", "card")
BUY: Final = Verb("buy", "card", MAIN_ACTION)
KEEP: Final = Verb("keep", "card")
PUT_BACK: Final = Verb("return", "card")

# The order of these two lists gives the numbers, which programs rely on.
COMMON_VERBS: Final[list[Verb]] = [
    *[END_TURN, PASS, ACCEPT, DECLINE, KEEP_REST, SPEND_COINS, SAVE, UPGRADE, EXILE_FEAR_TILE],
    *[DRAW, CHOOSE, BONUS, IDOL, DIG, LIFT, MOVE_TO, DISCOVER, OVERCOME, ACTIVATE, SHIFT],
    *[GLASS, NOTEBOOK, TEMPLE_TILE, ASSISTANT, SPEND_ASSISTANT, RECRUIT, PROMOTE, REFRESH],
    *[BORROW, RELEASE, BOON, SPEND_BOON],
]
# These are numbered card by card.
CARD_VERBS: Final[list[Verb]] = [
    *[PLAY, SPEND, DISCARD, EXILE_FROM_HAND, EXILE_FROM_PLAY, BUY, KEEP, PUT_BACK],
]
for _verb in CARD_VERBS:
    _verb.stride = len(CARD_VERBS)
