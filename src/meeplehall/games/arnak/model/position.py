"""Everything on the table, and the stack of what remains to be resolved. No rules live here."""

from typing import Any, Final

from meeplehall.core.events import Event
from meeplehall.games.arnak.model.components import ITEM
from meeplehall.games.arnak.model.island import (
    AT_LEVEL_1,
    AT_LEVEL_2,
    CAMP_COUNT,
    EVERYWHERE,
    SITE_COUNT,
    spaces_at,
)
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile, replaced
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.ruleset import RuleSet
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.verbs import Verb

# The rival's index in scores and temple arrivals.
RIVAL: Final = 1


class Market:
    """The items or the artifacts. A change makes a new one, so clones share it."""

    def __init__(self, row: Pile, deck: Pile, top_shown: bool) -> None:
        self.row = row  # from the moon staff outwards; NONE is a gap
        self.deck = deck
        self.top_shown = top_shown


class SiteStack:
    """The face-down tiles of one level. A change makes a new one."""

    def __init__(self, tiles: Pile, known_at_bottom: int) -> None:
        self.tiles = tiles
        self.known_at_bottom = known_at_bottom


class Extras:
    """What no game on the two printed tracks has. Clones share it: change it by `own_extras`."""

    def __init__(self) -> None:
        self.track_guardian = NONE
        self.track_guardian_shown = False
        self.track_artifact = NONE
        self.spare_idols: Pile = ()
        self.unseen_idols: Pile = ()  # dealt face down, where they matter to the spare ones; sorted
        self.bonus_seen_by: dict[int, int] = {}  # by track space, the seats that have looked
        # How many pieces everyone saw go under each supply stack, and under the guardians.
        self.known_under_supply: Pile = (0, 0, 0)
        self.known_under_guardians = 0

    def clone(self) -> "Extras":
        twin = Extras()
        twin.track_guardian = self.track_guardian
        twin.track_guardian_shown = self.track_guardian_shown
        twin.track_artifact = self.track_artifact
        twin.spare_idols = self.spare_idols
        twin.unseen_idols = self.unseen_idols
        twin.bonus_seen_by = self.bonus_seen_by.copy()
        twin.known_under_supply = self.known_under_supply
        twin.known_under_guardians = self.known_under_guardians
        return twin


_NO_EXTRAS: Final = Extras()
_NO_MARKET: Final = Market((), (), False)
_NO_TILES: Final = SiteStack((), 0)
_BARE_SITES: Final[Pile] = tuple([NONE] * SITE_COUNT)


