"""Everything printed for one set of options. It never changes, so all its games share it."""

from typing import Any

from meeplehall.core.fields import Field
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import (
    LASTING_NAMES,
    Assistant,
    Card,
    Guardian,
    PlayerBoard,
    Reward,
    RivalTile,
    SiteTile,
    SlotEffect,
)
from meeplehall.games.arnak.model.island import GUARDIAN_SITE_NAMES, SITE_NAMES, SPACE_NAMES, Island
from meeplehall.games.arnak.model.manifest import Manifest
from meeplehall.games.arnak.model.moves import MoveTable
from meeplehall.games.arnak.model.names import NONE, Names, numbered
from meeplehall.games.arnak.model.piles import bits_where
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step, step_types
from meeplehall.games.arnak.model.track import TEMPLE_STACK_NAMES, Track


def _merged(lists: list[list[Any]]) -> list[Any]:
    return list({each.name: each for components in lists for each in components}.values())


def _each_once(lists: list[list[Any]]) -> list[Any]:
    return list(dict.fromkeys([each for values in lists for each in values]))


def _last(values: list[Any]) -> Any:
    return [value for value in values if value is not None][-1]


def _names(components: list[Any]) -> list[str]:
    return [each.name for each in components]


class RuleSet:
    def __init__(self, manifests: list[Manifest]) -> None:
        self.format: int = max([each.format for each in manifests])
        self.cards: list[Card] = _merged([each.cards for each in manifests])
        self.site_tiles: list[SiteTile] = _merged([each.site_tiles for each in manifests])
        self.guardians: list[Guardian] = _merged([each.guardians for each in manifests])
        self.assistants: list[Assistant] = _merged([each.assistants for each in manifests])
        self.rewards: list[Reward] = _merged([each.rewards for each in manifests])
        self.rival_tiles: list[RivalTile] = _merged([each.rival_tiles for each in manifests])
        # A seat takes the first unless the options give it another.
        self.boards: list[PlayerBoard] = _merged([each.boards for each in manifests])
        self.slot_effects: list[SlotEffect] = _merged(
            [each.slot_effects for each in manifests] + [each.blue_effects for each in self.boards]
        )
        self.island: Island = _last([each.island for each in manifests])
        self.camps: list[Step] = _last([each.camps for each in manifests])
        self.track: Track = _last([each.track for each in manifests])
        self.staff_reach: int = _last([each.staff_reach for each in manifests])
        self.missing: dict[str, Any] = {}
        self.unverified: dict[str, list[str]] = {}
        for manifest in manifests:
            self.missing |= manifest.missing
            for kind, doubted in manifest.unverified.items():
                self.unverified[kind] = self.unverified.get(kind, []) + doubted

        self.step_types = step_types([name for each in manifests for name in each.step_modules])
        self.step_numbers = numbered(sorted(self.step_types))
        self.names = self._name_everything(manifests)
        self.idols = self._rewards_on("idol", [n for each in manifests for n in each.idols])
        self.bonus_tiles = self._rewards_on(
            "bonus tile", [name for each in manifests for name in each.bonus_tiles]
        )
        self.moves = MoveTable(self.names, _each_once([each.verbs for each in manifests]))
        self._mark_free_actions()

        # Sets, as bits.
        self.main_action_assistants = bits_where([each.main_action for each in self.assistants])
        self.travel_assistants = bits_where([each.silver.travel != 0 for each in self.assistants])
        self.travel_boons = bits_where([each.boon is None for each in self.guardians])
        self.boons_needing_deck = bits_where([each.boon_needs_deck for each in self.guardians])
        self.usual_slot_effects = bits_where([not each.blue for each in self.slot_effects])
        # By card: whether its effect can be out of reach.
        self.conditional = [c.effect is not None and c.effect.conditional for c in self.cards]
        # What a new game shuffles.
        self.decks = [[n for n, c in enumerate(self.cards) if c.kind == kind] for kind in range(3)]
        self.tiles_by_level = [
            [n for n, tile in enumerate(self.site_tiles) if tile.level == level]
            for level in range(3)
        ]

    def read_step(self, field: Field) -> Step:
        return Reader(field, self.names, self.step_types).whole_step(field)

    def _name_everything(self, manifests: list[Manifest]) -> Names:
        lasting = {name for each in manifests for name in each.lasting}
        has_guardian = self.track.guardian_row != NONE
        return Names(
            {
                "card": _names(self.cards),
                "site": SITE_NAMES,
                "guardian site": GUARDIAN_SITE_NAMES if has_guardian else SITE_NAMES,
                "space": SPACE_NAMES,
                "site tile": _names(self.site_tiles),
                "guardian": _names(self.guardians),
                "assistant": _names(self.assistants),
                "reward": _names(self.rewards),
                "idol slot effect": _names(self.slot_effects),
                "research space": _names(self.track.spaces),
                "temple stack": TEMPLE_STACK_NAMES,
                "rival tile": _names(self.rival_tiles),
                "player board": _names(self.boards),
                "lasting effect": LASTING_NAMES[: max(map(LASTING_NAMES.index, lasting)) + 1],
                "choice": _each_once([each.choices for each in manifests]),
            }
        )

    def _rewards_on(self, kind: str, pieces: list[str]) -> list[int]:
        rewards = [self.names.number("reward", name) for name in pieces]
        self.names.add_subset(kind, "reward", rewards)
        return rewards

    def _mark_free_actions(self) -> None:
        for move in self.moves.decoded:
            if move.verb is verbs.PLAY:
                card = self.cards[move.target]
                move.free, move.main = card.free and not card.reaction, not card.free
            elif move.verb is verbs.ASSISTANT:
                move.main = self.assistants[move.target].main_action
                move.free = not move.main
            elif move.verb is verbs.IDOL:
                move.main = self.slot_effects[move.target].main_action
                move.free = not move.main
