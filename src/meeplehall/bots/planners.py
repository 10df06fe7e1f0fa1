"""Finding a game's planner and its shipped weights."""

from functools import cache
from importlib import import_module
from pathlib import Path

from meeplehall.bots.network import FIRST_CATEGORY, Network
from meeplehall.bots.planning import Planner
from meeplehall.bots.positions import Positions
from meeplehall.core.errors import BadWeights
from meeplehall.core.state import State
from meeplehall.games.registry import new_game

WEIGHTS = Path(__file__).parent / "weights"


def new_planner(game: str, network: Network | None) -> Planner:
    planner: Planner = import_module(f"meeplehall.bots.{game}.planner").PLANNER(network)
    return planner


@cache
def network_shape(game: str) -> tuple[int, int]:
    """How many inputs and outputs the game's network has."""
    planner, positions = new_planner(game, None), Positions()
    planner.write_position(new_game(game, seed=0), 0, positions)
    return 64 * len(positions.words), FIRST_CATEGORY + len(planner.categories())


def load_network(game: str, path: Path) -> Network:
    return fitted(game, Network.load(path), path)


def fitted(game: str, network: Network, path: Path) -> Network:
    """Weights for an earlier set of the game's features are padded, and any others refused."""
    planner = new_planner(game, None)
    # The first release did not record them, and had one set for each game.
    trained_on = network.origin.get("features", f"{network.origin.get('game', game)}-1")
    if trained_on not in planner.feature_sets():
        raise BadWeights(
            f"{path} was trained on the features {trained_on}, not on {planner.features()}"
        )
    inputs, outputs = network_shape(game)
    if not (network.fits_within(inputs, outputs) and network.policy_fits(planner.topics())):
        raise BadWeights(f"{path} does not hold layers that fit the features {trained_on}")
    return network.padded(inputs, outputs)


@cache
def planner_for(game: str, weights: Path | None = None) -> Planner:
    return new_planner(game, load_network(game, weights or WEIGHTS / f"{game}.npz"))


def planner_at(state: State) -> Planner:
    """The one whose shipped weights know this kind of game best."""
    planner = planner_for(state.game)
    if planner.wants_solo_weights(state):
        return planner_for(state.game, WEIGHTS / f"{state.game}-solo.npz")
    return planner
