"""What a player, or the solo rival, has."""

from typing import Any

from meeplehall.games.arnak.model.components import PlayerBoard
from meeplehall.games.arnak.model.hidden_cards import HiddenCards
from meeplehall.games.arnak.model.pieces import Pieces
from meeplehall.games.arnak.model.piles import Pile, bit_count


class Player:
    def __init__(self, board: PlayerBoard, hidden: HiddenCards, play_area: list[int]) -> None:
        self.board = board
        self.pieces: Pieces | None = None
        self.hidden = hidden
        self.play_area = play_area  # sorted; clones share it, so a change makes a new list
        self.resources = 0
        self.fear_tiles = 0
        self.idols = 0  # in the crates
        self.glass = 0
        self.notebook = 0
        self.temple_tiles: Pile = ()  # their points, sorted
        self.passed = False
        # Sets, as bits.
        self.slots = 0  # those that hold an idol
        self.spaces = 0
        self.assistants = 0
        self.gold = 0
        self.ready = 0
        self.guardians = 0
        self.boons = 0  # not yet used
        self.lasting = 0

    def clone(self) -> "Player":
        twin = Player(self.board, self.hidden.clone(), self.play_area)
        if self.pieces is not None:
            twin.pieces = self.pieces.clone()
        twin.resources = self.resources
        twin.fear_tiles = self.fear_tiles
        twin.idols = self.idols
        twin.slots = self.slots
        twin.glass = self.glass
        twin.notebook = self.notebook
        twin.temple_tiles = self.temple_tiles
        twin.passed = self.passed
        twin.spaces = self.spaces
        twin.assistants = self.assistants
        twin.gold = self.gold
        twin.ready = self.ready
        twin.guardians = self.guardians
        twin.boons = self.boons
        twin.lasting = self.lasting
        return twin

    def archaeologists_at_home(self) -> int:
        at_home = self.board.archaeologists - bit_count(self.spaces)
        return at_home if self.pieces is None else at_home - self.pieces.archaeologists_held()

    def idols_owned(self) -> int:
        return self.idols + bit_count(self.slots)

    def empty_slots(self) -> int:
        return ((1 << len(self.board.slots)) - 1) & ~self.slots

    def owned_cards(self) -> list[int]:
        return self.hidden.cards() + self.play_area


class RivalDeed:
    """What the rival's latest tile did, and by which priorities."""

    def __init__(self, did: str, target: str, arrow: str, why: tuple[str, ...]) -> None:
        self.did = did
        self.target = target
        self.arrow = arrow
        self.why = why
        # A purple tile's second deed.
        self.also: RivalDeed | None = None

    def describe(self) -> dict[str, Any]:
        told = {"did": self.did, "target": self.target, "arrow": self.arrow, "why": list(self.why)}
        return told if self.also is None else {**told, "also": self.also.describe()}


class Rival:
    def __init__(self) -> None:
        self.stack: Pile = ()  # the top is last
        self.played: Pile = ()  # this round, in order
        self.deed: RivalDeed | None = None
        self.cards: Pile = ()  # sorted
        self.temple_tiles: Pile = ()
        self.glass = 0
        self.notebook = 0
        self.lesser_idols = 0  # repeats and face-down ones
        # Sets, as bits.
        self.idol_kinds = 0
        self.spaces = 0
        self.guardians = 0

    def clone(self) -> "Rival":
        twin = Rival()
        twin.stack = self.stack
        twin.played = self.played
        twin.deed = self.deed
        twin.cards = self.cards
        twin.temple_tiles = self.temple_tiles
        twin.glass = self.glass
        twin.notebook = self.notebook
        twin.lesser_idols = self.lesser_idols
        twin.idol_kinds = self.idol_kinds
        twin.spaces = self.spaces
        twin.guardians = self.guardians
        return twin
