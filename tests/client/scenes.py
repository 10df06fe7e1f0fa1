"""Set-up positions for `samples.py`."""


def _arnak(sites=None, **board):
    return {"setup": {"players": [board, {"hand": ["fear"]}], "sites": sites or {}}}


def _led(leader, scene):
    return scene | {"leaders": [leader, "captain"], "expansion": True}


_TWO_GUARDIANS = _arnak(
    {
        "lower-a": {"tile": "i-2", "guardian": "guardian-1"},
        "lower-b": {"tile": "i-3", "guardian": "guardian-2"},
    },
    hand=["guardians-crown", "bear-trap"],
    spaces=["lower-a 1", "lower-b 1"],
    resources={"tablets": 1},
)
# Keywords for `new_game`, and the moves that lead to a decision which random play misses.
RARE_SCENES = {
    "arnak": [(_TWO_GUARDIANS, ["play guardians-crown"])],
    "arnak-leaders": [
        (_led("mystic", _TWO_GUARDIANS), ["play guardians-crown"]),
        (_led("mystic", _TWO_GUARDIANS), ["play bear-trap"]),
        (_led("mystic", _arnak(hand=["hand-lens", "funding-car"])), ["play funding-car"]),
        (
            _led("explorer", _arnak(hand=["cartography"])),
            ["play cartography", "choose snack", "snack 1"],
        ),
        *[
            (
                _led(
                    leader,
                    _arnak(
                        {"lower-a": {"idol": "compass"}},
                        hand=[card],
                        resources={"coins": 2, "compasses": 3},
                    ),
                ),
                [f"play {card}", "discover lower-a", "spend coins", *more],
            )
            for leader, card, more in [
                ("falconer", "tracking", ["decline"]),
                ("explorer", "scouting", []),
            ]
        ],
    ],
}

# Keywords for `new_game`, the moves made before a plan, and a plan that a test spells out.
EXAMPLES = {
    "arnak": {
        "discovery": (
            _arnak(
                {"summit-a": {"idol": "compass"}},
                hand=["funding-car"],
                resources={"coins": 2, "compasses": 6},
            ),
            [],
            ["discover summit-a", "spend funding-car", "spend coins"],
        ),
        "dig": (_arnak(hand=["fear"]), [], ["dig camp-tablets 1", "spend fear", "end-turn"]),
        "exile skipped": (_arnak(hand=["axe"]), [], ["play axe", "decline", "end-turn"]),
        "trade after a free action": (
            _arnak(hand=["trowel", "exploration-car"], resources={}),
            [],
            ["play trowel", "play exploration-car", "accept", "end-turn"],
        ),
        "three Fear": (
            _arnak(hand=["fear", "fear", "fear", "axe"]),
            ["pass", "end-turn"] * 2,
            [*["discard fear"] * 3, "keep-rest"],
        ),
    },
    "arkadia": {
        "sale": (
            {"lot": "g5", "setup": {"seats": [{"neutrals": 1, "seals": {"red": 3}}]}},
            [],
            ["worker g4", "neutral h4", "done", "banner", "sell red 3", "end-turn"],
        ),
    },
}
