"""The second set of features: the rule set, the leader, what cards do, and what is within reach."""

from typing import Final

from meeplehall.bots.arnak.card_traits import write_traits
from meeplehall.bots.arnak.gains import BOARDS, LATER_CARDS, TRACKS, Gains
from meeplehall.bots.arnak.zones import Zone
from meeplehall.bots.positions import Positions
from meeplehall.games.arnak.model.components import ROUNDS
from meeplehall.games.arnak.model.island import CAMP_COUNT, SITE_COUNT, first_space
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile, has
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import (
    ARROWHEAD,
    JEWEL,
    TABLET,
    coins_in,
    compasses_in,
    count_of,
)
from meeplehall.games.arnak.model.track import TEMPLE
from meeplehall.games.arnak.rules.leader import leader_of

BASE_ASSISTANTS: Final = 12
BASE_TILES: Final = 16
_LEADER_BITS: Final = 17
# What one more dig, or an idol, could add.
_WINDFALLS: Final[list[int]] = [2 * TABLET, ARROWHEAD, JEWEL]


def write_setting(position: Position, player: Player, gains: Gains, out: Positions) -> None:
    rules = position.rules
    out.one_of(gains.track_number, len(TRACKS))
    out.flag(gains.is_snake_island)
    out.flag(len(rules.assistants) > BASE_ASSISTANTS)
    out.flag(rules.staff_reach > 1)
    out.flag(position.extras.track_guardian != NONE)
    out.flag(position.extras.track_guardian_shown)
    out.some_of(1 << player.glass >> (TEMPLE + 1), 2)
    out.some_of(1 << player.notebook >> (TEMPLE + 1), 2)
    # A row is worth something else on each track.
    for track in range(1, len(TRACKS)):
        is_this = track == gains.track_number
        out.count(rules.track.spaces[player.glass].row if is_this else 0, 8)
        out.count(rules.track.spaces[player.notebook].row if is_this else 0, 7)
    out.some_of(player.assistants >> BASE_ASSISTANTS, 3)
    out.some_of(player.gold >> BASE_ASSISTANTS, 3)
    out.some_of(player.ready >> BASE_ASSISTANTS, 3)
    out.some_of(player.lasting >> 2, 1)
    out.some_of(0 if player.pieces is None else player.slots, 5)
    out.flag(player.archaeologists_at_home() > 2)
    _write_leader(position, player, gains.board_numbers[player.board.name], out)


def _write_leader(position: Position, player: Player, board: int, out: Positions) -> None:
    """Each leader has bits of its own: for the rounds left, and for what its pieces show."""
    bits = 0
    if player.pieces is not None:
        bits = (1 << (ROUNDS + 1 - position.round)) - 1
        at = ROUNDS
        for number in player.pieces.numbers():
            width = 5 if at == ROUNDS else 2 if at > ROUNDS + 5 else 3
            bits |= ((1 << min(number, width)) - 1) << at
            at += width
    for other in range(1, len(BOARDS)):
        out.some_of(bits if other == board else 0, _LEADER_BITS)


def write_cards(hand: Zone, deck: Zone, played: Zone, out: Positions) -> None:
    out.bits(hand.later, 2 * LATER_CARDS)
    out.bits(deck.later | played.later, 2 * LATER_CARDS)
    write_traits(hand.traits, 4, 2, out)
    write_traits(deck.traits, 5, 2, out)
    write_traits(hand.traits + deck.traits + played.traits, 10, 3, out)
    out.count(hand.count + deck.count + played.count - 5, 12)
    out.count(hand.fear + deck.fear + played.fear, 5)


def write_row(
    position: Position, player: Player, in_reach: int, gains: Gains, out: Positions
) -> None:
    """The cards for sale that the player can afford."""
    items, artifacts = Zone(), Zone()
    _add_affordable(position.items.row, coins_in(in_reach), gains, items)
    _add_affordable(position.artifacts.row, compasses_in(in_reach), gains, artifacts)
    if leader := leader_of(player):
        _add_affordable(leader.artifacts_for_sale(), compasses_in(in_reach), gains, artifacts)
    write_traits(artifacts.traits, 1, 1, out)
    items.low |= artifacts.low
    items.high |= artifacts.high
    items.write_base_cards(out)
    out.some_of(items.later | artifacts.later, LATER_CARDS)


def _add_affordable(cards: Pile, funds: int, gains: Gains, zone: Zone) -> None:
    for card in cards:
        if card != NONE and gains.rules.cards[card].cost <= funds:
            zone.add(card, gains)


def write_reach(
    position: Position, player: Player, in_reach: int, gains: Gains, out: Positions
) -> None:
    """What research the resources would buy: as they are, with one more find, and after a dig."""
    glass, notebook, has_idol = player.glass, player.notebook, player.idols > 0
    reach = gains.climb.reach(glass, notebook, in_reach, has_idol)
    is_last = position.round == ROUNDS
    out.count(0 if is_last else (reach.points + 1) >> 1, 9)
    out.count((reach.points + 1) >> 1 if is_last and not player.passed else 0, 16)
    out.count(reach.glass_steps, 4)
    out.count(reach.notebook_steps, 3)
    for windfall in _WINDFALLS:
        more = gains.climb.reach(glass, notebook, in_reach + windfall, has_idol)
        out.count((more.points - reach.points + 1) >> 1, 4)
        out.flag(more.glass_steps > reach.glass_steps)
        out.flag(more.notebook_steps > reach.notebook_steps)
    free, free_tiles, after_dig, richest = position.free_spaces(), 0, reach.points, 0
    if player.passed or player.archaeologists_at_home() == 0:
        free = 0
    for site in range(CAMP_COUNT, SITE_COUNT):
        tile = position.site_tiles[site]
        if tile != NONE and has(free, first_space(site)):
            free_tiles |= 1 << tile
            found = gains.of_tiles[tile]
            richest = max(richest, _worth(found))
            dug = gains.climb.reach(glass, notebook, in_reach + found, has_idol)
            after_dig = max(after_dig, dug.points)
    out.some_of(free_tiles >> BASE_TILES, 8)
    out.count((after_dig - reach.points + 1) >> 1, 6)
    out.count(richest - 2, 5)
    out.count((_worth(in_reach) - 6) >> 1, 12)


def _worth(resources: int) -> int:
    small = coins_in(resources) + compasses_in(resources) + count_of(resources, 2)
    return small + 2 * count_of(resources, 3) + 3 * count_of(resources, 4)
