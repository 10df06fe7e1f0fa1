"""Reading the pieces that set-ups and saved states both name."""

from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.content.base.cards import CARD_NUMBERS
from meeplehall.games.arnak.content.base.rival_tiles import RIVAL_ARCHAEOLOGISTS, RIVAL_TILE_NAMES
from meeplehall.games.arnak.content.base.tiles import BONUS_TILES, IDOLS
from meeplehall.games.arnak.model.components import ARCHAEOLOGISTS, LASTING_NAMES, MOST_ASSISTANTS
from meeplehall.games.arnak.model.island import SITE_NAMES, SPACE_NAMES
from meeplehall.games.arnak.model.names import (
    ASSISTANT_NAMES,
    GUARDIAN_NAMES,
    IDOL_SLOT_NAMES,
    IDOL_SLOT_POINTS,
    REWARD_NAMES,
    SITE_TILE_NAMES,
    TEMPLE_STACK_NAMES,
    TEMPLE_STACK_POINTS,
    TRACK_NAMES,
    numbered,
)
from meeplehall.games.arnak.model.piles import Pile, has, replaced
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES, unit
from meeplehall.games.arnak.model.travel import ICON_NAMES, ICONS

# A saved state has room for all that a game can add to the largest set-up.
MOST_IN_A_SETUP: Final = 999
MOST_IN_A_SAVED_STATE: Final = 1500
MOST_IN_A_PILE: Final = 150

_NUMBERS: Final[dict[str, dict[str, int]]] = {
    "card": CARD_NUMBERS,
    "site": numbered(SITE_NAMES),
    "space": numbered(SPACE_NAMES),
    "site tile": numbered(SITE_TILE_NAMES),
    "guardian": numbered(GUARDIAN_NAMES),
    "assistant": numbered(ASSISTANT_NAMES),
    "idol": {REWARD_NAMES[reward]: reward for reward in IDOLS},
    "bonus tile": {REWARD_NAMES[reward]: reward for reward in BONUS_TILES},
    "idol slot effect": numbered(IDOL_SLOT_NAMES),
    "research space": numbered(TRACK_NAMES),
    "rival tile": numbered(RIVAL_TILE_NAMES),
    "lasting effect": numbered(LASTING_NAMES),
    "travel icon": dict(zip(ICON_NAMES, ICONS, strict=True)),
}

PLAYER_BOARD_KEYS: Final[list[str]] = [
    *["resources", "play_area", "fear_tiles", "idols", "filled_slots", "glass", "notebook"],
    *["temple_tiles", "assistants", "guardians", "lasting", "passed", "spaces"],
]
RIVAL_BOARD_KEYS: Final[list[str]] = [
    *["glass", "cards", "temple_tiles", "guardians", "idols", "lesser_idols", "spaces"],
]


def piece(field: Field, kind: str) -> int:
    return field.named(_NUMBERS[kind], kind)


def pieces(field: Field | None, kind: str, most: int = MOST_IN_A_PILE) -> list[int]:
    return [] if field is None else [piece(each, kind) for each in field.each(most)]


def pile(field: Field | None, kind: str) -> Pile:
    """Read a pile that is written from the top down."""
    return tuple(reversed(pieces(field, kind)))


def piece_set(field: Field, kind: str, most: int = MOST_IN_A_PILE) -> int:
    bits = 0
    for number in pieces(field, kind, most):
        if has(bits, number):
            field.fail(f"names one {kind} twice")
        bits |= 1 << number
    return bits


def amount(field: Field, most: int) -> int:
    names = field.names(RESOURCE_NAMES)
    return sum([field[n].integer(0, most) * unit(RESOURCE_NAMES.index(n)) for n in names])


def icons(field: Field, most: int) -> int:
    return sum(pieces(field, "travel icon", most))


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


def _read_assistants(player: Player, field: Field) -> None:
    for each in field.each(MOST_ASSISTANTS):
        bit = 1 << piece(_name(each, ["gold", "ready"]), "assistant")
        if player.assistants & bit:
            field.fail("names one assistant twice")
        player.assistants |= bit
        player.gold |= bit if _flag(each, "gold", False) else 0
        player.ready |= bit if _flag(each, "ready", True) else 0


def _read_guardians(player: Player, field: Field) -> None:
    for each in field.each(len(GUARDIAN_NAMES)):
        bit = 1 << piece(_name(each, ["boon_used"]), "guardian")
        if player.guardians & bit:
            field.fail("names one guardian twice")
        player.guardians |= bit
        player.boons |= 0 if _flag(each, "boon_used", False) else bit


def read_player_board(player: Player, board: Field, most: int) -> None:
    """Give the player those of its open holdings that `board` names."""
    if field := board.get("resources"):
        player.resources = amount(field, most)
    if field := board.get("play_area"):
        player.play_area = sorted(pieces(field, "card"))
    if field := board.get("fear_tiles"):
        player.fear_tiles = field.integer(0, most)
    if field := board.get("idols"):
        player.idols = field.integer(0, most)
    if field := board.get("filled_slots"):
        player.filled_slots = field.integer(0, len(IDOL_SLOT_POINTS))
    if field := board.get("glass"):
        player.glass = piece(field, "research space")
    if field := board.get("notebook"):
        player.notebook = piece(field, "research space")
    if field := board.get("temple_tiles"):
        player.temple_tiles = _temple_tiles(field)
    if field := board.get("assistants"):
        _read_assistants(player, field)
    if field := board.get("guardians"):
        _read_guardians(player, field)
    if field := board.get("lasting"):
        player.lasting = piece_set(field, "lasting effect")
    if field := board.get("passed"):
        player.passed = field.flag()
    if field := board.get("spaces"):
        player.spaces = piece_set(field, "space", ARCHAEOLOGISTS)


def read_rival_board(rival: Rival, board: Field, most: int) -> None:
    """Give the rival those of its open holdings that `board` names."""
    if field := board.get("glass"):
        rival.glass = piece(field, "research space")
    if field := board.get("cards"):
        rival.cards = tuple(sorted(pieces(field, "card")))
    if field := board.get("temple_tiles"):
        rival.temple_tiles = _temple_tiles(field)
    if field := board.get("guardians"):
        rival.guardians = piece_set(field, "guardian")
    if field := board.get("idols"):
        rival.idol_kinds = piece_set(field, "idol")
    if field := board.get("lesser_idols"):
        rival.lesser_idols = field.integer(0, most)
    if field := board.get("spaces"):
        rival.spaces = piece_set(field, "space", RIVAL_ARCHAEOLOGISTS)


def read_bonus_tiles(position: Position, field: Field) -> None:
    for name in field.names(TRACK_NAMES[1:-1]):
        position.set_bonus_tiles(
            TRACK_NAMES.index(name), tuple(pieces(field[name], "bonus tile", 3))
        )


def read_temple_stacks(position: Position, field: Field) -> None:
    for name in field.names(TEMPLE_STACK_NAMES):
        stack = TEMPLE_STACK_NAMES.index(name)
        position.temple_stacks = replaced(position.temple_stacks, stack, field[name].integer(0, 4))
