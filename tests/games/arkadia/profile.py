"""How the conformance suite plays and audits Arkadia."""

import json
from collections import Counter

from meeplehall.games.arkadia.content import moves
from meeplehall.games.arkadia.content.components import COLOURS
from tests.conformance.profile import Profile
from tests.games.arkadia.layouts import COURTYARD, HAMLET, STRIP

VARIANTS = [
    {"players": 2},
    {"players": 3, "lot": "f5"},
    {"players": 4},
    {"players": 2, "open_screens": True, "lot": "h6"},
    {"players": 3, "last_round": False},
    {"players": 4, "castle_supply": "heap"},
    {"players": 2, "castle_supply": "heap", "last_round": False},
    {"players": 4, "layout": HAMLET},
    {"players": 2, "layout": STRIP, "castle_supply": "heap"},
    {"players": 3, "layout": STRIP, "lot": "a1", "open_screens": True},
    {"players": 4, "layout": COURTYARD},
]


def rich_setup(random, variant):
    """Full purses and a castle well under way."""
    seats = [
        {
            "workers": 11 - 2 * banners,
            "banners": banners,
            "neutrals": random.randrange(12),
            "seals": {colour: random.randrange(9) for colour in COLOURS},
            "gold": random.randrange(40),
        }
        for banners in [random.randrange(5) for _ in range(variant["players"])]
    ]
    castle = castle_moves(random, variant.get("castle_supply") == "heap")
    return {
        "to_move": random.randrange(variant["players"]),
        "seats": seats,
        "castle": castle[: random.choice([0, 7, 9, 15, 18, len(castle)])],
    }


def castle_moves(random, heap):
    """The moves that build floor 1 and all of floor 2 but its last piece."""
    spare = random.sample(COLOURS * 2, 8)
    built = []
    for _floor in range(2):
        if heap:
            colours = [*random.sample(COLOURS * 2, 8), spare.pop(), spare.pop()]
        else:
            colours = random.sample(COLOURS * 3, 10)
        squares = random.sample(range(1, 11), 10)
        built += [f"{colour} {square}" for colour, square in zip(colours, squares, strict=True)]
        if heap:
            built += [f"reserve {spare.pop()}", f"reserve {spare.pop()}"]
    return built[: -3 if heap else -1]


def eager(state, random):
    """Takes every banner, and goes on placing workers, which completes buildings."""
    legal = state.legal_moves()
    if len(legal) > 1 and legal[0] in (moves.END_TURN, moves.DONE) and random.random() < 0.9:
        return legal[random.randrange(1, len(legal))]
    return random.choice(legal)


def pieces(state):
    saved = json.loads(state.to_json())
    counts = Counter()
    cards = [building["card"] for building in saved["board"]["buildings"]]
    cards += [*saved["deck"], *saved["display"], *filter(None, [saved["laying"]])]
    on_board = Counter(saved["board"]["workers"].values())
    view = state.view(None)
    built_on = {square for building in view["buildings"] for square in building["squares"]}
    counts["neutral"] = on_board["neutral"] + len(set(view["layout"]["camps"]) - built_on)
    for number, seat in enumerate(saved["seats"]):
        cards += seat["hand"]
        counts[f"worker:{number}"] = on_board[number] + seat["workers"] + 2 * seat["banners"]
        counts["neutral"] += seat["neutrals"]
    counts.update(f"card:{card}" for card in cards)
    castle = saved["castle"]
    counts.update(f"piece:{colour}" for floor in castle["floors"] for colour in floor if colour)
    for pool in [*castle["pools"], castle["heap"]]:
        counts.update({f"piece:{colour}": count for colour, count in pool.items()})
    return counts


def secrets(state, seat):
    saved = json.loads(state.to_json())
    hidden = {f"hand of seat {n}": s["hand"] for n, s in enumerate(saved["seats"]) if n != seat}
    return {"deck": saved["deck"], **hidden}


def reached(move, events):
    yield from (f"event:{event['type']}" for event in events)
    yield from (f"ending:{event['ending']}" for event in events if "ending" in event)
    yield from (f"floor:{event['floor']}" for event in events if event["type"] == "castle")
    if sum(event["type"] == "payout" for event in events) > 1:
        yield "several payouts"


EVENTS = "build draw drew refill worker skip payout castle floor reserve last-round banner sell"

# The castle is finished, and one more worker completes a house.
_FLOORS = [(COLOURS * 3)[:10], (COLOURS * 3)[2:], COLOURS * 2]
_NO_PIECE_LEFT = {
    "castle": [f"{colour} {n}" for floor in _FLOORS for n, colour in enumerate(floor, 1)],
    "buildings": [{"card": "house red", "squares": "g4 h4"}],
    "workers": {"f4": 1, "g3": 1, "h3": "neutral"},
}

PROFILE = Profile(
    game="arkadia",
    variants=VARIANTS,
    rich_setup=rich_setup,
    eager=eager,
    pieces=pieces,
    secrets=secrets,
    piles=lambda state: {"deck": json.loads(state.to_json())["deck"]},
    quiet_verbs=frozenset(
        {"card", "build", "worker", "neutral", "done", "skip", "castle", "reserve", "banner"}
        | {"sell", "end-turn"}
    ),
    reached=reached,
    must_reach=frozenset(
        {f"event:{kind}" for kind in EVENTS.split()}
        | {"ending:castle", "ending:stalled", "floor:3", "several payouts"}
    ),
    rare_scenes=[({"lot": "g5", "setup": _NO_PIECE_LEFT}, ["worker i4", "done"])],
)
