"""A seat's view as a fixed row of small numbers. The rules page lists the blocks in order."""

from typing import Final

from meeplehall.core.observation import SEATS, Row
from meeplehall.games.arnak.model.components import LEFT
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.island import SITE_COUNT, SITE_NAMES, SPACE_NAMES, TRACK_SITE
from meeplehall.games.arnak.model.names import NONE, Names
from meeplehall.games.arnak.model.pieces import MOST_NUMBERS, Pieces
from meeplehall.games.arnak.model.piles import Pile, bit_count
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES, count_of
from meeplehall.games.arnak.model.track import TEMPLE_STACK_NAMES
from meeplehall.games.arnak.model.travel import ICON_NAMES, boots, cars, planes, ships
from meeplehall.games.arnak.rules.lairs import guardian_at
from meeplehall.games.arnak.rules.rival import arrow_showing

_ICONS: Final = list(ICON_NAMES)
_RESOURCES: Final = list(RESOURCE_NAMES)
_NUMBERED: Final = [str(number) for number in range(MOST_NUMBERS)]
_NO_PIECES: Final = Pieces()


def _top(stack: Pile) -> int:
    return stack[-1] if stack else NONE


def observe(position: Position, seat: int, row: Row) -> None:
    count = len(position.players)
    _observe_turn(row, position, seat)
    _observe_cards(row, position, seat)
    _observe_board(row, position)
    for offset in range(count):
        row.owner = SEATS[offset]
        _observe_player(row, position.players[(seat + offset) % count], position.rules.names)
    if position.rival is not None:
        row.owner = "rival"
        _observe_rival(row, position.rival, position)
    if position.rules.format > 1:
        _observe_extras(row, position, seat)


def _observe_turn(row: Row, position: Position, seat: int) -> None:
    count, icons = len(position.players), position.icons
    row.number("round", position.round)
    row.number("has_rescue", int(position.rules.track.rescue_row != NONE))
    row.number("fear_supply", position.fear_supply)
    row.numbers("icons", _ICONS, [boots(icons), cars(icons), ships(icons), planes(icons)])
    row.one("to_move", SEATS[:count], (position.seat - seat) % count if position.stack else NONE)
    row.one("first_seat", SEATS[:count], (position.first_seat - seat) % count)
    numbers = position.rules.step_numbers
    kinds, steps = list(numbers), [numbers[step.kind] for step in position.stack]
    row.one("pending", kinds, steps.pop() if steps else NONE)
    row.counts("beneath", kinds, steps)


def _observe_cards(row: Row, position: Position, seat: int) -> None:
    cards, own = position.rules.names.cards, position.players[seat].hidden
    markets = [position.items, position.artifacts]
    row.counts("hand", cards, [card_in(packed) for packed in own.hand])
    row.counts("looking_at", cards, [card_in(packed) for packed in own.looking])
    row.counts("row", cards, list(position.items.row + position.artifacts.row))
    row.counts("shown", cards, [market.deck[-1] for market in markets if market.top_shown])
    row.counts("exiled", cards, list(position.exiled))


def _observe_board(row: Row, position: Position) -> None:
    names = position.rules.names
    row.bits("blocked", SPACE_NAMES, position.blocked)
    for site in range(SITE_COUNT):
        row.owner = SITE_NAMES[site]
        row.one("tile", names.tiles, position.site_tiles[site])
        row.one("guardian", names.guardians, position.site_guardians[site])
        row.one("idol", names.rewards, position.site_idols[site])
    row.owner = ""
    row.counts("supply", names.assistants, [_top(stack) for stack in position.supply])
    row.one("rescue", names.assistants, _top(position.rescue))
    row.owner = "bonus_tiles"
    for space, tiles in enumerate(position.bonus_tiles):
        start = row.block(names.track[space], names.rewards)
        if not position.rules.track.spaces[space].bonus_face_down:
            for tile in tiles:
                row.mark(start + tile)
    row.owner = "temple"
    row.numbers("stacks", TEMPLE_STACK_NAMES, list(position.temple_stacks))
    row.number("bonus_count", len(position.temple_bonus))


def _observe_player(row: Row, player: Player, names: Names) -> None:
    for index, resource in enumerate(_RESOURCES):
        row.number(resource, count_of(player.resources, index))
    row.number("idols", player.idols)
    row.number("filled_slots", bit_count(player.slots))
    row.number("fear_tiles", player.fear_tiles)
    row.number("temple_points", sum(player.temple_tiles) if player.temple_tiles else 0)
    row.number("hand_count", len(player.hidden.hand))
    row.number("deck_count", len(player.hidden.deck))
    row.number("passed", int(player.passed))
    row.bits("lasting", names.by_kind["lasting effect"], player.lasting)
    row.counts("hand_and_deck", names.cards, player.hidden.cards())
    row.counts("play_area", names.cards, player.play_area)
    row.bits("spaces", SPACE_NAMES, player.spaces)
    row.one("glass", names.track, player.glass)
    row.one("notebook", names.track, player.notebook)
    row.bits("assistants", names.assistants, player.assistants)
    row.bits("gold", names.assistants, player.gold)
    row.bits("ready", names.assistants, player.ready)
    row.bits("guardians", names.guardians, player.guardians)
    row.bits("boons", names.guardians, player.boons)


def _observe_rival(row: Row, rival: Rival, position: Position) -> None:
    names = position.rules.names
    row.number("left_arrow", int(arrow_showing(position, rival) == LEFT))
    row.number("guardians", bit_count(rival.guardians))
    row.number("lesser_idols", rival.lesser_idols)
    row.number("temple_points", sum(rival.temple_tiles))
    row.bits("idols", names.rewards, rival.idol_kinds)
    row.counts("to_come", names.rival_tiles, list(rival.stack))
    row.counts("played", names.rival_tiles, list(rival.played))
    row.counts("cards", names.cards, list(rival.cards))
    row.bits("spaces", SPACE_NAMES, rival.spaces)
    row.one("glass", names.track, rival.glass)


def _observe_extras(row: Row, position: Position, seat: int) -> None:
    names, extras = position.rules.names, position.extras
    row.owner = "track"
    row.number("has_guardian", int(extras.track_guardian != NONE))
    row.number("spare_idols", len(extras.spare_idols))
    row.one("guardian", names.guardians, guardian_at(position, TRACK_SITE))
    row.one("artifact", names.cards, extras.track_artifact)
    row.numbers("bonus_count", names.track, [len(tiles) for tiles in position.bonus_tiles])
    row.owner = "rival"
    row.one("notebook", names.track, NONE if position.rival is None else position.rival.notebook)
    slots = _NUMBERED[: max([len(board.slots) for board in position.rules.boards])]
    boards = names.by_kind["player board"]
    for offset in range(len(position.players)):
        player = position.players[(seat + offset) % len(position.players)]
        pieces = player.pieces or _NO_PIECES
        row.owner = SEATS[offset]
        row.one("board", boards, names.number("player board", player.board.name))
        row.bits("slots", slots, player.slots)
        row.numbers("pieces", _NUMBERED, pieces.numbers()[:MOST_NUMBERS])
        row.counts("held_cards", names.cards, pieces.holds("card"))
        row.counts("held_sites", SITE_NAMES, pieces.holds("site"))
        row.counts("held_tiles", names.tiles, pieces.holds("site tile"))
        row.counts("held_guardians", names.guardians, pieces.holds("guardian"))
