"""What the network is told about the other players: written once, for all of a seat's choices."""

from typing import Final

from meeplehall.bots.arnak.gains import BOARDS, gains_of
from meeplehall.bots.positions import Positions
from meeplehall.games.arnak.model.components import FEAR, ITEM
from meeplehall.games.arnak.model.piles import bit_count
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import RIVAL, Position
from meeplehall.games.arnak.model.resources import count_of
from meeplehall.games.arnak.rules.scoring import (
    FEAR_TILE_POINTS,
    GUARDIAN_POINTS,
    IDOL_POINTS,
    glass_points,
    notebook_points,
    score_sheets,
    slot_points,
)

_WORDS: Final = 3
_FIRST_PURPLE_TILE: Final = 15


def board_points(position: Position, seat: int) -> int:
    """Points apart from cards; quicker than a whole score sheet, and tested against one."""
    player = position.players[seat]
    points = glass_points(position, player.glass, seat) + notebook_points(position, player.notebook)
    points += slot_points(player) + IDOL_POINTS * player.idols_owned()
    points += GUARDIAN_POINTS * bit_count(player.guardians) + FEAR_TILE_POINTS * player.fear_tiles
    for tile in player.temple_tiles:
        points += tile
    return points


class Opponents:
    """Public facts only: everyone has seen which cards a player owns, though not where they are."""

    def __init__(self, position: Position, seat: int) -> None:
        self._seat = seat
        self._players = position.players.copy()
        self._rival_played = () if position.rival is None else position.rival.played
        self._guarded = _guarded_spaces(position, seat)
        # The points of the one who has most.
        self.points = 0
        out = Positions()
        if position.rival is None:
            self._write_players(position, out)
            out.next_word()
            out.words.append(0)
        else:
            self.points = sum(score_sheets(position)[RIVAL].values())
            out.words += [0] * _WORDS
            _write_rival(position, position.rival, out)
            out.next_word()
        self.words = out.words

    def are_those_of(self, position: Position) -> bool:
        """Clones share what has not changed, so identity tells."""
        if _guarded_spaces(position, self._seat) != self._guarded:
            return False
        if position.rival is not None:
            played = position.rival.played
            return played is self._rival_played and len(played) > 0
        for seat, player in enumerate(position.players):
            if seat != self._seat and player is not self._players[seat]:
                return False
        return True

    def _write_players(self, position: Position, out: Positions) -> None:
        ranked: list[int] = []
        coins = compasses = recruiting = 0
        for seat, player in enumerate(position.players):
            if seat != self._seat:
                points = board_points(position, seat)
                for card in player.owned_cards():
                    points += position.rules.cards[card].points
                ranked.append(points * 4 + seat)
                if not player.passed:
                    coins = max(coins, count_of(player.resources, 0))
                    compasses = max(compasses, count_of(player.resources, 1))
                recruiting += 1 if bit_count(player.assistants) < 2 else 0
        ranked.sort(reverse=True)
        self.points = ranked[0] >> 2
        _write_player(position, position.players[ranked[0] & 3], out)
        out.count(coins, 4)
        out.count(compasses, 6)
        out.count(recruiting, 2)
        for place in range(1, 3):
            if place < len(ranked):
                player = position.players[ranked[place] & 3]
                out.count(6 - (self.points - (ranked[place] >> 2)) // 3, 6)
                out.count(position.rules.track.spaces[player.glass].row, 8)
                out.count(bit_count(player.assistants) + bit_count(player.gold), 4)
                out.flag(player.passed)
            else:
                out.bits(0, 19)


def _guarded_spaces(position: Position, seat: int) -> int:
    """Where the opponents face a guardian."""
    return position.occupied_spaces() & ~position.players[seat].spaces & position.guarded


def _write_player(position: Position, player: Player, out: Positions) -> None:
    gains, spaces = gains_of(position.rules), position.rules.track.spaces
    item_cost = fear = 0
    for card in player.owned_cards():
        printed = position.rules.cards[card]
        item_cost += printed.cost if printed.kind == ITEM else 0
        fear += 1 if card == FEAR else 0
    out.count(spaces[player.glass].row, 8)
    out.count(spaces[player.notebook].row, 7)
    for resource in range(5):
        out.count(count_of(player.resources, resource), 6 if resource < 3 else 4)
    reach = gains.climb.reach(player.glass, player.notebook, player.resources, player.idols > 0)
    out.count((reach.points + 1) >> 1, 9)
    out.count(player.idols, 3)
    out.count(bit_count(player.slots), 4)
    out.count(bit_count(player.assistants), 2)
    out.count(bit_count(player.gold), 2)
    out.count(bit_count(player.ready), 2)
    out.count(bit_count(player.boons), 3)
    out.count(item_cost >> 1, 12)
    out.count(fear, 4)
    out.flag(player.passed)
    out.count(0 if player.passed else len(player.hidden.hand), 6)
    out.count(0 if player.passed else player.archaeologists_at_home(), 3)
    out.count(0 if player.passed else bit_count(player.spaces & position.guarded), 2)
    out.one_of(gains.board_numbers[player.board.name], len(BOARDS))


def _write_rival(position: Position, rival: Rival, out: Positions) -> None:
    to_come = played = 0
    for tile in rival.stack:
        to_come |= 1 << tile
    for tile in rival.played:
        played |= 1 << tile
    out.count(position.options["difficulty"] - 5, 5)
    out.some_of(to_come >> _FIRST_PURPLE_TILE, 5)
    out.some_of(played >> _FIRST_PURPLE_TILE, 5)
    out.count(len(rival.stack), 10)
    out.count(position.rules.track.spaces[rival.notebook].row, 7)
    out.count(bit_count(rival.idol_kinds), 5)
    out.count(bit_count(rival.spaces & position.guarded), 2)
