"""What a seat may see, listed field by field. Piles are written from the top down."""

from typing import Any

from meeplehall.core.events import Event
from meeplehall.games.arnak.model.components import LASTING_NAMES
from meeplehall.games.arnak.model.hidden_cards import card_in, layer_in
from meeplehall.games.arnak.model.island import (
    SITE_COUNT,
    SITE_NAMES,
    TRACK_SITE,
    level_of,
    spaces_at,
)
from meeplehall.games.arnak.model.names import NONE, Names, name_or_none, top_down
from meeplehall.games.arnak.model.piles import Pile, bit_count, has, members
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import RIVAL, Market, Position, SiteStack
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES, count_of
from meeplehall.games.arnak.model.track import TEMPLE_STACK_NAMES
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.rules.effect import Source, pending
from meeplehall.games.arnak.rules.lairs import guardian_at
from meeplehall.games.arnak.rules.rival import RIVAL_ARCHAEOLOGISTS, arrow_showing, last_deed
from meeplehall.games.arnak.rules.scoring import score_sheets, winners


def view(position: Position, seat: int | None, everything: bool = False) -> dict[str, Any]:
    over = not position.stack
    return {
        **_public_view(position),
        "game": "arnak",
        "options": options_view(position),
        "to_move": None if over else position.seat,
        "turn": position.turn,
        "winners": winners(position) if over else [],
        "pending": None if over else position.stack[-1].describe(),
        "source": _source_view(position),
        "icons": icon_data(position.icons),
        **own_view(position, seat, everything),
    }


