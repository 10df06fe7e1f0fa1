"""How the conformance suite plays and audits Arnak."""

import json
from collections import Counter

import meeplehall
from tests.conformance.profile import Profile

BOX = meeplehall.catalogue("arnak")
CARDS = BOX["cards"]
STARTING = ["fear", "fear", "funding-car", "funding-ship", "exploration-car", "exploration-ship"]
RESOURCES = ["coins", "compasses", "tablets", "arrowheads", "jewels"]

VARIANTS = [
    {"players": 2},
    {"players": 4, "side": "snake"},
    {"players": 1, "difficulty": 5},
    {"players": 3},
    {"players": 2, "side": "snake", "blocked_camps": 0},
    {"players": 1, "side": "snake", "red_tiles": ["discover", "overcome"]},
    {"players": 4, "arrowhead_camp": 2, "blocked_camps": 5},
    {"players": 3, "side": "snake", "arrowhead_camp": 2},
    {"players": 1, "rival_guardian_row": "lowest", "blocked_camps": 2},
]


def _spaces_by_token(box, view, track):
    if "track" not in view:
        return sorted(track), sorted(track)
    spaces = box["tracks"][view["track"]["name"]]["spaces"].values()
    return [
        sorted({"start"}.union(*(space[links] for space in spaces)))
        for links in ("glass_to", "notebook_to")
    ]


