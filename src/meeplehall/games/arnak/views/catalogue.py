"""The components as data for the client, drawn from the same declarations that the rules run."""

from copy import deepcopy
from typing import Any

from meeplehall.games.arnak.content.base.module import ARROWHEAD_CAMP, SIDE
from meeplehall.games.arnak.content.modules import rule_set_for, with_defaults
from meeplehall.games.arnak.model.components import (
    CARD_KIND_NAMES,
    GREEN,
    HAND_SIZE,
    PURPLE,
    ROUNDS,
    AssistantSide,
    Card,
    Guardian,
    PlayerBoard,
    RivalTile,
)
from meeplehall.games.arnak.model.island import SITE_NAMES, level_of, row_of, spaces_at
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile, members
from meeplehall.games.arnak.model.resources import COIN, amount_data
from meeplehall.games.arnak.model.ruleset import RuleSet
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import (
    TEMPLE_STACK_NAMES,
    TEMPLE_STACK_POINTS,
    Bridge,
    Track,
    TrackRow,
)
from meeplehall.games.arnak.model.travel import COINS_PER_PLANE, icon_data
from meeplehall.games.arnak.rules.actions import ARTIFACT_PLAY_COST
from meeplehall.games.arnak.rules.effects.expeditions import COMPASSES_PER_LEVEL
from meeplehall.games.arnak.rules.rival import RIVAL_TEMPLE_POINTS
from meeplehall.games.arnak.rules.scoring import (
    FEAR_TILE_POINTS,
    GUARDIAN_POINTS,
    IDOL_POINTS,
    LESSER_IDOL_POINTS,
)


def catalogue(options: dict[str, Any]) -> dict[str, Any]:
    """For a game with those options, whichever side of the board and camp house rule it has."""
    options = with_defaults(options)
    rules = rule_set_for(options)
    board = rules.boards[0]
    sides = {str(side): rule_set_for(options | {"side": side}) for side in SIDE.values}
    camps = {str(n): rule_set_for(options | {"arrowhead_camp": n}) for n in ARROWHEAD_CAMP.values}
    listed: dict[str, Any] = {
        "cards": {card.name: _card(card) for card in rules.cards},
        "camps": {
            name: {SITE_NAMES[site]: step.describe() for site, step in enumerate(each.camps)}
            for name, each in camps.items()
        },
        "site_tiles": {tile.name: tile.effect.describe() for tile in rules.site_tiles},
        "guardians": {guardian.name: _guardian(guardian) for guardian in rules.guardians},
        "assistants": {
            assistant.name: {
                "silver": _assistant_side(assistant.silver),
                "gold": _assistant_side(assistant.gold),
                "main_action": assistant.main_action,
            }
            for assistant in rules.assistants
        },
        "rewards": {reward.name: reward.effect.describe() for reward in rules.rewards},
        "idols": [rules.names.rewards[each] for each in sorted(set(rules.idols))],
        "bonus_tiles": [rules.names.rewards[each] for each in sorted(set(rules.bonus_tiles))],
        "lasting": list(rules.names.by_kind["lasting effect"]),
        "idol_slots": {e.name: e.effect.describe() for e in rules.slot_effects if not e.blue},
        "idol_slot_points": [slot.points for slot in board.slots],
        "temple_place_points": list(rules.track.temple_places),
        "rounds": ROUNDS,
        "hand_size": HAND_SIZE,
        "archaeologists": board.archaeologists,
        "plane_cost": amount_data(COINS_PER_PLANE * COIN),
        "artifact_cost": amount_data(ARTIFACT_PLAY_COST),
        "idol_points": IDOL_POINTS,
        "lesser_idol_points": LESSER_IDOL_POINTS,
        "guardian_points": GUARDIAN_POINTS,
        "fear_tile_points": FEAR_TILE_POINTS,
        "rival_temple_points": RIVAL_TEMPLE_POINTS,
        "sides": {name: _side(each) for name, each in sides.items()},
        "rival_tiles": {tile.name: _rival_tile(tile) for tile in rules.rival_tiles},
    }
    if rules.format > 1:
        listed["boards"] = {each.name: _board(each) for each in rules.boards}
        listed["tracks"] = {each.track.name: _track(each.track) for each in sides.values()}
        listed["staff_reach"] = rules.staff_reach
        listed["missing"] = deepcopy(rules.missing)
        listed["unverified"] = deepcopy(rules.unverified)
    return listed


def _effect(step: Step | None) -> dict[str, Any] | None:
    return None if step is None else step.describe()


