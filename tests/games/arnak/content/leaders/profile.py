"""How the conformance suite plays and audits Arnak with its expansion."""

from dataclasses import replace
from itertools import product
from random import Random

from tests.games.arnak import profile
from tests.games.arnak.content.leaders.leader_audit import with_leaders
from tests.games.arnak.content.leaders.leading import LEADERS
from tests.games.arnak.content.leaders.track_audit import with_tracks

VARIANTS = [
    {"players": 3, "leaders": LEADERS[:3], "track": "monkey", "expansion": True},
    {"players": 3, "leaders": LEADERS[3:], "track": "lizard", "expansion": True, "side": "snake"},
    {"players": 4, "leaders": ["mystic", "explorer", "falconer", "captain"], "red_staff": True},
    {"players": 2, "leaders": ["baroness", "professor"], "side": "snake", "expansion": True},
    {"players": 2, "track": "lizard"},
    {"players": 1, "track": "lizard", "expansion": True, "difficulty": 10},
    {"players": 1, "leaders": "random", "track": "monkey", "side": "snake", "difficulty": 8},
]


def _every_combination():
    """Each with leaders and a difficulty drawn by lot; one in four has no leaders."""
    rng, either = Random(0), (False, True)
    for led, players, side, track, expansion, red_staff in product(
        ("named", "named", "random", None),
        range(1, 5),
        ("bird", "snake"),
        (None, "monkey", "lizard"),
        either,
        either,
    ):
        if not (led or track or expansion or red_staff):
            continue  # the base game has its own profile
        yield {
            "players": players,
            "leaders": rng.sample(LEADERS, players) if led == "named" else led,
            "side": side,
            "track": track,
            "expansion": expansion,
            "red_staff": red_staff,
            "difficulty": rng.randint(0, 10) if players == 1 else 0,
        }


PROFILE = replace(
    profile.PROFILE,
    variants=VARIANTS,
    long_run_variants=list(_every_combination()),
    must_reach=frozenset({"event:row-exile"}),
    rare_scenes=[],
)
PROFILE = with_tracks(with_leaders(PROFILE))
