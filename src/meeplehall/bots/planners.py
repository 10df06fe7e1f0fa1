"""Finding a game's planner and its shipped weights."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from meeplehall.bots.network import BadWeights, Network
from meeplehall.bots.planning import Planner

WEIGHTS = Path(__file__).parent / "weights"


def new_planner(game: str, network: Network | None) -> Planner:
    planner: Planner = import_module(f"meeplehall.bots.{game}.planner").PLANNER(network)
    return planner


def check_features(game: str, origin: dict[str, Any], path: Path) -> None:
    """Refuse weights that were trained on other features than the game's planner writes."""
    # The first release did not record them, and had one set for each game.
    trained_on = origin.get("features", f"{origin.get('game', game)}-1")
    wanted = new_planner(game, None).features()
    if trained_on != wanted:
        raise BadWeights(f"{path} was trained on the features {trained_on}, not on {wanted}")


def load_network(game: str, path: Path) -> Network:
    network = Network.load(path)
    check_features(game, network.origin, path)
    return network


@cache
def planner_for(game: str, weights: Path | None = None) -> Planner:
    return new_planner(game, load_network(game, weights or WEIGHTS / f"{game}.npz"))
