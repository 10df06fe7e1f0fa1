"""What the network is told about a position between actions, from one seat's side."""

from typing import Final

from meeplehall.bots.arnak.climb import plain_gain
from meeplehall.bots.arnak.gains import gains_of
from meeplehall.bots.arnak.opponents import Opponents, board_points
from meeplehall.bots.arnak.outlook import (
    BASE_ASSISTANTS,
    BASE_TILES,
    write_cards,
    write_reach,
    write_row,
    write_setting,
)
from meeplehall.bots.arnak.zones import Zone
from meeplehall.bots.positions import Positions
from meeplehall.games.arnak.model.components import ARTIFACT, ITEM, NO_FEAR
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.island import (
    CAMP_COUNT,
    CAMP_SPACES,
    FIRST_LEVEL_2,
    SITE_COUNT,
    TRACK_SITE,
    first_space,
    site_of,
)
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile, bit_count, has, members
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import count_of, covers
from meeplehall.games.arnak.model.track import TEMPLE, TEMPLE_STACK_POINTS
from meeplehall.games.arnak.model.travel import boots, cars, icon_count, planes, ships
from meeplehall.games.arnak.rules.actions import MainAction
from meeplehall.games.arnak.rules.lairs import guardian_at, tokens_at_guardian
from meeplehall.games.arnak.rules.leader import leader_of
from meeplehall.games.arnak.rules.rounds import KeepCards

# Each set of features starts with the one before, so that older weights can be padded to fit.
FEATURES: Final = ("arnak-1", "arnak-2")

_GUARDIANS_KNOWN: Final = 15
_RIVAL_TILES_KNOWN: Final = 15


def write_position(position: Position, seat: int, opponents: Opponents, out: Positions) -> None:
    player = position.players[seat]
    gains = gains_of(position.rules)
    hand, deck, played = Zone(), Zone(), Zone()
    for packed in player.hidden.hand:
        hand.add(card_in(packed), gains)
    for packed in player.hidden.deck:
        deck.add(card_in(packed), gains)
    for card in player.play_area:
        played.add(card, gains)
    hand.write(out, 6)
    deck.write(out, 8)
    played.write(out, 10)

    in_reach = player.resources + hand.free_gain
    for assistant in members(player.ready):
        in_reach += gains.of_assistant(player, assistant)
    if leader := leader_of(player):
        in_reach += leader.reserves()
    _write_moment(position, seat, out)
    _write_holdings(position, player, hand.icons, in_reach, out)
    _write_research(position, player, in_reach, out)
    _write_market(position, in_reach, out)
    _write_island(position, out)
    fear_due = _write_guardians(position, player, in_reach, out)
    _write_opponents(position, seat, out)
    out.next_word()

    out.words.extend(opponents.words)
    write_setting(position, player, gains, out)
    write_cards(hand, deck, played, out)
    write_row(position, player, in_reach, gains, out)
    write_reach(position, player, in_reach, gains, out)
    card_points = hand.points + deck.points + played.points
    out.end(board_points(position, seat) + card_points - fear_due, opponents.points)


def _write_moment(position: Position, seat: int, out: Positions) -> None:
    out.one_of(position.round - 1, 5)
    out.count(position.round - 1, 4)
    out.one_of(len(position.players) - 1, 4)
    out.flag(position.rules.track.rescue_row != NONE)
    out.flag(count_of(plain_gain(position.rules.camps[3]), 3) > 1)
    pending = position.stack[-1] if position.stack and position.seat == seat else None
    out.flag(isinstance(pending, MainAction))
    out.flag(isinstance(pending, KeepCards))
    passed = position.players[seat].passed
    out.bits(1 << (position.round - 1) if passed else 0, 5)
    out.flag(passed)
    out.flag(position.icons != 0 and pending is not None)
    out.count((seat - position.first_seat) % len(position.players), 3)


def _sendable(position: Position, player: Player) -> int:
    leader = leader_of(player)
    return player.archaeologists_at_home() + (0 if leader is None else len(leader.fares(position)))


def _write_holdings(
    position: Position, player: Player, hand_icons: int, in_reach: int, out: Positions
) -> None:
    out.count(count_of(player.resources, 0), 4)
    out.count(count_of(player.resources, 1), 4)
    out.count(count_of(in_reach, 0), 10)
    out.count(count_of(in_reach, 1), 10)
    out.count(count_of(in_reach, 2), 8)
    out.count(count_of(in_reach, 3), 6)
    out.count(count_of(in_reach, 4), 5)
    out.count(player.idols, 4)
    out.count(bit_count(player.slots), 4)
    out.count(_sendable(position, player), 2)
    out.count(player.fear_tiles, 1)
    out.some_of(player.lasting, 2)
    out.some_of(player.assistants, BASE_ASSISTANTS)
    out.some_of(player.gold, BASE_ASSISTANTS)
    out.some_of(player.ready, BASE_ASSISTANTS)
    out.count(bit_count(player.assistants), 2)
    out.count(bit_count(player.gold), 2)
    out.count(bit_count(player.ready), 2)
    out.some_of(player.boons, _GUARDIANS_KNOWN)
    out.count(bit_count(player.guardians), 3)
    icons = hand_icons
    for guardian in members(player.boons):
        icons += position.rules.guardians[guardian].boon_travel
    out.count(cars(icons) + planes(icons), 2)
    out.count(ships(icons) + planes(icons), 2)
    out.count(planes(icons), 1)
    out.count(boots(icons), 1)
    out.count(icon_count(icons), 4)


