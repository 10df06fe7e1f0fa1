"""What a seat may see, listed field by field. Piles are written from the top down."""

from typing import Any

from meeplehall.games.arnak.content.base.rival_tiles import (
    RIVAL_ARCHAEOLOGISTS,
    RIVAL_TILE_NAMES,
    arrow_showing,
)
from meeplehall.games.arnak.model.components import LASTING_NAMES
from meeplehall.games.arnak.model.hidden_cards import card_in, layer_in
from meeplehall.games.arnak.model.island import SITE_COUNT, SITE_NAMES, level_of, spaces_at
from meeplehall.games.arnak.model.names import (
    ASSISTANT_NAMES,
    GUARDIAN_NAMES,
    NONE,
    REWARD_NAMES,
    SITE_TILE_NAMES,
    TEMPLE_STACK_NAMES,
    TRACK_NAMES,
)
from meeplehall.games.arnak.model.piles import Pile, bit_count, has, members
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import RIVAL, Market, SiteStack, Position
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES, count_of
from meeplehall.games.arnak.model.step import Source
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.rules.effects.assistants import PickRescued
from meeplehall.games.arnak.rules.effects.research import PickTempleBonus
from meeplehall.games.arnak.rules.scoring import score_sheets, winners


def seat_view(position: Position, seat: int | None, show_all: bool = False) -> dict[str, Any]:
    over = not position.stack
    return {
        **_public_view(position),
        "game": "arnak",
        "options": options_view(position),
        "seat": seat,
        "to_move": None if over else position.seat,
        "turn": position.turn,
        "winners": winners(position) if over else [],
        "pending": None if over else position.stack[-1].describe(),
        "source": _source_view(position),
        "icons": icon_data(position.icons),
        "private": [
            _private_view(position, each) if show_all or each == seat else None
            for each in range(len(position.players))
        ],
    }


def _source_view(position: Position) -> dict[str, Any] | None:
    for step in reversed(position.stack):
        if isinstance(step, Source):
            return step.details()
    return None


def options_view(position: Position) -> dict[str, Any]:
    """A copy of the options, which clones share."""
    return {name: list(v) if isinstance(v, list) else v for name, v in position.options.items()}


def note_frame(position: Position) -> None:
    """Record the public position as it stands, so that a client can pause here inside a move."""
    if position.events is not None:
        position.events.append({"type": "frame", "view": _public_view(position)})


def _public_view(position: Position) -> dict[str, Any]:
    return {
        "round": position.round,
        "first_seat": position.first_seat,
        "artifacts": _market_view(position, position.artifacts),
        "items": _market_view(position, position.items),
        "exiled": card_names(position, list(position.exiled)),
        "fear_supply": position.fear_supply,
        "sites": {SITE_NAMES[site]: _site_view(position, site) for site in range(SITE_COUNT)},
        "site_stacks": [_site_stack_view(position.level_1), _site_stack_view(position.level_2)],
        "guardians_left": len(position.guardian_stack),
        "supply": [_assistant_stack_view(stack) for stack in position.supply],
        "rescue": _assistant_stack_view(position.rescue),
        "bonus_tiles": bonus_tile_names(position),
        "temple": {
            "bonus_count": len(position.temple_bonus),
            "arrivals": list(position.arrivals),
            "stacks": dict(zip(TEMPLE_STACK_NAMES, position.temple_stacks, strict=True)),
        },
        "players": [_player_view(position, player) for player in position.players],
        "rival": None if position.rival is None else _rival_view(position, position.rival),
        "sheet": score_sheets(position),
    }


def card_names(position: Position, cards: list[int]) -> list[str]:
    return [position.rules.cards[card].name for card in cards]


def top_down(names: list[str], pile: Pile) -> list[str]:
    return [names[piece] for piece in reversed(pile)]


def name_or_none(names: list[str], piece: int) -> str | None:
    return None if piece == NONE else names[piece]


def bonus_tile_names(position: Position) -> dict[str, list[str]]:
    return {
        TRACK_NAMES[space]: [REWARD_NAMES[tile] for tile in tiles]
        for space, tiles in enumerate(position.bonus_tiles)
        if tiles
    }


def _market_view(position: Position, market: Market) -> dict[str, Any]:
    cards = position.rules.cards
    return {
        "row": [None if card == NONE else cards[card].name for card in market.row],
        "deck_count": len(market.deck),
        "shown": cards[market.deck[-1]].name if market.top_shown else None,
    }


