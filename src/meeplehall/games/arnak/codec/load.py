"""Reading a saved position that is in the present format."""

import re

from meeplehall.core.fields import Field
from meeplehall.core.options import read_options
from meeplehall.games.arnak.codec import fields
from meeplehall.games.arnak.codec.validate import check_position
from meeplehall.games.arnak.codec.validate_stack import MOST_STEPS, check_stack
from meeplehall.games.arnak.content.modules import compose
from meeplehall.games.arnak.model.components import FEAR_CARDS, ROUNDS
from meeplehall.games.arnak.model.hidden_cards import (
    MOST_MARKS,
    HiddenCards,
    batch_in,
    entry,
    layer_in,
)
from meeplehall.games.arnak.model.island import SITE_NAMES
from meeplehall.games.arnak.model.names import MOST_IN_A_PILE, NONE, Names
from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.player import Player, Rival, RivalDeed
from meeplehall.games.arnak.model.position import Market, Position, SiteStack
from meeplehall.games.arnak.model.reader import read_icons
from meeplehall.games.arnak.model.ruleset import RuleSet
from meeplehall.games.arnak.model.track import TEMPLE_STACK_NAMES
from meeplehall.games.arnak.model.travel import MOST_ICONS
from meeplehall.games.arnak.options import OPTIONS, settle_options
from meeplehall.games.arnak.rules.deal import new_player


def load(saved: Field, trusted: bool) -> Position:
    """A `trusted` position was saved by some release, so the present rules need not reach it."""
    boards = saved["players"].each(4, 1)
    saved["options"].names([option.name for option in OPTIONS])
    options = settle_options(read_options("arnak", OPTIONS, saved["options"].value, len(boards)))
    seed = saved["seed"].text()
    if not re.fullmatch("-?[0-9]{1,78}", seed):
        saved["seed"].fail("must be a whole number, written as text")
    rules, in_use = compose(options)
    names = rules.names
    players = [_load_player(rules, board) for board in boards]
    last_seat = len(players) - 1
    seat = saved["seat"].integer(0, last_seat)
    position = Position(rules, in_use, int(seed), players, seat)
    position.round = saved["round"].integer(1, ROUNDS)
    position.turn = saved["turn"].integer(0, 1_000_000)
    position.first_seat = saved["first_seat"].integer(0, last_seat)
    position.icons = read_icons(saved["icons"], MOST_ICONS)
    position.stack = [rules.read_step(step) for step in reversed(saved["stack"].each(MOST_STEPS))]
    position.rival = _load_rival(names, saved["rival"]) if len(players) == 1 else None
    position.items = _load_market(names, saved["items"])
    position.artifacts = _load_market(names, saved["artifacts"])
    position.exiled = tuple(sorted(names.pieces(saved["exiled"], "card")))
    position.fear_supply = saved["fear_supply"].integer(0, FEAR_CARDS)
    _load_island(position, saved)
    _load_research(position, saved)
    _load_extras(position, saved["extras"])
    if not trusted:
        check_position(position, saved)
        check_stack(position, saved["stack"])
    return position


def _load_island(position: Position, saved: Field) -> None:
    names = position.rules.names
    position.blocked = names.piece_set(saved["blocked"], "space")
    for site, tile in enumerate(_by_site(names, saved["site_tiles"], "site tile")):
        if tile != NONE:
            position.set_site_tile(site, tile)
    for site, guardian in enumerate(_by_site(names, saved["site_guardians"], "guardian")):
        position.set_guardian(site, guardian)
    position.site_idols = _by_site(names, saved["site_idols"], "idol")
    for level in (1, 2):
        stack = saved[f"level_{level}"]
        known = stack["known_at_bottom"].integer(0, MOST_IN_A_PILE)
        position.set_site_stack(level, SiteStack(names.pile(stack["tiles"], "site tile"), known))
    position.guardian_stack = names.pile(saved["guardian_stack"], "guardian")


def _load_research(position: Position, saved: Field) -> None:
    names = position.rules.names
    position.supply = tuple(
        [names.pile(stack, "assistant") for stack in saved["supply"].each(3, 3)]
    )
    position.rescue = names.pile(saved["rescue"], "assistant")
    position.rescue_seen_by = _seats(position, saved["rescue_seen_by"])
    nothing: Pile = ()
    position.bonus_tiles = tuple([nothing] * len(names.track))
    fields.read_bonus_tiles(position, saved["bonus_tiles"])
    position.temple_bonus = tuple(reversed(names.pieces(saved["temple_bonus"], "bonus tile", 4)))
    position.temple_seen_by = _seats(position, saved["temple_seen_by"])
    position.unseen_bonus = tuple(sorted(names.pieces(saved["unseen_bonus"], "bonus tile")))
    position.temple_stacks = tuple([0] * len(TEMPLE_STACK_NAMES))
    fields.read_temple_stacks(position, saved["temple_stacks"])
    position.arrivals = tuple([each.integer(0, 3) for each in saved["arrivals"].each(4)])


