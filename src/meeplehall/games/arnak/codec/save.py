"""The saved form of a position. It uses names, and writes piles from the top down."""

from typing import Any

from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.island import SITE_NAMES, SPACE_NAMES
from meeplehall.games.arnak.model.names import NONE, Names, name_or_none, top_down
from meeplehall.games.arnak.model.piles import Pile, members
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Extras, Market, Position, SiteStack
from meeplehall.games.arnak.model.track import TEMPLE_STACK_NAMES
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.views.knowledge import deck_marks, marked_cards
from meeplehall.games.arnak.views.view import bonus_tile_names, player_board, rival_board


def save(position: Position) -> dict[str, Any]:
    """In the oldest format that can hold the game, so that a base game's text never changes."""
    names = position.rules.names
    saved: dict[str, Any] = {
        "format": position.rules.format,
        "options": position.options,
        "seed": str(position.seed),
        "round": position.round,
        "turn": position.turn,
        "first_seat": position.first_seat,
        "seat": position.seat,
        "icons": icon_data(position.icons),
        "stack": [step.describe() for step in reversed(position.stack)],
        "players": [_save_player(position, player) for player in position.players],
        "rival": None if position.rival is None else _save_rival(position, position.rival),
        "items": _save_market(names, position.items),
        "artifacts": _save_market(names, position.artifacts),
        "exiled": [names.cards[card] for card in position.exiled],
        "fear_supply": position.fear_supply,
        "blocked": _spaces(position.blocked),
        "site_tiles": _by_site(names.tiles, position.site_tiles),
        "site_guardians": _by_site(names.guardians, position.site_guardians),
        "site_idols": _by_site(names.rewards, position.site_idols),
        "level_1": _save_site_stack(names, position.level_1),
        "level_2": _save_site_stack(names, position.level_2),
        "guardian_stack": top_down(names.guardians, position.guardian_stack),
        "supply": [top_down(names.assistants, stack) for stack in position.supply],
        "rescue": top_down(names.assistants, position.rescue),
        "rescue_seen_by": members(position.rescue_seen_by),
        "bonus_tiles": bonus_tile_names(position, face_down=False),
        "temple_bonus": top_down(names.rewards, position.temple_bonus),
        "temple_seen_by": members(position.temple_seen_by),
        "unseen_bonus": [names.rewards[tile] for tile in position.unseen_bonus],
        "temple_stacks": dict(zip(TEMPLE_STACK_NAMES, position.temple_stacks, strict=True)),
        "arrivals": list(position.arrivals),
    }
    if position.rules.format > 1:
        saved["bonus_tiles"] |= bonus_tile_names(position, face_down=True)
        saved["extras"] = _save_extras(names, position.extras)
    return saved


def _save_extras(names: Names, extras: Extras) -> dict[str, Any]:
    return {
        "track_guardian": name_or_none(names.guardians, extras.track_guardian),
        "track_guardian_shown": extras.track_guardian_shown,
        "track_artifact": name_or_none(names.cards, extras.track_artifact),
        "spare_idols": top_down(names.rewards, extras.spare_idols),
        "unseen_idols": [names.rewards[idol] for idol in extras.unseen_idols],
        "bonus_seen_by": {names.track[at]: members(by) for at, by in extras.bonus_seen_by.items()},
        "known_under_supply": list(extras.known_under_supply),
        "known_under_guardians": extras.known_under_guardians,
    }


def _spaces(bits: int) -> list[str]:
    return [SPACE_NAMES[space] for space in members(bits)]


def _by_site(names: list[str], pieces: Pile) -> dict[str, str]:
    return {SITE_NAMES[site]: names[piece] for site, piece in enumerate(pieces) if piece != NONE}


def _save_market(names: Names, market: Market) -> dict[str, Any]:
    return {
        "row": [name_or_none(names.cards, card) for card in market.row],
        "deck": top_down(names.cards, market.deck),
        "top_shown": market.top_shown,
    }


def _save_site_stack(names: Names, stack: SiteStack) -> dict[str, Any]:
    tiles = top_down(names.tiles, stack.tiles)
    return {"tiles": tiles, "known_at_bottom": stack.known_at_bottom}


def _save_player(position: Position, player: Player) -> dict[str, Any]:
    hidden = player.hidden
    deck = [position.rules.names.cards[card_in(packed)] for packed in reversed(hidden.deck)]
    saved: dict[str, Any] = {
        **player_board(position, player),
        "spaces": _spaces(player.spaces),
        "hand": marked_cards(position, hidden, hidden.hand),
        "looking": marked_cards(position, hidden, hidden.looking),
        "deck": [[name, *marks] for name, marks in zip(deck, deck_marks(hidden), strict=True)],
    }
    if player.pieces is not None:
        saved["pieces"] = player.pieces.save(position.rules.names)
    return saved


def _save_rival(position: Position, rival: Rival) -> dict[str, Any]:
    return {
        **rival_board(position, rival),
        "spaces": _spaces(rival.spaces),
        "stack": top_down(position.rules.names.rival_tiles, rival.stack),
    }
