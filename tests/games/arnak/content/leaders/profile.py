"""How the conformance suite plays and audits Arnak with its expansion."""

from dataclasses import replace

from tests.games.arnak import profile
from tests.games.arnak.content.leaders.leader_audit import with_leaders
from tests.games.arnak.content.leaders.track_audit import with_tracks

VARIANTS = [
    {"players": 2, "track": "monkey", "expansion": True, "red_staff": True},
    {"players": 4, "track": "lizard", "side": "snake"},
    {"players": 1, "track": "lizard", "expansion": True, "difficulty": 10},
    {"players": 1, "track": "monkey", "side": "snake", "difficulty": 8},
    {"players": 3, "side": "snake", "expansion": True},
]

PROFILE = replace(
    profile.PROFILE,
    variants=VARIANTS,
    must_reach=frozenset({"event:row-exile"}),
    rare_scenes=[],
)
PROFILE = with_leaders(with_tracks(PROFILE))