def _lacking(cost: int, held: int) -> int:
    """How many resources of the cost are missing."""
    if covers(held, cost):
        return 0
    missing = 0
    for resource in range(5):
        missing += max(count_of(cost, resource) - count_of(held, resource), 0)
    return missing


def _write_token(
    position: Position, space: int, links: Pile, in_reach: int, out: Positions
) -> None:
    track = position.rules.track.spaces
    out.some_of(1 << space, TEMPLE + 1)
    out.count(track[space].row, 8)
    fewest, bonus = 3, False
    for ahead in links:
        fewest = min(fewest, _lacking(track[ahead].bridges[0].cost, in_reach))
        bonus = bonus or len(position.bonus_tiles[ahead]) > 0
    out.count(3 - fewest, 3)
    out.flag(bonus)


def _write_research(position: Position, player: Player, in_reach: int, out: Positions) -> None:
    track = position.rules.track
    glass, notebook = track.spaces[player.glass], track.spaces[player.notebook]
    _write_token(position, player.glass, glass.glass_to, in_reach, out)
    _write_token(position, player.notebook, notebook.notebook_to, in_reach, out)
    out.count(glass.row - notebook.row, 2)
    out.count(len(position.arrivals), 2)
    best_tile = left = 0
    for stack in range(6):
        if position.temple_stacks[stack] > 0:
            left |= 1 << stack
            if glass.row >= track.temple_rows[stack] and covers(
                in_reach, track.temple_costs[stack]
            ):
                best_tile = TEMPLE_STACK_POINTS[stack]
    out.bits(left, 6)
    out.count((best_tile + 3) >> 2, 3)
    on_offer = 0
    if player.assistants & (player.assistants - 1) == 0:
        for pile in position.supply:
            if pile:
                on_offer |= 1 << pile[-1]
    out.some_of(on_offer, BASE_ASSISTANTS)


def _write_market(position: Position, in_reach: int, out: Positions) -> None:
    for kind in range(ITEM, ARTIFACT + 1):
        funds = count_of(in_reach, 0 if kind == ITEM else 1)
        best_points = affordable = 0
        for card in position.market(kind).row:
            if card != NONE and position.rules.cards[card].cost <= funds:
                best_points = max(best_points, position.rules.cards[card].points)
                affordable += 1
        out.count(best_points, 3)
        out.count(affordable - 1, 2)


def _write_island(position: Position, out: Positions) -> None:
    free = ~(position.occupied_spaces() | position.blocked)
    out.bits(free & ((1 << CAMP_SPACES) - 1), CAMP_SPACES)
    free_tiles = found_1 = found_2 = 0
    for site in range(CAMP_COUNT, SITE_COUNT):
        tile = position.site_tiles[site]
        if tile != NONE:
            if has(free, first_space(site)):
                free_tiles |= 1 << tile
            if site < FIRST_LEVEL_2:
                found_1 += 1
            else:
                found_2 += 1
    out.some_of(free_tiles, BASE_TILES)
    out.count(found_1, 8)
    out.count(found_2, 4)


def _write_guardians(position: Position, player: Player, in_reach: int, out: Positions) -> int:
    """Write the guardians that the player faces, and return the Fear that they would bring."""
    faced = count = 0
    fewest = 3
    standing = [site_of(space) for space in members(player.spaces)]
    if position.extras.track_guardian_shown:
        standing += [TRACK_SITE] * tokens_at_guardian(position, player)
    for site in standing:
        guardian = guardian_at(position, site)
        if guardian != NONE:
            faced |= 1 << guardian
            count += 1
            printed = position.rules.guardians[guardian]
            needs_card = printed.discard or printed.travel_cost != 0
            lacks_card = 1 if needs_card and not player.hidden.hand else 0
            fewest = min(fewest, _lacking(printed.cost, in_reach) + lacks_card)
    if player.passed:
        faced, fewest = 0, 3
    out.some_of(faced, _GUARDIANS_KNOWN)
    out.count(count, 2)
    out.count(3 - fewest, 3)
    return 0 if player.lasting & NO_FEAR else count


def _write_opponents(position: Position, seat: int, out: Positions) -> None:
    track = position.rules.track.spaces
    top_row = active = at_home = to_come = difficulty = 0
    for other, player in enumerate(position.players):
        if other != seat:
            top_row = max(top_row, track[player.glass].row)
            if not player.passed:
                active += 1
                at_home += player.archaeologists_at_home()
    rival = position.rival
    if rival is not None:
        top_row = track[rival.glass].row
        difficulty = position.options["difficulty"]
        for tile in rival.stack:
            to_come |= 1 << tile
    out.count(top_row, 8)
    out.count(active, 3)
    out.count(at_home, 4)
    out.count(difficulty, 5)
    out.some_of(to_come, _RIVAL_TILES_KNOWN)