def own_view(position: Position, seat: int | None, everything: bool = False) -> dict[str, Any]:
    """The fields that depend on who looks."""
    return {
        "seat": seat,
        "private": [
            _private_view(position, each) if everything or each == seat else None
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


def show_frames(events: list[Event], start: int) -> None:
    """Turn the positions that the rules noted, from that index on, into their public views."""
    for index in range(start, len(events)):
        event = events[index]
        if event["type"] == "frame":
            event["view"] = _public_view(event["view"])


def _public_view(position: Position) -> dict[str, Any]:
    names = position.rules.names
    shown: dict[str, Any] = {
        "round": position.round,
        "first_seat": position.first_seat,
        "artifacts": _market_view(position, position.artifacts),
        "items": _market_view(position, position.items),
        "exiled": card_names(position, list(position.exiled)),
        "fear_supply": position.fear_supply,
        "sites": {SITE_NAMES[site]: _site_view(position, site) for site in range(SITE_COUNT)},
        "site_stacks": [
            _site_stack_view(names, position.level_1),
            _site_stack_view(names, position.level_2),
        ],
        "guardians_left": len(position.guardian_stack),
        "supply": [_assistant_stack_view(names, stack) for stack in position.supply],
        "rescue": _assistant_stack_view(names, position.rescue),
        "bonus_tiles": bonus_tile_names(position, face_down=False),
        "temple": {
            "bonus_count": len(position.temple_bonus),
            "arrivals": list(position.arrivals),
            "stacks": dict(zip(TEMPLE_STACK_NAMES, position.temple_stacks, strict=True)),
        },
        "players": [_player_view(position, player) for player in position.players],
        "rival": None if position.rival is None else _rival_view(position, position.rival),
        "sheet": score_sheets(position),
    }
    if position.rules.format > 1:
        shown["track"] = _track_view(position)
        known = position.guardian_stack[: position.extras.known_under_guardians]
        shown["guardians_at_bottom"] = top_down(names.guardians, known)
        for index, stack in enumerate(position.supply):
            known = stack[: position.extras.known_under_supply[index]]
            shown["supply"][index]["known_at_bottom"] = top_down(names.assistants, known)
    return shown


def _track_view(position: Position) -> dict[str, Any]:
    names = position.rules.names
    extras, track = position.extras, position.rules.track
    return {
        "name": track.name,
        "has_guardian": extras.track_guardian != NONE,
        "guardian": name_or_none(names.guardians, guardian_at(position, TRACK_SITE)),
        "artifact": name_or_none(names.cards, extras.track_artifact),
        "spare_idols": len(extras.spare_idols),
        "bonus_stacks": {
            space.name: len(position.bonus_tiles[number])
            for number, space in enumerate(track.spaces)
            if space.bonus_face_down
        },
    }


def card_names(position: Position, cards: list[int]) -> list[str]:
    return [position.rules.cards[card].name for card in cards]


def bonus_tile_names(position: Position, face_down: bool) -> dict[str, list[str]]:
    """By space: the face-up tiles from the left, or the face-down ones from the top."""
    names = position.rules.names
    return {
        names.track[space]: [names.rewards[tile] for tile in (tiles[::-1] if face_down else tiles)]
        for space, tiles in enumerate(position.bonus_tiles)
        if tiles and position.rules.track.spaces[space].bonus_face_down == face_down
    }


def _market_view(position: Position, market: Market) -> dict[str, Any]:
    cards = position.rules.cards
    return {
        "row": [None if card == NONE else cards[card].name for card in market.row],
        "deck_count": len(market.deck),
        "shown": cards[market.deck[-1]].name if market.top_shown else None,
    }


def _site_view(position: Position, site: int) -> dict[str, Any]:
    names = position.rules.names
    idol = position.site_idols[site]
    return {
        "tile": name_or_none(names.tiles, position.site_tiles[site]),
        "guardian": name_or_none(names.guardians, position.site_guardians[site]),
        "idol": name_or_none(names.rewards, idol),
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


def _site_stack_view(names: Names, stack: SiteStack) -> dict[str, Any]:
    known = stack.tiles[: stack.known_at_bottom]
    return {"count": len(stack.tiles), "known_at_bottom": top_down(names.tiles, known)}


def _assistant_stack_view(names: Names, stack: Pile) -> dict[str, Any]:
    return {"top": names.assistants[stack[-1]] if stack else None, "count": len(stack)}


def player_board(position: Position, player: Player) -> dict[str, Any]:
    """A player's open holdings, in the form that views and saved states share."""
    names = position.rules.names
    board: dict[str, Any] = {
        "resources": {name: count_of(player.resources, i) for i, name in enumerate(RESOURCE_NAMES)},
        "play_area": card_names(position, player.play_area),
        "fear_tiles": player.fear_tiles,
        "idols": player.idols,
        "filled_slots": bit_count(player.slots),
        "glass": names.track[player.glass],
        "notebook": names.track[player.notebook],
        "temple_tiles": list(player.temple_tiles),
        "assistants": [
            {
                "name": names.assistants[a],
                "gold": has(player.gold, a),
                "ready": has(player.ready, a),
            }
            for a in members(player.assistants)
        ],
        "guardians": [
            {"name": names.guardians[guardian], "boon_used": not has(player.boons, guardian)}
            for guardian in members(player.guardians)
        ],
        "lasting": [LASTING_NAMES[bit] for bit in members(player.lasting)],
        "passed": player.passed,
    }
    if position.rules.format > 1:
        board["board"] = player.board.name
        board["slots"] = [has(player.slots, slot) for slot in range(len(player.board.slots))]
        board["pieces"] = None if player.pieces is None else player.pieces.show(names)
    return board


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
        looking_at = pending(position)[-1].looking_at(position) or looking_at
    return {
        "hand": card_names(position, [card_in(packed) for packed in hidden.hand]),
        "deck_layers": [card_names(position, sorted(cards)) for cards in layers.values()],
        "looking_at": looking_at,
    }


def rival_board(position: Position, rival: Rival) -> dict[str, Any]:
    """The rival's open holdings, in the form that views and saved states share."""
    names = position.rules.names
    board: dict[str, Any] = {
        "played": [names.rival_tiles[tile] for tile in rival.played],
        "last": last_deed(position, rival),
        "glass": names.track[rival.glass],
        "cards": card_names(position, list(rival.cards)),
        "temple_tiles": list(rival.temple_tiles),
        "guardians": [names.guardians[guardian] for guardian in members(rival.guardians)],
        "idols": [names.rewards[kind] for kind in members(rival.idol_kinds)],
        "lesser_idols": rival.lesser_idols,
    }
    if position.rules.format > 1:
        board["notebook"] = names.track[rival.notebook]
    return board


def _rival_view(position: Position, rival: Rival) -> dict[str, Any]:
    return {
        **rival_board(position, rival),
        "to_come": [position.rules.names.rival_tiles[tile] for tile in sorted(rival.stack)],
        "arrow": arrow_showing(position, rival),
        "at_home": RIVAL_ARCHAEOLOGISTS - bit_count(rival.spaces),
    }
