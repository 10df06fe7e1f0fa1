"""Finding a game's planner and its shipped weights."""

from functools import cache
from importlib import import_module
from pathlib import Path

from meeplehall.bots.network import Network
from meeplehall.bots.planning import Planner

WEIGHTS = Path(__file__).parent / "weights"


def new_planner(game: str, network: Network | None) -> Planner:
    planner: Planner = import_module(f"meeplehall.bots.{game}.planner").PLANNER(network)
    return planner


@cache
def planner_for(game: str, weights: Path | None = None) -> Planner:
    return new_planner(game, Network.load(weights or WEIGHTS / f"{game}.npz"))