def _site_view(position: Position, site: int) -> dict[str, Any]:
    idol = position.site_idols[site]
    return {
        "tile": name_or_none(SITE_TILE_NAMES, position.site_tiles[site]),
        "guardian": name_or_none(GUARDIAN_NAMES, position.site_guardians[site]),
        "idol": name_or_none(REWARD_NAMES, idol),
        "idol_count": 0 if idol == NONE else level_of(site),
        "spaces": [_occupant(position, space) for space in members(spaces_at(site))],
    }


def _occupant(position: Position, space: int) -> int | str | None:
    for seat, player in enumerate(position.players):
        if has(player.spaces, space):
            return seat
    if position.rival is not None and has(position.rival.spaces, space):
        return RIVAL
    return "blocked" if has(position.blocked, space) else None


def _site_stack_view(stack: SiteStack) -> dict[str, Any]:
    known = stack.tiles[: stack.known_at_bottom]
    return {"count": len(stack.tiles), "known_at_bottom": top_down(SITE_TILE_NAMES, known)}


def _assistant_stack_view(stack: Pile) -> dict[str, Any]:
    return {"top": ASSISTANT_NAMES[stack[-1]] if stack else None, "count": len(stack)}


def player_board(position: Position, player: Player) -> dict[str, Any]:
    """A player's open holdings, in the form that views and saved states share."""
    return {
        "resources": {name: count_of(player.resources, i) for i, name in enumerate(RESOURCE_NAMES)},
        "play_area": card_names(position, player.play_area),
        "fear_tiles": player.fear_tiles,
        "idols": player.idols,
        "filled_slots": player.filled_slots,
        "glass": TRACK_NAMES[player.glass],
        "notebook": TRACK_NAMES[player.notebook],
        "temple_tiles": list(player.temple_tiles),
        "assistants": [
            {"name": ASSISTANT_NAMES[a], "gold": has(player.gold, a), "ready": has(player.ready, a)}
            for a in members(player.assistants)
        ],
        "guardians": [
            {"name": GUARDIAN_NAMES[guardian], "boon_used": not has(player.boons, guardian)}
            for guardian in members(player.guardians)
        ],
        "lasting": [LASTING_NAMES[bit] for bit in members(player.lasting)],
        "passed": player.passed,
    }


def _player_view(position: Position, player: Player) -> dict[str, Any]:
    return {
        **player_board(position, player),
        "at_home": player.archaeologists_at_home(),
        "hand_count": len(player.hidden.hand),
        "deck_count": len(player.hidden.deck),
        "owned": card_names(position, sorted(player.owned_cards())),
    }


def _private_view(position: Position, seat: int) -> dict[str, Any]:
    hidden = position.players[seat].hidden
    layers: dict[int, list[int]] = {}
    for packed in reversed(hidden.deck):
        layers.setdefault(layer_in(packed), []).append(card_in(packed))
    looking_at = card_names(position, [card_in(packed) for packed in hidden.looking])
    if position.stack and position.seat == seat:
        if isinstance(position.stack[-1], PickRescued):
            looking_at = top_down(ASSISTANT_NAMES, position.rescue)
        elif isinstance(position.stack[-1], PickTempleBonus):
            looking_at = top_down(REWARD_NAMES, position.temple_bonus)
    return {
        "hand": card_names(position, [card_in(packed) for packed in hidden.hand]),
        "deck_layers": [card_names(position, sorted(cards)) for cards in layers.values()],
        "looking_at": looking_at,
    }


def deed_view(rival: Rival) -> dict[str, Any] | None:
    deed = rival.deed
    if deed is None:
        return None
    return {
        "tile": RIVAL_TILE_NAMES[rival.played[-1]],
        "did": deed.did,
        "target": deed.target,
        "arrow": deed.arrow,
        "why": list(deed.why),
    }


def rival_board(position: Position, rival: Rival) -> dict[str, Any]:
    """The rival's open holdings, in the form that views and saved states share."""
    return {
        "played": [RIVAL_TILE_NAMES[tile] for tile in rival.played],
        "last": deed_view(rival),
        "glass": TRACK_NAMES[rival.glass],
        "cards": card_names(position, list(rival.cards)),
        "temple_tiles": list(rival.temple_tiles),
        "guardians": [GUARDIAN_NAMES[guardian] for guardian in members(rival.guardians)],
        "idols": [REWARD_NAMES[kind] for kind in members(rival.idol_kinds)],
        "lesser_idols": rival.lesser_idols,
    }


def _rival_view(position: Position, rival: Rival) -> dict[str, Any]:
    return {
        **rival_board(position, rival),
        "to_come": [RIVAL_TILE_NAMES[tile] for tile in sorted(rival.stack)],
        "arrow": arrow_showing(rival),
        "at_home": RIVAL_ARCHAEOLOGISTS - bit_count(rival.spaces),
    }