class Position:
    """The top of every pile is its last entry.

    Clones share every player but `me`, the one to move. Change another only through `own`.
    """

    def __init__(
        self,
        rules: RuleSet,
        options: dict[str, Any],
        seed: int,
        players: list[Player],
        seat: int = 0,
    ) -> None:
        self.rules = rules
        self.options = options
        self.seed = seed
        self.players = players
        self._seat = seat
        self.me = players[seat]
        self.rival: Rival | None = None
        self.stack: list[Step] = []
        self.round = 1
        self.turn = 0
        self.first_seat = 0
        self.icons = 0  # travel icons left over in this turn

        self.items = _NO_MARKET
        self.artifacts = _NO_MARKET
        self.exiled: Pile = ()  # sorted
        self.fear_supply = 0

        self.site_tiles = _BARE_SITES  # these three are by site, with NONE for nothing
        self.site_guardians = _BARE_SITES
        self.site_idols = _BARE_SITES  # the face-up one; a face-down idol's reward never matters
        self.blocked = 0  # these three are sets of spaces, as bits
        self.undiscovered = AT_LEVEL_1 | AT_LEVEL_2
        self.guarded = 0
        self.level_1 = _NO_TILES
        self.level_2 = _NO_TILES
        self.guardian_stack: Pile = ()

        self.supply: tuple[Pile, ...] = ()
        self.rescue: Pile = ()
        self.rescue_seen_by = 0  # seats, as bits
        self.bonus_tiles: tuple[Pile, ...] = ()  # by track space; if face up, left to right
        self.temple_bonus: Pile = ()
        self.temple_seen_by = 0
        self.unseen_bonus: Pile = ()  # out of play without having been shown; sorted
        self.temple_stacks: Pile = ()  # how many tiles each has left
        self.arrivals: Pile = ()  # who has reached the temple, in order

        self.extras = _NO_EXTRAS

        # These two live only for the length of one move.
        self.events: list[Event] | None = None
        self.revealed = False

    def clone(self) -> "Position":
        players = self.players.copy()
        players[self._seat] = self.me.clone()
        twin = Position(self.rules, self.options, self.seed, players, self._seat)
        twin.rival = None if self.rival is None else self.rival.clone()
        twin.stack = self.stack.copy()
        twin.round = self.round
        twin.turn = self.turn
        twin.first_seat = self.first_seat
        twin.icons = self.icons
        twin.items = self.items
        twin.artifacts = self.artifacts
        twin.exiled = self.exiled
        twin.fear_supply = self.fear_supply
        twin.blocked = self.blocked
        twin.undiscovered = self.undiscovered
        twin.guarded = self.guarded
        twin.site_tiles = self.site_tiles
        twin.site_guardians = self.site_guardians
        twin.site_idols = self.site_idols
        twin.level_1 = self.level_1
        twin.level_2 = self.level_2
        twin.guardian_stack = self.guardian_stack
        twin.supply = self.supply
        twin.rescue = self.rescue
        twin.rescue_seen_by = self.rescue_seen_by
        twin.bonus_tiles = self.bonus_tiles
        twin.temple_bonus = self.temple_bonus
        twin.temple_seen_by = self.temple_seen_by
        twin.unseen_bonus = self.unseen_bonus
        twin.temple_stacks = self.temple_stacks
        twin.arrivals = self.arrivals
        twin.extras = self.extras
        return twin

    @property
    def seat(self) -> int:
        return self._seat

    @seat.setter
    def seat(self, seat: int) -> None:
        self.me = self.own(seat)
        self._seat = seat

    def own(self, seat: int) -> Player:
        """That seat's player, shared with no clone, so that it may be changed."""
        if seat == self._seat:
            return self.me
        player = self.players[seat].clone()
        self.players[seat] = player
        return player

    def own_extras(self) -> Extras:
        self.extras = self.extras.clone()
        return self.extras

    def move(self, verb: Verb, target: int = 0) -> int:
        """The number of a move. Those of a verb's targets run on from it, but for the cards'."""
        return self.rules.moves.origins[verb.index] + target * verb.stride

    def decode(self, number: int) -> Move:
        return self.rules.moves.decoded[number]

    def push(self, step: Step) -> None:
        self.stack.append(step)

    def market(self, kind: int) -> Market:
        return self.items if kind == ITEM else self.artifacts

    def set_market(self, kind: int, market: Market) -> None:
        if kind == ITEM:
            self.items = market
        else:
            self.artifacts = market

    def site_stack(self, level: int) -> SiteStack:
        return self.level_1 if level == 1 else self.level_2

    def set_site_stack(self, level: int, stack: SiteStack) -> None:
        if level == 1:
            self.level_1 = stack
        else:
            self.level_2 = stack

    def set_site_tile(self, site: int, tile: int) -> None:
        self.site_tiles = replaced(self.site_tiles, site, tile)
        spaces = spaces_at(site)
        self.undiscovered = (
            self.undiscovered | spaces if tile == NONE else self.undiscovered & ~spaces
        )

    def set_guardian(self, site: int, guardian: int) -> None:
        self.site_guardians = replaced(self.site_guardians, site, guardian)
        spaces = spaces_at(site)
        self.guarded = self.guarded & ~spaces if guardian == NONE else self.guarded | spaces

    def set_supply_stack(self, index: int, stack: Pile) -> None:
        self.supply = (*self.supply[:index], stack, *self.supply[index + 1 :])

    def take_top_guardian(self) -> int:
        guardian = self.guardian_stack[-1]
        self.guardian_stack = self.guardian_stack[:-1]
        if self.extras.known_under_guardians > len(self.guardian_stack):
            self.own_extras().known_under_guardians = len(self.guardian_stack)
        return guardian

    def take_top_tile(self, level: int) -> int:
        stack = self.site_stack(level)
        rest = stack.tiles[:-1]
        self.set_site_stack(level, SiteStack(rest, min(stack.known_at_bottom, len(rest))))
        return stack.tiles[-1]

    def set_bonus_tiles(self, space: int, tiles: Pile) -> None:
        self.bonus_tiles = (*self.bonus_tiles[:space], tiles, *self.bonus_tiles[space + 1 :])

    def occupied_spaces(self) -> int:
        spaces = 0 if self.rival is None else self.rival.spaces
        for player in self.players:
            spaces |= player.spaces
        return spaces

    def free_spaces(self) -> int:
        """The spaces that are neither occupied nor blocked, discovered or not."""
        return EVERYWHERE & ~(self.occupied_spaces() | self.blocked)

    def is_open(self, site: int) -> bool:
        """Whether the site is a camp or has been discovered."""
        return site < CAMP_COUNT or self.site_tiles[site] != NONE

    def site_effect(self, site: int) -> Step:
        if site < CAMP_COUNT:
            return self.rules.camps[site]
        return self.rules.site_tiles[self.site_tiles[site]].effect
