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
from meeplehall.games.arnak.model.position import RIVAL, Market, SiteStack, Table
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES, count_of
from meeplehall.games.arnak.model.step import Source
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.rules.effects.assistants import PickRescued
from meeplehall.games.arnak.rules.effects.research import PickTempleBonus
from meeplehall.games.arnak.rules.scoring import score_sheets, winners


def seat_view(table: Table, seat: int | None, show_all: bool = False) -> dict[str, Any]:
    over = not table.stack
    return {
        **_public_view(table),
        "game": "arnak",
        "options": options_view(table),
        "seat": seat,
        "to_move": None if over else table.seat,
        "turn": table.turn,
        "winners": winners(table) if over else [],
        "pending": None if over else table.stack[-1].describe(),
        "source": _source_view(table),
        "icons": icon_data(table.icons),
        "private": [
            _private_view(table, each) if show_all or each == seat else None
            for each in range(len(table.players))
        ],
    }


def _source_view(table: Table) -> dict[str, Any] | None:
    for step in reversed(table.stack):
        if isinstance(step, Source):
            return step.details()
    return None


def options_view(table: Table) -> dict[str, Any]:
    """A copy of the options, which clones share."""
    return {name: list(v) if isinstance(v, list) else v for name, v in table.options.items()}


def note_frame(table: Table) -> None:
    """Record the public table as it stands, so that a client can pause here inside a move."""
    if table.events is not None:
        table.events.append({"type": "frame", "view": _public_view(table)})


def _public_view(table: Table) -> dict[str, Any]:
    return {
        "round": table.round,
        "first_seat": table.first_seat,
        "artifacts": _market_view(table, table.artifacts),
        "items": _market_view(table, table.items),
        "exiled": card_names(table, list(table.exiled)),
        "fear_supply": table.fear_supply,
        "sites": {SITE_NAMES[site]: _site_view(table, site) for site in range(SITE_COUNT)},
        "site_stacks": [_site_stack_view(table.level_1), _site_stack_view(table.level_2)],
        "guardians_left": len(table.guardian_stack),
        "supply": [_assistant_stack_view(stack) for stack in table.supply],
        "rescue": _assistant_stack_view(table.rescue),
        "bonus_tiles": bonus_tile_names(table),
        "temple": {
            "bonus_count": len(table.temple_bonus),
            "arrivals": list(table.arrivals),
            "stacks": dict(zip(TEMPLE_STACK_NAMES, table.temple_stacks, strict=True)),
        },
        "players": [_player_view(table, player) for player in table.players],
        "rival": None if table.rival is None else _rival_view(table, table.rival),
        "sheet": score_sheets(table),
    }


def card_names(table: Table, cards: list[int]) -> list[str]:
    return [table.box.cards[card].name for card in cards]


def top_down(names: list[str], pile: Pile) -> list[str]:
    return [names[piece] for piece in reversed(pile)]


def name_or_none(names: list[str], piece: int) -> str | None:
    return None if piece == NONE else names[piece]


def bonus_tile_names(table: Table) -> dict[str, list[str]]:
    return {
        TRACK_NAMES[space]: [REWARD_NAMES[tile] for tile in tiles]
        for space, tiles in enumerate(table.bonus_tiles)
        if tiles
    }


def _market_view(table: Table, market: Market) -> dict[str, Any]:
    cards = table.box.cards
    return {
        "row": [None if card == NONE else cards[card].name for card in market.row],
        "deck_count": len(market.deck),
        "shown": cards[market.deck[-1]].name if market.top_shown else None,
    }


def _site_view(table: Table, site: int) -> dict[str, Any]:
    idol = table.site_idols[site]
    return {
        "tile": name_or_none(SITE_TILE_NAMES, table.site_tiles[site]),
        "guardian": name_or_none(GUARDIAN_NAMES, table.site_guardians[site]),
        "idol": name_or_none(REWARD_NAMES, idol),
        "idol_count": 0 if idol == NONE else level_of(site),
        "spaces": [_occupant(table, space) for space in members(spaces_at(site))],
    }


def _occupant(table: Table, space: int) -> int | str | None:
    for seat, player in enumerate(table.players):
        if has(player.spaces, space):
            return seat
    if table.rival is not None and has(table.rival.spaces, space):
        return RIVAL
    return "blocked" if has(table.blocked, space) else None


def _site_stack_view(stack: SiteStack) -> dict[str, Any]:
    known = stack.tiles[: stack.known_at_bottom]
    return {"count": len(stack.tiles), "known_at_bottom": top_down(SITE_TILE_NAMES, known)}


def _assistant_stack_view(stack: Pile) -> dict[str, Any]:
    return {"top": ASSISTANT_NAMES[stack[-1]] if stack else None, "count": len(stack)}


def player_board(table: Table, player: Player) -> dict[str, Any]:
    """A player's open holdings, in the form that views and saved states share."""
    return {
        "resources": {name: count_of(player.resources, i) for i, name in enumerate(RESOURCE_NAMES)},
        "play_area": card_names(table, player.play_area),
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


def _player_view(table: Table, player: Player) -> dict[str, Any]:
    return {
        **player_board(table, player),
        "at_home": player.archaeologists_at_home(),
        "hand_count": len(player.hidden.hand),
        "deck_count": len(player.hidden.deck),
        "owned": card_names(table, sorted(player.owned_cards())),
    }


def _private_view(table: Table, seat: int) -> dict[str, Any]:
    hidden = table.players[seat].hidden
    layers: dict[int, list[int]] = {}
    for packed in reversed(hidden.deck):
        layers.setdefault(layer_in(packed), []).append(card_in(packed))
    looking_at = card_names(table, [card_in(packed) for packed in hidden.looking])
    if table.stack and table.seat == seat:
        if isinstance(table.stack[-1], PickRescued):
            looking_at = top_down(ASSISTANT_NAMES, table.rescue)
        elif isinstance(table.stack[-1], PickTempleBonus):
            looking_at = top_down(REWARD_NAMES, table.temple_bonus)
    return {
        "hand": card_names(table, [card_in(packed) for packed in hidden.hand]),
        "deck_layers": [card_names(table, sorted(cards)) for cards in layers.values()],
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


def rival_board(table: Table, rival: Rival) -> dict[str, Any]:
    """The rival's open holdings, in the form that views and saved states share."""
    return {
        "played": [RIVAL_TILE_NAMES[tile] for tile in rival.played],
        "last": deed_view(rival),
        "glass": TRACK_NAMES[rival.glass],
        "cards": card_names(table, list(rival.cards)),
        "temple_tiles": list(rival.temple_tiles),
        "guardians": [GUARDIAN_NAMES[guardian] for guardian in members(rival.guardians)],
        "idols": [REWARD_NAMES[kind] for kind in members(rival.idol_kinds)],
        "lesser_idols": rival.lesser_idols,
    }


def _rival_view(table: Table, rival: Rival) -> dict[str, Any]:
    return {
        **rival_board(table, rival),
        "to_come": [RIVAL_TILE_NAMES[tile] for tile in sorted(rival.stack)],
        "arrow": arrow_showing(rival),
        "at_home": RIVAL_ARCHAEOLOGISTS - bit_count(rival.spaces),
    }