def _card(card: Card) -> dict[str, Any]:
    listed: dict[str, Any] = {
        "kind": CARD_KIND_NAMES[card.kind],
        "cost": card.cost,
        "points": card.points,
        "travel": icon_data(card.travel),
        "effect": _effect(card.effect),
        "free": card.free,
        "once": card.once,
    }
    rare = {"effect_unheld": _effect(card.effect_unheld), "on_exile": _effect(card.on_exile)}
    return listed | {key: value for key, value in rare.items() if value is not None}


def _guardian(guardian: Guardian) -> dict[str, Any]:
    return {
        "cost": amount_data(guardian.cost),
        "travel_cost": icon_data(guardian.travel_cost),
        "discard": guardian.discard,
        "boon": _effect(guardian.boon),
        "boon_travel": icon_data(guardian.boon_travel),
    }


def _assistant_side(side: AssistantSide) -> dict[str, Any]:
    return {"effect": side.effect.describe(), "travel": icon_data(side.travel)}


def _side(rules: RuleSet) -> dict[str, Any]:
    """An island, and the track that the game has with it."""
    track, costs = rules.track, rules.island.travel_costs
    return {
        "sites": {
            name: {
                "row": row_of(site),
                "level": level_of(site),
                "compasses": level_of(site) * COMPASSES_PER_LEVEL,
                "travel": [icon_data(costs[space]) for space in members(spaces_at(site))],
            }
            for site, name in enumerate(SITE_NAMES)
        },
        "track": {
            space.name: {
                "row": space.row,
                "cost": amount_data(space.bridges[0].cost),
                "costs_idol": space.bridges[0].idol,
                "leads_to": _links(track, tuple(dict.fromkeys(space.glass_to + space.notebook_to))),
            }
            for space in track.spaces
            if space.row != NONE
        },
        "rows": [_rewards(row) for row in track.rows],
        "temple_stacks": {
            name: {"points": TEMPLE_STACK_POINTS[i], "cost": amount_data(track.temple_costs[i])}
            for i, name in enumerate(TEMPLE_STACK_NAMES)
        },
    }


def _links(track: Track, spaces: Pile) -> list[str]:
    return [track.spaces[space].name for space in spaces]


def _rewards(row: TrackRow) -> dict[str, Any]:
    return {
        "glass_reward": _effect(row.glass_reward),
        "glass_points": row.glass_points,
        "notebook_reward": _effect(row.notebook_reward),
        "notebook_points": row.notebook_points,
    }


def _track(track: Track) -> dict[str, Any]:
    """All that `_side` has no place for."""
    return {
        "spaces": {
            space.name: {
                "row": space.row,
                "bridges": [_bridge(bridge) for bridge in space.bridges],
                "glass_to": _links(track, space.glass_to),
                "notebook_to": _links(track, space.notebook_to),
                "bonus_face_down": space.bonus_face_down,
                **_rewards(space.rewards),
            }
            for space in track.spaces
            if space.row != NONE
        },
        "temple_rows": dict(zip(TEMPLE_STACK_NAMES, track.temple_rows, strict=True)),
        "rescue_row": None if track.rescue_row == NONE else track.rescue_row,
        "guardian_row": None if track.guardian_row == NONE else track.guardian_row,
    }


def _bridge(bridge: Bridge) -> dict[str, Any]:
    return {
        "cost": amount_data(bridge.cost),
        "travel_cost": icon_data(bridge.travel),
        "costs_idol": bridge.idol,
        "discard": bridge.discard,
        "side": bridge.side or None,
        "from": list(bridge.origins),
    }


def _board(board: PlayerBoard) -> dict[str, Any]:
    return {
        "deck": board.deck.copy(),
        "archaeologists": board.archaeologists,
        "slots": [{"points": s.points, "blue": s.blue, "fear": s.gives_fear} for s in board.slots],
        "blue_effects": [
            {"name": each.name, "effect": each.effect.describe(), "main_action": each.main_action}
            for each in board.blue_effects
        ],
        "round_start": [_effect(board.round_start.get(n + 1)) for n in range(ROUNDS)],
        "printed": {} if board.new_pieces is None else board.new_pieces().printed(),
    }


def _rival_tile(tile: RivalTile) -> dict[str, Any]:
    listed: dict[str, Any] = {
        "action": tile.action,
        "arrow": tile.arrow,
        "red": tile.colour != GREEN,
        "discoveries": [{"level": level, "guardian": wakes} for level, wakes in tile.discoveries],
    }
    if tile.colour == PURPLE:
        listed |= {"purple": True, "idol_bonus": tile.idol_bonus}
    return listed
