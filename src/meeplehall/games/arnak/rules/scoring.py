"""Points and winners."""

from typing import Final

from meeplehall.games.arnak.model.components import FEAR
from meeplehall.games.arnak.model.piles import bit_count, has
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import RIVAL, Position
from meeplehall.games.arnak.model.track import TEMPLE

IDOL_POINTS: Final = 3
LESSER_IDOL_POINTS: Final = 2
GUARDIAN_POINTS: Final = 5
FEAR_TILE_POINTS: Final = -2


def glass_points(position: Position, space: int, owner: int) -> int:
    if space == TEMPLE:
        return position.rules.track.temple_places[position.arrivals.index(owner)]
    return position.rules.track.spaces[space].rewards.glass_points


def notebook_points(position: Position, space: int) -> int:
    return position.rules.track.spaces[space].rewards.notebook_points


def slot_points(player: Player) -> int:
    points = 0
    for index, slot in enumerate(player.board.slots):
        if not has(player.slots, index):
            points += slot.points
    return points


def _player_sheet(position: Position, seat: int) -> dict[str, int]:
    player = position.players[seat]
    owned = player.owned_cards()
    fear = owned.count(FEAR) * position.rules.cards[FEAR].points
    return {
        "research": glass_points(position, player.glass, seat)
        + notebook_points(position, player.notebook),
        "temple": sum(player.temple_tiles),
        "idols": IDOL_POINTS * player.idols_owned(),
        "slots": slot_points(player),
        "guardians": GUARDIAN_POINTS * bit_count(player.guardians),
        "cards": sum([position.rules.cards[card].points for card in owned]) - fear,
        "fear": fear + FEAR_TILE_POINTS * player.fear_tiles,
    }


def _rival_sheet(position: Position, rival: Rival) -> dict[str, int]:
    bonus = 0
    for tile in rival.stack + rival.played:
        bonus += position.rules.rival_tiles[tile].idol_bonus
    return {
        "research": glass_points(position, rival.glass, RIVAL)
        + notebook_points(position, rival.notebook),
        "temple": sum(rival.temple_tiles),
        "idols": (IDOL_POINTS + bonus) * bit_count(rival.idol_kinds)
        + (LESSER_IDOL_POINTS + bonus) * rival.lesser_idols,
        "slots": 0,
        "guardians": GUARDIAN_POINTS * bit_count(rival.guardians),
        "cards": sum([position.rules.cards[card].points for card in rival.cards]),
        "fear": 0,
    }


def score_sheets(position: Position) -> list[dict[str, int]]:
    sheets = [_player_sheet(position, seat) for seat in range(len(position.players))]
    return sheets if position.rival is None else [*sheets, _rival_sheet(position, position.rival)]


def winners(position: Position) -> list[int]:
    sheets = score_sheets(position)
    totals = [sum(sheet.values()) for sheet in sheets]
    tied = [index for index, total in enumerate(totals) if total == max(totals)]
    for index in position.arrivals:
        if index in tied:
            return [index]
    most_research = max([sheets[index]["research"] for index in tied])
    return [index for index in tied if sheets[index]["research"] == most_research]