def _seats(position: Position, field: Field) -> int:
    return sum({1 << each.integer(0, len(position.players) - 1) for each in field.each(4)})


def _by_site(names: Names, field: Field, kind: str) -> Pile:
    named = field.names(SITE_NAMES)
    return tuple([names.piece(field[site], kind) if site in named else NONE for site in SITE_NAMES])


def _load_extras(position: Position, field: Field) -> None:
    names, extras = position.rules.names, position.own_extras()
    if guardian := field.get("track_guardian"):
        extras.track_guardian = names.piece(guardian, "guardian")
    extras.track_guardian_shown = field["track_guardian_shown"].flag()
    if artifact := field.get("track_artifact"):
        extras.track_artifact = names.piece(artifact, "card")
    extras.spare_idols = names.pile(field["spare_idols"], "idol")
    extras.unseen_idols = tuple(sorted(names.pieces(field["unseen_idols"], "idol")))
    for name in field["bonus_seen_by"].names(names.track):
        seats = _seats(position, field["bonus_seen_by"][name])
        extras.bonus_seen_by[names.number("research space", name)] = seats
    counts = field["known_under_supply"].each(3, 3)
    extras.known_under_supply = tuple(
        [counts[i].integer(0, max(len(stack) - 1, 0)) for i, stack in enumerate(position.supply)]
    )
    known = field["known_under_guardians"]
    extras.known_under_guardians = known.integer(0, len(position.guardian_stack))


def _load_market(names: Names, field: Field) -> Market:
    places = field["row"].each(ROUNDS, 1)
    row = tuple([NONE if place.value is None else names.piece(place, "card") for place in places])
    return Market(row, names.pile(field["deck"], "card"), field["top_shown"].flag())


def _marked_cards(names: Names, field: Field, in_deck: bool) -> list[int]:
    entries: list[int] = []
    size = 3 if in_deck else 2
    for marked in field.each(MOST_IN_A_PILE):
        parts = marked.each(size, size)
        batch = parts[1].integer(1 if in_deck else 0, MOST_MARKS)
        layer = parts[2].integer(1, MOST_MARKS) if in_deck else 0
        entries.append(entry(names.piece(parts[0], "card"), batch, layer))
    return entries


def _load_player(rules: RuleSet, board: Field) -> Player:
    names = rules.names
    hand = sorted(_marked_cards(names, board["hand"], False))
    looking = sorted(_marked_cards(names, board["looking"], False))
    deck = _marked_cards(names, board["deck"], True)[::-1]
    batches = {(layer_in(packed), batch_in(packed)) for packed in deck + looking}
    if len(batches) != len({layer for layer, _ in batches}) or (0, 0) in batches:
        board.fail("cards that were shuffled or looked at together must share one batch")
    printed = rules.boards[names.piece(board["board"], "player board")]
    player = new_player(printed, HiddenCards(hand, deck, looking), [])
    if player.pieces is not None:
        player.pieces.load(board["pieces"], names)
    for key in fields.PLAYER_BOARD_KEYS:
        board[key]  # a saved state leaves nothing to defaults
    fields.read_player_board(names, player, board, fields.MOST_IN_A_SAVED_STATE)
    return player


def _load_rival(names: Names, board: Field) -> Rival:
    rival = Rival()
    for key in fields.RIVAL_BOARD_KEYS:
        board[key]
    fields.read_rival_board(names, rival, board, fields.MOST_IN_A_SAVED_STATE)
    rival.stack = names.pile(board["stack"], "rival tile")
    rival.played = tuple(names.pieces(board["played"], "rival tile"))
    if rival.played and (last := board.get("last")):
        rival.deed = _load_deed(last)
        if also := last.get("also"):
            rival.deed.also = _load_deed(also)
    return rival


def _load_deed(field: Field) -> RivalDeed:
    did, target, arrow = [_keyword(field[key]) for key in ("did", "target", "arrow")]
    return RivalDeed(did, target, arrow, tuple([_keyword(each) for each in field["why"].each(4)]))


def _keyword(field: Field) -> str:
    if not re.fullmatch("[a-z0-9-]{0,30}", field.text()):
        field.fail("must be a short lower-case name")
    return field.text()