def rich_setup(random, variant):
    """Full purses, bought cards, helpers, and tokens some way up the track."""
    dealt = meeplehall.new_game("arnak", seed=0, **variant)
    box, view = dealt.catalogue(), dealt.view(None)
    track = box["sides"][variant.get("side", "bird")]["track"]
    glasses, notebooks = _spaces_by_token(box, view, track)
    for_sale = [name for name, card in box["cards"].items() if card["kind"] != "starting"]
    cards = random.sample(for_sale, len(for_sale))
    assistants = random.sample(sorted(box["assistants"]), len(box["assistants"]))
    guardians = random.sample(sorted(box["guardians"]), len(box["guardians"]))
    # Now and then the players own so much that the market runs dry.
    bought = random.choice([3, 6, 9, (len(cards) - 3) // variant["players"]])
    players = []
    for seat in view["players"]:
        # Which leader a seat draws by lot depends on the seed.
        has_own_deck = "board" in seat and "random" not in str(variant.get("leaders"))
        board = box["boards"][seat["board"]] if "board" in seat else {"slots": range(4)}
        owned = [cards.pop() for _ in range(bought)] + (board["deck"] if has_own_deck else STARTING)
        random.shuffle(owned)
        glass = random.choice(glasses)
        behind = [name for name in notebooks if track[name]["row"] <= track[glass]["row"]]
        players.append(
            {
                "hand": owned[:6],
                "deck": owned[6:],
                "resources": {name: random.randrange(9) for name in RESOURCES},
                "glass": glass,
                "notebook": random.choice([name for name in behind if name != "temple"]),
                "idols": random.randrange(4),
                "filled_slots": random.randrange(min(len(board["slots"]), 4) + 1),
                "fear_tiles": random.randrange(2),
                "assistants": [
                    {"name": assistants.pop(), "gold": random.random() < 0.4}
                    for _ in range(random.randrange(3))
                ],
                "guardians": [guardians.pop() for _ in range(random.randrange(3))],
            }
        )
    setup = {
        "round": random.choice([1, 2, 3, 4, 4]),
        "first_seat": random.randrange(variant["players"]),
        "players": players,
        "exiled": cards[: random.randrange(3)],
        "fear_supply": random.choice([0, 2, 11]),
        "sites": {
            "upper-b": {"tile": f"i-{random.randint(1, 10)}", "guardian": guardians.pop()},
            "summit-c": {"tile": f"ii-{random.randint(1, 6)}"},
        },
    }
    if variant["players"] == 1:
        setup["rival"] = {"glass": random.choice(glasses), "spaces": ["upper-b 1"]}
    return setup


_KEENNESS = {"pass": 0.01, "decline": 0.1, "end-turn": 0.5, "discover": 2, "play": 3}
_KEENNESS |= {"research": 6, "overcome": 6, "temple-tile": 2, "idol": 0.1, "keep-rest": 3}
_WEIGHTS = {}


def _verbs(state):
    return [state.move_name(move).split()[0] for move in range(state.move_count)]


def eager(state, random):
    legal = state.legal_moves()
    if state.move_space_id not in _WEIGHTS:
        _WEIGHTS[state.move_space_id] = [_KEENNESS.get(verb, 1) for verb in _verbs(state)]
    weights = _WEIGHTS[state.move_space_id]
    return random.choices(legal, [weights[move] for move in legal])[0]


def pieces(state):
    """Starting cards, spent tiles and dismissed assistants leave the game, so are only bounded."""
    saved = json.loads(state.to_json())
    rival = saved["rival"] or {"cards": [], "guardians": [], "temple_tiles": [], "spaces": []}
    cards = saved["exiled"] + rival["cards"] + ["fear"] * saved["fear_supply"]
    for market in saved["items"], saved["artifacts"]:
        cards += market["deck"] + market["row"]
    guardians = [*saved["guardian_stack"], *saved["site_guardians"].values(), *rival["guardians"]]
    assistants = [name for stack in (*saved["supply"], saved["rescue"]) for name in stack]
    temple = [int(name.split("-")[0]) for name in Counter(saved["temple_stacks"]).elements()]
    temple += rival["temple_tiles"]
    spaces = saved["blocked"] + rival["spaces"]
    for player in saved["players"]:
        owned = [entry[0] for zone in ("hand", "deck", "looking") for entry in player[zone]]
        owned += player["play_area"]
        assert all(owned.count(name) <= 1 for name in STARTING[2:]), "a starting card was copied"
        assert max(player["resources"].values()) < 500, "a resource fell below nothing"
        assert player["idols"] >= 0 and player["filled_slots"] <= len(player.get("slots", range(4)))
        cards += [name for name in owned if name not in STARTING[2:]]
        guardians += [guardian["name"] for guardian in player["guardians"]]
        assistants += [assistant["name"] for assistant in player["assistants"]]
        temple += player["temple_tiles"]
        spaces += player["spaces"]
    assert all(seat["at_home"] >= 0 for seat in state.view(None)["players"]), "one too many is out"
    assert len(set(spaces)) == len(spaces), "two on one space"
    assert len(set(assistants)) == len(assistants), "an assistant was copied"
    tiles = [*saved["site_tiles"].values(), *saved["level_1"]["tiles"], *saved["level_2"]["tiles"]]
    if saved["rival"]:
        tiles += rival["stack"] + rival["played"]
    else:
        tiles += assistants
    return Counter(filter(None, cards + guardians + tiles + [f"temple:{n}" for n in temple]))


def piles(state):
    saved = json.loads(state.to_json())
    found = {
        "items": saved["items"]["deck"],
        "artifacts": saved["artifacts"]["deck"],
        "level I": saved["level_1"]["tiles"],
        "level II": saved["level_2"]["tiles"],
        "guardians": saved["guardian_stack"],
        "rival": saved["rival"]["stack"] if saved["rival"] else [],
    }
    found |= {f"supply {number}": stack[1:] for number, stack in enumerate(saved["supply"])}
    # An item that was just gained has not come to rest while it can still be sent elsewhere.
    gained = [step["card"] for step in saved["stack"] if step["do"] in ("deliver", "item-to-top")]
    for seat, player in enumerate(saved["players"]):
        found[f"deck of seat {seat}"] = [name for name, *_ in player["deck"] if name not in gained]
    return found


def secrets(state, seat):
    saved = json.loads(state.to_json())
    hidden = {name: pile for name, pile in piles(state).items() if len(pile) > 1}
    for other, player in enumerate(saved["players"]):
        if other != seat:
            hidden["another hand"] = [entry[0] for entry in player["hand"]]
    if seat not in saved["temple_seen_by"]:
        hidden["temple bonus"] = saved["temple_bonus"]
    if seat not in saved["rescue_seen_by"] and saved["rescue"][1:]:
        hidden["rescue"] = saved["rescue"][1:]
    return hidden


def reached(move, events):
    yield f"move:{move.split()[0]}"
    for event in events:
        kind = event["type"]
        yield f"event:{kind}"
        if kind == "play":
            yield f"effect:{event['card']}"
        elif kind in ("assistant", "borrow"):
            yield f"{kind}:{event['assistant']}"
        elif kind == "overcome":
            yield f"overcome:{event['guardian']}"
        elif kind == "site-tile":
            yield f"tile:{event['what']}"
        elif kind == "research":
            yield f"{event['what']}:{event['where']}"
        elif kind == "temple-tile":
            yield f"temple-tile:{event['where']}"
        elif kind == "rival":
            yield f"rival:{event['did']}"


_SPACES = {name for side in BOX["sides"].values() for name in side["track"]} - {"start"}
_RARE_EVENTS = "fear-tile exile-fear-tile take-back-idol rescue salvage shift recall pay-idol"
_RIVAL_DEEDS = "dig discover overcome research temple-tile card nothing"


def _scene(moves, **mine):
    mine["resources"] = dict.fromkeys(RESOURCES, 9)
    setup = {
        "to_move": 0,
        "players": [mine],
        "rival": {"stack": ["dig-jewel"]},
        "bonus_tiles": {"2a": ["draw"]},
    }
    setup["supply"] = [["captain"], ["pilot"], ["driver"]]
    return {"players": 1, "setup": setup}, moves


_RARE_SCENES = [
    _scene(["play fishing-rod", "decline", "end-turn"], hand=["fishing-rod"]),
    _scene(["play precision-compass", "decline", "end-turn"], hand=["precision-compass"]),
    _scene(["play sturdy-boots", "discover summit-a"], hand=["sturdy-boots"]),
    _scene(["research glass 2a", "choose reward"], glass="1a", idols=1),
    _scene(["dig camp-coins 1", "spend army-knife"], hand=["army-knife"]),
    _scene(["play idol-of-ara-anu"], hand=["idol-of-ara-anu"], glass="temple"),
    _scene(["play ancient-wine", "borrow pilot", "choose travel"], hand=["ancient-wine"]),
]

PROFILE = Profile(
    game="arnak",
    variants=VARIANTS,
    rich_setup=rich_setup,
    eager=eager,
    pieces=pieces,
    secrets=secrets,
    piles=piles,
    quiet_verbs=frozenset({"pass", "temple-tile"}),
    reached=reached,
    must_reach=frozenset(
        {f"effect:{name}" for name, card in CARDS.items() if card["effect"]}
        | {f"{use}:{name}" for use in ("assistant", "borrow") for name in BOX["assistants"]}
        | {f"overcome:{name}" for name in BOX["guardians"]}
        | {f"tile:{name}" for name in BOX["site_tiles"]}
        | {f"glass:{name}" for name in _SPACES}
        | {f"notebook:{name}" for name in _SPACES - {"temple"}}
        | {f"temple-tile:{name}" for name in BOX["sides"]["bird"]["temple_stacks"]}
        | {f"move:{verb}" for verb in _verbs(meeplehall.new_game("arnak", seed=0))}
        | {f"event:{kind}" for kind in _RARE_EVENTS.split()}
        | {f"rival:{deed}" for deed in _RIVAL_DEEDS.split()}
    ),
    rare_scenes=_RARE_SCENES,
)
