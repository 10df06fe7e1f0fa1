"""The content modules, and the rule set that a game's options compose from them.

A released manifest never gains or loses a component: deals, move numbers and observations
follow from it. New content goes in a new manifest, behind an option.
"""

from typing import Any, Final

from meeplehall.games.arnak.content.base.module import BASE_GAME
from meeplehall.games.arnak.content.leaders.module import EXPEDITION_LEADERS
from meeplehall.games.arnak.model.components import PlayerBoard
from meeplehall.games.arnak.model.manifest import ContentModule, Manifest
from meeplehall.games.arnak.model.ruleset import RuleSet

MODULES: Final[list[ContentModule]] = [BASE_GAME, EXPEDITION_LEADERS]

_RULE_SETS: Final[dict[str, RuleSet]] = {}


def compose(options: dict[str, Any]) -> tuple[RuleSet, dict[str, Any]]:
    """From a value for every option of every module: the rule set, and the options in use.

    Those of a module that is not in the game are left out, so that adding one changes none.
    """
    manifests: list[Manifest] = []
    in_use: dict[str, Any] = {}
    for module in MODULES:
        if picked := module.manifests(options):
            manifests += picked
            for option in module.options:
                in_use[option.name] = options[option.name]
    key = " ".join([each.name for each in manifests])
    if key not in _RULE_SETS:
        _RULE_SETS[key] = RuleSet(manifests)
    return _RULE_SETS[key], in_use


def rule_set_for(options: dict[str, Any]) -> RuleSet:
    return compose(options)[0]


def boards_for(
    rules: RuleSet, options: dict[str, Any], players: int, seed: int
) -> list[PlayerBoard]:
    boards = [rules.boards[0]] * players
    for module in MODULES:
        if module.boards is not None and (names := module.boards(options, players, seed)):
            boards = [rules.boards[rules.names.number("player board", name)] for name in names]
    return boards


def with_defaults(options: dict[str, Any]) -> dict[str, Any]:
    return {each.name: each.default for module in MODULES for each in module.options} | options
