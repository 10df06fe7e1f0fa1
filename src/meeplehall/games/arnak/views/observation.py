"""A seat's view as a fixed row of small numbers. The rules page lists the blocks in order."""

from meeplehall.games.arnak.model.components import ARTIFACT, ITEM, LEFT
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.island import SITE_COUNT, SPACE_COUNT, TRACK_SITE
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.pieces import MOST_NUMBERS, Pieces
from meeplehall.games.arnak.model.piles import Pile, add_members, bit_count
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import count_of
from meeplehall.games.arnak.model.ruleset import RuleSet
from meeplehall.games.arnak.model.travel import boots, cars, planes, ships
from meeplehall.games.arnak.rules.lairs import guardian_at
from meeplehall.games.arnak.rules.rival import arrow_showing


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


def observation(position: Position, seat: int) -> list[int]:
    row = _Row()
    rules = position.rules
    cards, assistants, rewards = len(rules.cards), len(rules.assistants), len(rules.rewards)
    kinds = rules.step_numbers
    count = len(position.players)
    icons = position.icons
    row.numbers([position.round, int(rules.track.rescue_row != NONE), position.fear_supply])
    row.numbers([boots(icons), cars(icons), ships(icons), planes(icons)])
    row.one(count, (position.seat - seat) % count if position.stack else NONE)
    row.one(count, (position.first_seat - seat) % count)
    row.counts(len(kinds), [kinds[step.kind] for step in position.stack[-1:]])
    row.counts(len(kinds), [kinds[step.kind] for step in position.stack[:-1]])

    own = position.players[seat].hidden
    row.counts(cards, [card_in(packed) for packed in own.hand])
    row.counts(cards, [card_in(packed) for packed in own.looking])
    row.counts(cards, list(position.items.row + position.artifacts.row))
    markets = [position.market(ITEM), position.market(ARTIFACT)]
    row.counts(cards, [market.deck[-1] for market in markets if market.top_shown])
    row.counts(cards, list(position.exiled))

    row.bits(SPACE_COUNT, position.blocked)
    for site in range(SITE_COUNT):
        row.one(len(rules.site_tiles), position.site_tiles[site])
        row.one(len(rules.guardians), position.site_guardians[site])
        row.one(rewards, position.site_idols[site])
    row.counts(assistants, [_top(stack) for stack in position.supply])
    row.one(assistants, _top(position.rescue))
    for space, tiles in enumerate(position.bonus_tiles):
        row.counts(rewards, [] if rules.track.spaces[space].bonus_face_down else list(tiles))
    row.numbers([*position.temple_stacks, len(position.temple_bonus)])

    for offset in range(count):
        _observe_player(row, position.players[(seat + offset) % count], rules)
    if position.rival is not None:
        _observe_rival(row, position.rival, position)
    if rules.format > 1:
        _observe_extras(row, position, seat)
    return row.values()


def _observe_player(row: _Row, player: Player, rules: RuleSet) -> None:
    cards = len(rules.cards)
    row.numbers([count_of(player.resources, resource) for resource in range(5)])
    row.numbers(
        [player.idols, bit_count(player.slots), player.fear_tiles, sum(player.temple_tiles)]
    )
    row.numbers([len(player.hidden.hand), len(player.hidden.deck), int(player.passed)])
    row.bits(len(rules.names.by_kind["lasting effect"]), player.lasting)
    row.counts(cards, player.hidden.cards())
    row.counts(cards, player.play_area)
    row.bits(SPACE_COUNT, player.spaces)
    row.one(len(rules.track.spaces), player.glass)
    row.one(len(rules.track.spaces), player.notebook)
    for bits in (player.assistants, player.gold, player.ready):
        row.bits(len(rules.assistants), bits)
    row.bits(len(rules.guardians), player.guardians)
    row.bits(len(rules.guardians), player.boons)


def _observe_rival(row: _Row, rival: Rival, position: Position) -> None:
    rules = position.rules
    row.numbers([int(arrow_showing(position, rival) == LEFT), bit_count(rival.guardians)])
    row.numbers([rival.lesser_idols, sum(rival.temple_tiles)])
    row.bits(len(rules.rewards), rival.idol_kinds)
    row.counts(len(rules.rival_tiles), list(rival.stack))
    row.counts(len(rules.rival_tiles), list(rival.played))
    row.counts(len(rules.cards), list(rival.cards))
    row.bits(SPACE_COUNT, rival.spaces)
    row.one(len(rules.track.spaces), rival.glass)


def _observe_extras(row: _Row, position: Position, seat: int) -> None:
    rules, extras = position.rules, position.extras
    spaces = rules.track.spaces
    row.numbers([int(extras.track_guardian != NONE), len(extras.spare_idols)])
    row.one(len(rules.guardians), guardian_at(position, TRACK_SITE))
    row.one(len(rules.cards), extras.track_artifact)
    row.numbers([len(tiles) for tiles in position.bonus_tiles])
    row.one(len(spaces), NONE if position.rival is None else position.rival.notebook)
    for offset in range(len(position.players)):
        player = position.players[(seat + offset) % len(position.players)]
        pieces = player.pieces or Pieces()
        row.one(len(rules.boards), rules.names.number("player board", player.board.name))
        row.bits(max([len(board.slots) for board in rules.boards]), player.slots)
        row.numbers((pieces.numbers() + [0] * MOST_NUMBERS)[:MOST_NUMBERS])
        row.counts(len(rules.cards), pieces.holds("card"))
        row.counts(SITE_COUNT, pieces.holds("site"))
        row.counts(len(rules.site_tiles), pieces.holds("site tile"))
        row.counts(len(rules.guardians), pieces.holds("guardian"))
