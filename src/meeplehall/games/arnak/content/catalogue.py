"""The components as data for the client, drawn from the same declarations that the rules run."""

from typing import Any

from meeplehall.games.arnak.content.base import tiles
from meeplehall.games.arnak.content.base.cards import CARDS
from meeplehall.games.arnak.content.base.rival_tiles import (
    RIVAL_TEMPLE_POINTS,
    RIVAL_TILES,
    RivalTile,
)
from meeplehall.games.arnak.content.base.tracks import SIDES
from meeplehall.games.arnak.model import names
from meeplehall.games.arnak.model.components import (
    CARD_KIND_NAMES,
    ROUNDS,
    AssistantSide,
    Card,
    Guardian,
    Side,
)
from meeplehall.games.arnak.model.island import SITE_NAMES, level_of, row_of, spaces_at
from meeplehall.games.arnak.model.piles import members
from meeplehall.games.arnak.model.resources import COIN, amount_data
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import COINS_PER_PLANE, icon_data
from meeplehall.games.arnak.rules.actions import ARTIFACT_PLAY_COST
from meeplehall.games.arnak.rules.effects.expeditions import COMPASSES_PER_LEVEL
from meeplehall.games.arnak.rules.scoring import FEAR_TILE_POINTS, GUARDIAN_POINTS


def catalogue() -> dict[str, Any]:
    return {
        "cards": {card.name: _card(card) for card in CARDS},
        "camps": {str(n): _effects(SITE_NAMES, tiles.camps(n)) for n in (1, 2)},
        "site_tiles": _effects(names.SITE_TILE_NAMES, tiles.SITE_TILES),
        "guardians": {names.GUARDIAN_NAMES[i]: _guardian(g) for i, g in enumerate(tiles.GUARDIANS)},
        "assistants": {
            names.ASSISTANT_NAMES[index]: {
                "silver": _assistant_side(assistant.silver),
                "gold": _assistant_side(assistant.gold),
                "main_action": assistant.main_action,
            }
            for index, assistant in enumerate(tiles.ASSISTANTS)
        },
        "rewards": _effects(names.REWARD_NAMES, tiles.REWARDS),
        "idol_slots": _effects(names.IDOL_SLOT_NAMES, tiles.IDOL_SLOTS),
        "idol_slot_points": list(names.IDOL_SLOT_POINTS),
        "temple_place_points": list(names.TEMPLE_PLACE_POINTS),
        "rounds": ROUNDS,
        "plane_cost": amount_data(COINS_PER_PLANE * COIN),
        "artifact_cost": amount_data(ARTIFACT_PLAY_COST),
        "guardian_points": GUARDIAN_POINTS,
        "fear_tile_points": FEAR_TILE_POINTS,
        "rival_temple_points": RIVAL_TEMPLE_POINTS,
        "sides": {name: _side(side) for name, side in SIDES.items()},
        "rival_tiles": {tile.name: _rival_tile(tile) for tile in RIVAL_TILES},
    }


def _effect(step: Step | None) -> dict[str, Any] | None:
    return None if step is None else step.describe()


def _effects(keys: list[str], steps: list[Step]) -> dict[str, Any]:
    return {keys[index]: step.describe() for index, step in enumerate(steps)}


def _card(card: Card) -> dict[str, Any]:
    return {
        "kind": CARD_KIND_NAMES[card.kind],
        "cost": card.cost,
        "points": card.points,
        "travel": icon_data(card.travel),
        "effect": _effect(card.effect),
        "free": card.free,
        "once": card.once,
    }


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


def _side(side: Side) -> dict[str, Any]:
    return {
        "sites": {
            name: {
                "row": row_of(site),
                "level": level_of(site),
                "compasses": level_of(site) * COMPASSES_PER_LEVEL,
                "travel": [icon_data(side.travel_costs[s]) for s in members(spaces_at(site))],
            }
            for site, name in enumerate(SITE_NAMES)
        },
        "track": {
            names.TRACK_NAMES[index]: {
                "row": space.row,
                "cost": amount_data(space.cost),
                "costs_idol": space.costs_idol,
                "leads_to": [names.TRACK_NAMES[link] for link in space.leads_to],
            }
            for index, space in enumerate(side.track)
            if space.row != names.NONE
        },
        "rows": [
            {
                "glass_reward": _effect(row.glass_reward),
                "glass_points": row.glass_points,
                "notebook_reward": _effect(row.notebook_reward),
                "notebook_points": row.notebook_points,
            }
            for row in side.rows
        ],
        "temple_stacks": {
            name: {
                "points": names.TEMPLE_STACK_POINTS[i],
                "cost": amount_data(side.temple_costs[i]),
            }
            for i, name in enumerate(names.TEMPLE_STACK_NAMES)
        },
    }


def _rival_tile(tile: RivalTile) -> dict[str, Any]:
    return {
        "action": tile.action,
        "arrow": tile.arrow,
        "red": tile.red,
        "discoveries": [{"level": level, "guardian": wakes} for level, wakes in tile.discoveries],
    }
