"""The saved form of a position. It uses names, and writes piles from the top down."""

from typing import Any

from meeplehall.games.arnak.content.base.cards import CARD_NAMES
from meeplehall.games.arnak.content.base.rival_tiles import RIVAL_TILE_NAMES
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.island import SITE_NAMES, SPACE_NAMES
from meeplehall.games.arnak.model.names import (
    ASSISTANT_NAMES,
    GUARDIAN_NAMES,
    NONE,
    REWARD_NAMES,
    SITE_TILE_NAMES,
    TEMPLE_STACK_NAMES,
)
from meeplehall.games.arnak.model.piles import Pile, members
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Market, SiteStack, Position
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.views.knowledge import deck_marks, marked_cards
from meeplehall.games.arnak.views.view import (
    bonus_tile_names,
    name_or_none,
    player_board,
    rival_board,
    top_down,
)


def save(position: Position) -> dict[str, Any]:
    return {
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
        "items": _save_market(position.items),
        "artifacts": _save_market(position.artifacts),
        "exiled": [CARD_NAMES[card] for card in position.exiled],
        "fear_supply": position.fear_supply,
        "blocked": _spaces(position.blocked),
        "site_tiles": _by_site(SITE_TILE_NAMES, position.site_tiles),
        "site_guardians": _by_site(GUARDIAN_NAMES, position.site_guardians),
        "site_idols": _by_site(REWARD_NAMES, position.site_idols),
        "level_1": _save_site_stack(position.level_1),
        "level_2": _save_site_stack(position.level_2),
        "guardian_stack": top_down(GUARDIAN_NAMES, position.guardian_stack),
        "supply": [top_down(ASSISTANT_NAMES, stack) for stack in position.supply],
        "rescue": top_down(ASSISTANT_NAMES, position.rescue),
        "rescue_seen_by": members(position.rescue_seen_by),
        "bonus_tiles": bonus_tile_names(position),
        "temple_bonus": top_down(REWARD_NAMES, position.temple_bonus),
        "temple_seen_by": members(position.temple_seen_by),
        "unseen_bonus": [REWARD_NAMES[tile] for tile in position.unseen_bonus],
        "temple_stacks": dict(zip(TEMPLE_STACK_NAMES, position.temple_stacks, strict=True)),
        "arrivals": list(position.arrivals),
    }


def _spaces(bits: int) -> list[str]:
    return [SPACE_NAMES[space] for space in members(bits)]


def _by_site(names: list[str], pieces: Pile) -> dict[str, str]:
    return {SITE_NAMES[site]: names[piece] for site, piece in enumerate(pieces) if piece != NONE}


def _save_market(market: Market) -> dict[str, Any]:
    return {
        "row": [name_or_none(CARD_NAMES, card) for card in market.row],
        "deck": top_down(CARD_NAMES, market.deck),
        "top_shown": market.top_shown,
    }


def _save_site_stack(stack: SiteStack) -> dict[str, Any]:
    tiles = top_down(SITE_TILE_NAMES, stack.tiles)
    return {"tiles": tiles, "known_at_bottom": stack.known_at_bottom}


def _save_player(position: Position, player: Player) -> dict[str, Any]:
    hidden = player.hidden
    deck = [CARD_NAMES[card_in(packed)] for packed in reversed(hidden.deck)]
    return {
        **player_board(position, player),
        "spaces": _spaces(player.spaces),
        "hand": marked_cards(position, hidden, hidden.hand),
        "looking": marked_cards(position, hidden, hidden.looking),
        "deck": [[name, *marks] for name, marks in zip(deck, deck_marks(hidden), strict=True)],
    }


def _save_rival(position: Position, rival: Rival) -> dict[str, Any]:
    return {
        **rival_board(position, rival),
        "spaces": _spaces(rival.spaces),
        "stack": top_down(RIVAL_TILE_NAMES, rival.stack),
    }
