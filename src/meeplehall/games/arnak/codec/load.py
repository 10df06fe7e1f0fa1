"""Reading a saved position, trusting nothing in it."""

import re

from meeplehall.core.fields import Field
from meeplehall.core.options import read_options
from meeplehall.games.arnak.codec import fields
from meeplehall.games.arnak.codec.fields import MOST_IN_A_PILE, piece, pieces, pile
from meeplehall.games.arnak.codec.steps import read_step
from meeplehall.games.arnak.codec.validate import check_position
from meeplehall.games.arnak.codec.validate_stack import MOST_STEPS, check_stack
from meeplehall.games.arnak.model.components import FEAR_CARDS, ROUNDS
from meeplehall.games.arnak.model.hidden_cards import (
    MOST_MARKS,
    HiddenCards,
    batch_in,
    entry,
    layer_in,
)
from meeplehall.games.arnak.model.island import SITE_NAMES
from meeplehall.games.arnak.model.names import NONE, TEMPLE_STACK_NAMES, TRACK_NAMES
from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.player import Player, Rival, RivalDeed
from meeplehall.games.arnak.model.position import Market, SiteStack, Position
from meeplehall.games.arnak.options import OPTIONS, box_for, with_difficulty


def load(saved: Field) -> Position:
    players = [_load_player(board) for board in saved["players"].each(4, 1)]
    saved["options"].names([option.name for option in OPTIONS])
    options = with_difficulty(read_options("arnak", OPTIONS, saved["options"].value, len(players)))
    seed = saved["seed"].text()
    if not re.fullmatch("-?[0-9]{1,78}", seed):
        saved["seed"].fail("must be a whole number, written as text")
    last_seat = len(players) - 1
    position = Position(
        box_for(options), options, int(seed), players, saved["seat"].integer(0, last_seat)
    )
    position.round = saved["round"].integer(1, ROUNDS)
    position.turn = saved["turn"].integer(0, 1_000_000)
    position.first_seat = saved["first_seat"].integer(0, last_seat)
    position.icons = fields.icons(saved["icons"], 20)
    position.stack = [read_step(step) for step in reversed(saved["stack"].each(MOST_STEPS))]
    position.rival = _load_rival(saved["rival"]) if len(players) == 1 else None
    position.items = _load_market(saved["items"])
    position.artifacts = _load_market(saved["artifacts"])
    position.exiled = tuple(sorted(pieces(saved["exiled"], "card")))
    position.fear_supply = saved["fear_supply"].integer(0, FEAR_CARDS)
    _load_island(position, saved)
    _load_research(position, saved)
    check_position(position, saved)
    check_stack(position, saved["stack"])
    return position


def _load_island(position: Position, saved: Field) -> None:
    position.blocked = fields.piece_set(saved["blocked"], "space")
    for site, tile in enumerate(_by_site(saved["site_tiles"], "site tile")):
        if tile != NONE:
            position.set_site_tile(site, tile)
    for site, guardian in enumerate(_by_site(saved["site_guardians"], "guardian")):
        position.set_guardian(site, guardian)
    position.site_idols = _by_site(saved["site_idols"], "idol")
    for level in (1, 2):
        stack = saved[f"level_{level}"]
        known = stack["known_at_bottom"].integer(0, 10)
        position.set_site_stack(level, SiteStack(pile(stack["tiles"], "site tile"), known))
    position.guardian_stack = pile(saved["guardian_stack"], "guardian")


def _load_research(position: Position, saved: Field) -> None:
    position.supply = tuple([pile(stack, "assistant") for stack in saved["supply"].each(3, 3)])
    position.rescue = pile(saved["rescue"], "assistant")
    position.rescue_seen_by = _seats(position, saved["rescue_seen_by"])
    nothing: Pile = ()
    position.bonus_tiles = tuple([nothing] * len(TRACK_NAMES))
    fields.read_bonus_tiles(position, saved["bonus_tiles"])
    position.temple_bonus = tuple(reversed(pieces(saved["temple_bonus"], "bonus tile", 4)))
    position.temple_seen_by = _seats(position, saved["temple_seen_by"])
    position.unseen_bonus = tuple(sorted(pieces(saved["unseen_bonus"], "bonus tile")))
    position.temple_stacks = tuple([0] * len(TEMPLE_STACK_NAMES))
    fields.read_temple_stacks(position, saved["temple_stacks"])
    position.arrivals = tuple([each.integer(0, 3) for each in saved["arrivals"].each(4)])


def _seats(position: Position, field: Field) -> int:
    return sum({1 << each.integer(0, len(position.players) - 1) for each in field.each(4)})


def _by_site(field: Field, kind: str) -> Pile:
    named = field.names(SITE_NAMES)
    return tuple([piece(field[site], kind) if site in named else NONE for site in SITE_NAMES])


def _load_market(field: Field) -> Market:
    places = field["row"].each(ROUNDS, 1)
    row = tuple([NONE if place.value is None else piece(place, "card") for place in places])
    return Market(row, pile(field["deck"], "card"), field["top_shown"].flag())


def _marked_cards(field: Field, in_deck: bool) -> list[int]:
    entries: list[int] = []
    size = 3 if in_deck else 2
    for marked in field.each(MOST_IN_A_PILE):
        parts = marked.each(size, size)
        batch = parts[1].integer(1 if in_deck else 0, MOST_MARKS)
        layer = parts[2].integer(1, MOST_MARKS) if in_deck else 0
        entries.append(entry(piece(parts[0], "card"), batch, layer))
    return entries


def _load_player(board: Field) -> Player:
    hand = sorted(_marked_cards(board["hand"], False))
    looking = sorted(_marked_cards(board["looking"], False))
    deck = _marked_cards(board["deck"], True)[::-1]
    batches = {(layer_in(packed), batch_in(packed)) for packed in deck + looking}
    if len(batches) != len({layer for layer, _ in batches}) or (0, 0) in batches:
        board.fail("cards that were shuffled or looked at together must share one batch")
    player = Player(HiddenCards(hand, deck, looking), [])
    for key in fields.PLAYER_BOARD_KEYS:
        board[key]  # a saved state leaves nothing to defaults
    fields.read_player_board(player, board, fields.MOST_IN_A_SAVED_STATE)
    return player


def _load_rival(board: Field) -> Rival:
    rival = Rival()
    for key in fields.RIVAL_BOARD_KEYS:
        board[key]
    fields.read_rival_board(rival, board, fields.MOST_IN_A_SAVED_STATE)
    rival.stack = pile(board["stack"], "rival tile")
    rival.played = tuple(pieces(board["played"], "rival tile"))
    if rival.played and (last := board.get("last")):
        why = tuple([_keyword(each) for each in last["why"].each(4)])
        did, target, arrow = [_keyword(last[key]) for key in ("did", "target", "arrow")]
        rival.deed = RivalDeed(did, target, arrow, why)
    return rival


def _keyword(field: Field) -> str:
    if not re.fullmatch("[a-z0-9-]{0,30}", field.text()):
        field.fail("must be a short lower-case name")
    return field.text()
