"""A seat's view as a fixed row of small numbers. The rules page lists the blocks in order."""

from typing import Final

from meeplehall.games.arnak.codec.steps import STEP_KINDS
from meeplehall.games.arnak.content.base.rival_tiles import LEFT, RIVAL_TILES, arrow_showing
from meeplehall.games.arnak.model.components import ARTIFACT, ITEM
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.island import SITE_COUNT, SPACE_COUNT
from meeplehall.games.arnak.model.names import (
    ASSISTANT_COUNT,
    GUARDIAN_COUNT,
    NONE,
    REWARD_NAMES,
    SITE_TILE_NAMES,
    TRACK_NAMES,
)
from meeplehall.games.arnak.model.piles import Pile, add_members, bit_count
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import count_of
from meeplehall.games.arnak.model.travel import boots, cars, planes, ships

_KIND_NUMBERS: Final = {kind: number for number, kind in enumerate(STEP_KINDS)}


class _Row:
    """Nearly all values are 0, so only the others are noted until the row is complete."""

    def __init__(self) -> None:
        self.size = 0
        self.places: list[int] = []
        self.numbers_at: list[tuple[int, int]] = []

    def numbers(self, numbers: list[int]) -> None:
        for number in numbers:
            self.numbers_at.append((self.size, min(number, 255)))
            self.size += 1

    def one(self, size: int, piece: int) -> None:
        """Which of `size` kinds the piece is, if there is one."""
        if piece != NONE:
            self.places.append(self.size + piece)
        self.size += size

    def counts(self, size: int, pieces: list[int]) -> None:
        """How often each of `size` kinds occurs among the pieces."""
        for piece in pieces:
            if piece != NONE:
                self.places.append(self.size + piece)
        self.size += size

    def bits(self, size: int, bits: int) -> None:
        add_members(bits, self.size, self.places)
        self.size += size

    def values(self) -> list[int]:
        values = [0] * self.size
        for place in self.places:
            values[place] = values[place] + 1
        for place, number in self.numbers_at:
            values[place] = number
        return values


def _top(stack: Pile) -> int:
    return stack[-1] if stack else NONE


def observe(position: Position, seat: int) -> list[int]:
    row = _Row()
    cards = len(position.rules.cards)
    count = len(position.players)
    icons = position.icons
    row.numbers([position.round, int(position.rules.side.rescue_row != NONE), position.fear_supply])
    row.numbers([boots(icons), cars(icons), ships(icons), planes(icons)])
    row.one(count, (position.seat - seat) % count if position.stack else NONE)
    row.one(count, (position.first_seat - seat) % count)
    row.counts(len(STEP_KINDS), [_KIND_NUMBERS[step.kind] for step in position.stack[-1:]])
    row.counts(len(STEP_KINDS), [_KIND_NUMBERS[step.kind] for step in position.stack[:-1]])

    own = position.players[seat].hidden
    row.counts(cards, [card_in(packed) for packed in own.hand])
    row.counts(cards, [card_in(packed) for packed in own.looking])
    row.counts(cards, list(position.items.row + position.artifacts.row))
    markets = [position.market(ITEM), position.market(ARTIFACT)]
    row.counts(cards, [market.deck[-1] for market in markets if market.top_shown])
    row.counts(cards, list(position.exiled))

    row.bits(SPACE_COUNT, position.blocked)
    for site in range(SITE_COUNT):
        row.one(len(SITE_TILE_NAMES), position.site_tiles[site])
        row.one(GUARDIAN_COUNT, position.site_guardians[site])
        row.one(len(REWARD_NAMES), position.site_idols[site])
    row.counts(ASSISTANT_COUNT, [_top(stack) for stack in position.supply])
    row.one(ASSISTANT_COUNT, _top(position.rescue))
    for tiles in position.bonus_tiles:
        row.counts(len(REWARD_NAMES), list(tiles))
    row.numbers([*position.temple_stacks, len(position.temple_bonus)])

    for offset in range(count):
        _observe_player(row, position.players[(seat + offset) % count], cards)
    if position.rival is not None:
        _observe_rival(row, position.rival, cards)
    return row.values()


def _observe_player(row: _Row, player: Player, cards: int) -> None:
    row.numbers([count_of(player.resources, resource) for resource in range(5)])
    row.numbers([player.idols, player.filled_slots, player.fear_tiles, sum(player.temple_tiles)])
    row.numbers([len(player.hidden.hand), len(player.hidden.deck), int(player.passed)])
    row.bits(2, player.lasting)
    row.counts(cards, player.hidden.cards())
    row.counts(cards, player.play_area)
    row.bits(SPACE_COUNT, player.spaces)
    row.one(len(TRACK_NAMES), player.glass)
    row.one(len(TRACK_NAMES), player.notebook)
    for bits in (player.assistants, player.gold, player.ready):
        row.bits(ASSISTANT_COUNT, bits)
    row.bits(GUARDIAN_COUNT, player.guardians)
    row.bits(GUARDIAN_COUNT, player.boons)


def _observe_rival(row: _Row, rival: Rival, cards: int) -> None:
    row.numbers([int(arrow_showing(rival) == LEFT), bit_count(rival.guardians)])
    row.numbers([rival.lesser_idols, sum(rival.temple_tiles)])
    row.bits(len(REWARD_NAMES), rival.idol_kinds)
    row.counts(len(RIVAL_TILES), list(rival.stack))
    row.counts(len(RIVAL_TILES), list(rival.played))
    row.counts(cards, list(rival.cards))
    row.bits(SPACE_COUNT, rival.spaces)
    row.one(len(TRACK_NAMES), rival.glass)
