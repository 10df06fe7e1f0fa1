"""Setting out a new game."""

from typing import Any, Final

from meeplehall.core.chance import pile_rng
from meeplehall.games.arnak.content.base.cards import ARTIFACTS, ITEMS, STARTING_DECK
from meeplehall.games.arnak.content.base.rival_tiles import DIG_TILES, PAIRED_ACTIONS
from meeplehall.games.arnak.content.base.tiles import BONUS_TILES, IDOLS
from meeplehall.games.arnak.model.components import ARTIFACT, FEAR, FEAR_CARDS, ITEM
from meeplehall.games.arnak.model.hidden_cards import HiddenCards
from meeplehall.games.arnak.model.island import CAMP_COUNT, SITE_COUNT, first_space
from meeplehall.games.arnak.model.names import (
    ASSISTANT_COUNT,
    GUARDIAN_COUNT,
    LEVEL_1_TILES,
    NONE,
    SITE_TILE_NAMES,
    TEMPLE_STACK_NAMES,
)
from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Market, SiteStack, Position
from meeplehall.games.arnak.model.resources import COIN, COMPASS
from meeplehall.games.arnak.options import box_for
from meeplehall.games.arnak.rules.effects.market import refill_row
from meeplehall.games.arnak.rules.rival import shuffle_rival_tiles
from meeplehall.games.arnak.rules.rounds import deal_hands

_STARTING_RESOURCES: Final[list[int]] = [
    2 * COIN,
    COIN + COMPASS,
    2 * COIN + COMPASS,
    COIN + 2 * COMPASS,
]
_BLOCKED_CAMPS: Final[dict[int, int]] = {2: 5, 3: 3, 4: 0}


def shuffled(position: Position, name: str, pieces: list[int]) -> list[int]:
    pile = pieces.copy()
    pile_rng(position.seed, name).shuffle(pile)
    return pile


def set_up_for(position: Position) -> int:
    """The player count that the board is set up for; the rival counts as a player."""
    return max(len(position.players), 2)


def deal(players: int, seed: int, options: dict[str, Any]) -> Position:
    """Return the position just before the first turn."""
    seats = [Player(HiddenCards([], [], []), STARTING_DECK.copy()) for _ in range(players)]
    position = Position(box_for(options), options, seed, seats)
    for seat, player in enumerate(seats):
        player.resources = _STARTING_RESOURCES[1 if players == 1 else seat]
    position.fear_supply = FEAR_CARDS - players * STARTING_DECK.count(FEAR)
    position.set_market(ITEM, Market((), tuple(shuffled(position, "items", ITEMS)), False))
    position.set_market(
        ARTIFACT, Market((), tuple(shuffled(position, "artifacts", ARTIFACTS)), False)
    )
    refill_row(position)
    _deal_island(position)
    deal_assistants(position, shuffled(position, "assistants", list(range(ASSISTANT_COUNT))))
    _deal_track(position)
    deal_hands(position)
    if players == 1:
        position.rival = _new_rival(position)
    return position


def _deal_island(position: Position) -> None:
    blocked = position.options["blocked_camps"]
    if blocked is None:
        blocked = _BLOCKED_CAMPS[set_up_for(position)]
    for camp in shuffled(position, "blocked", list(range(CAMP_COUNT)))[:blocked]:
        position.blocked |= 2 << first_space(camp)
    idols = shuffled(position, "idols", IDOLS)[: SITE_COUNT - CAMP_COUNT]
    position.site_idols = tuple([NONE] * CAMP_COUNT + idols)
    tiles = list(range(len(SITE_TILE_NAMES)))
    position.level_1 = SiteStack(tuple(shuffled(position, "level-1", tiles[:LEVEL_1_TILES])), 0)
    position.level_2 = SiteStack(tuple(shuffled(position, "level-2", tiles[LEVEL_1_TILES:])), 0)
    position.guardian_stack = tuple(shuffled(position, "guardians", list(range(GUARDIAN_COUNT))))


def deal_assistants(position: Position, assistants: list[int]) -> None:
    has_rescue = position.rules.side.rescue_row != NONE
    rescued = set_up_for(position) if has_rescue else 0
    size = 3 if has_rescue else 4
    rest = tuple(assistants[rescued:])
    position.rescue = tuple(assistants[:rescued])
    position.supply = (rest[:size], rest[size : 2 * size], rest[2 * size :])


def _deal_track(position: Position) -> None:
    count = set_up_for(position)
    tiles = shuffled(position, "bonus-tiles", BONUS_TILES)
    face_up: list[Pile] = []
    for space in position.rules.side.track:
        face_up.append(tuple([tiles.pop() for _ in range(space.bonus_tiles[count - 2])]))
    position.bonus_tiles = tuple(face_up)
    position.temple_bonus = tuple(tiles[:count])
    position.unseen_bonus = tuple(sorted(tiles[count:]))
    position.temple_stacks = tuple([count] * len(TEMPLE_STACK_NAMES))


def _new_rival(position: Position) -> Rival:
    pairs = list(range(len(PAIRED_ACTIONS)))
    named = position.options["red_tiles"]
    if named is None:
        red = shuffled(position, "red-tiles", pairs)[: position.options["difficulty"]]
    else:
        red = [PAIRED_ACTIONS.index(action) for action in named]
    rival = Rival()
    paired = [DIG_TILES + 2 * pair + (1 if pair in red else 0) for pair in pairs]
    rival.stack = tuple(list(range(DIG_TILES)) + paired)
    shuffle_rival_tiles(position, rival)
    return rival
