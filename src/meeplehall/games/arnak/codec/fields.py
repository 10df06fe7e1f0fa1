"""Reading the pieces that set-ups and saved states both name."""

from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.model.components import MOST_ASSISTANTS
from meeplehall.games.arnak.model.names import MOST_IN_A_PILE, Names
from meeplehall.games.arnak.model.piles import Pile, bits_where, replaced
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import read_amount
from meeplehall.games.arnak.model.track import TEMPLE_STACK_NAMES, TEMPLE_STACK_POINTS
from meeplehall.games.arnak.rules.rival import RIVAL_ARCHAEOLOGISTS

# A saved state has room for all that a game can add to the largest set-up.
MOST_IN_A_SETUP: Final = 999
MOST_IN_A_SAVED_STATE: Final = 1500

PLAYER_BOARD_KEYS: Final[list[str]] = [
    *["resources", "play_area", "fear_tiles", "idols", "filled_slots", "glass", "notebook"],
    *["temple_tiles", "assistants", "guardians", "lasting", "passed", "spaces", "slots"],
]
RIVAL_BOARD_KEYS: Final[list[str]] = [
    *["glass", "notebook", "cards", "temple_tiles", "guardians", "idols", "lesser_idols", "spaces"],
]


def _temple_tiles(field: Field) -> Pile:
    points = [each.integer(2, 11) for each in field.each(MOST_IN_A_PILE)]
    if any(each not in TEMPLE_STACK_POINTS for each in points):
        field.fail("temple tiles are worth 2, 6 or 11")
    return tuple(sorted(points))


def _flag(field: Field, key: str, default: bool) -> bool:
    given = None if isinstance(field.value, str) else field.get(key)
    return default if given is None else given.flag()


def _name(field: Field, flags: list[str]) -> Field:
    """A component is given by its name, or by an object with its name and some flags."""
    if isinstance(field.value, str):
        return field
    field.names(["name", *flags])
    return field["name"]


def _read_assistants(names: Names, player: Player, field: Field) -> None:
    for each in field.each(MOST_ASSISTANTS):
        bit = 1 << names.piece(_name(each, ["gold", "ready"]), "assistant")
        if player.assistants & bit:
            field.fail("names one assistant twice")
        player.assistants |= bit
        player.gold |= bit if _flag(each, "gold", False) else 0
        player.ready |= bit if _flag(each, "ready", True) else 0


def _read_guardians(names: Names, player: Player, field: Field) -> None:
    for each in field.each(len(names.guardians)):
        bit = 1 << names.piece(_name(each, ["boon_used"]), "guardian")
        if player.guardians & bit:
            field.fail("names one guardian twice")
        player.guardians |= bit
        player.boons |= 0 if _flag(each, "boon_used", False) else bit


def _read_slots(player: Player, field: Field) -> None:
    count = len(player.board.slots)
    player.slots = bits_where([each.flag() for each in field.each(count, count)])
    if not player.board.slots_in_any_order and player.slots & (player.slots + 1):
        field.fail("this board's slots fill from the left")


def _read_spaces(names: Names, field: Field, most: int) -> int:
    if isinstance(field.value, list) and len(field.value) > most:
        cause = f"must have 0 to {most} entries, not {len(field.value)}"
        field.fail(cause, "too-many-out", most=most)
    return names.piece_set(field, "space", most)


def read_player_board(names: Names, player: Player, board: Field, most: int) -> None:
    """Give the player those of its open holdings that `board` names."""
    if field := board.get("resources"):
        player.resources = read_amount(field, most)
    if field := board.get("play_area"):
        player.play_area = sorted(names.pieces(field, "card"))
    if field := board.get("fear_tiles"):
        player.fear_tiles = field.integer(0, most)
    if field := board.get("idols"):
        player.idols = field.integer(0, most)
    if field := board.get("filled_slots"):
        player.slots = (1 << field.integer(0, len(player.board.slots))) - 1
    if field := board.get("slots"):
        _read_slots(player, field)
    if field := board.get("glass"):
        player.glass = names.piece(field, "research space")
    if field := board.get("notebook"):
        player.notebook = names.piece(field, "research space")
    if field := board.get("temple_tiles"):
        player.temple_tiles = _temple_tiles(field)
    if field := board.get("assistants"):
        _read_assistants(names, player, field)
    if field := board.get("guardians"):
        _read_guardians(names, player, field)
    if field := board.get("lasting"):
        player.lasting = names.piece_set(field, "lasting effect")
    if field := board.get("passed"):
        player.passed = field.flag()
    if field := board.get("spaces"):
        player.spaces = _read_spaces(names, field, player.board.archaeologists)


def read_rival_board(names: Names, rival: Rival, board: Field, most: int) -> None:
    """Give the rival those of its open holdings that `board` names."""
    if field := board.get("glass"):
        rival.glass = names.piece(field, "research space")
    if field := board.get("notebook"):
        rival.notebook = names.piece(field, "research space")
    if field := board.get("cards"):
        rival.cards = tuple(sorted(names.pieces(field, "card")))
    if field := board.get("temple_tiles"):
        rival.temple_tiles = _temple_tiles(field)
    if field := board.get("guardians"):
        rival.guardians = names.piece_set(field, "guardian")
    if field := board.get("idols"):
        rival.idol_kinds = names.piece_set(field, "idol")
    if field := board.get("lesser_idols"):
        rival.lesser_idols = field.integer(0, most)
    if field := board.get("spaces"):
        rival.spaces = _read_spaces(names, field, RIVAL_ARCHAEOLOGISTS)


def read_bonus_tiles(position: Position, field: Field) -> None:
    """Face-up tiles are written from the left, and a face-down stack from the top.

    A number keeps that many of the tiles that are there.
    """
    names = position.rules.names
    for name in field.names([each for each in names.track if each not in ("start", "temple")]):
        space = names.number("research space", name)
        if type(field[name].value) is int:
            dealt = position.bonus_tiles[space]
            position.set_bonus_tiles(space, dealt[: field[name].integer(0, len(dealt))])
            continue
        tiles = names.pieces(field[name], "bonus tile", 4)
        is_stack = position.rules.track.spaces[space].bonus_face_down
        position.set_bonus_tiles(space, tuple(tiles[::-1] if is_stack else tiles))


def read_temple_stacks(position: Position, field: Field) -> None:
    for name in field.names(TEMPLE_STACK_NAMES):
        stack = TEMPLE_STACK_NAMES.index(name)
        position.temple_stacks = replaced(position.temple_stacks, stack, field[name].integer(0, 4))
