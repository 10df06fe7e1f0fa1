"""How the conformance suite plays and audits Arnak with its expansion."""

from dataclasses import replace

from tests.games.arnak import profile

VARIANTS = [
    {"players": 2, "red_staff": True},
]

PROFILE = replace(
    profile.PROFILE,
    variants=VARIANTS,
    must_reach=frozenset({"event:row-exile"}),
    rare_scenes=[],
)
