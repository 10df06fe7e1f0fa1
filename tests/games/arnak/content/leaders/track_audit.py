"""What the new tracks, cards and tiles, and the purple rival, add to a conformance profile."""

import json
from collections import Counter
from dataclasses import replace

import meeplehall
from tests.games.arnak.profile import BOX, RESOURCES

_BOX = meeplehall.new_game("arnak", seed=0, expansion=True).catalogue()
_NEW = {
    kind: _BOX[kind].keys() - BOX[kind].keys() for kind in ("cards", "site_tiles", "assistants")
}

_EVENTS = "bury eruption spend-boon take-seen redirect rival-stack"
_MUST_REACH = frozenset(
    {f"effect:{name}" for name in _NEW["cards"]}
    | {f"tile:{name}" for name in _NEW["site_tiles"]}
    | {f"{use}:{name}" for use in ("assistant", "borrow") for name in _NEW["assistants"]}
    | {f"{token}:{space}" for token in ("glass", "notebook") for space in ("1c", "3c")}
    | {f"event:{kind}" for kind in _EVENTS.split()}
    | {"move:copy", "exile row", "exile seen", "choose left", "choose right", "overcome track"}
    | {"idol:fear-arrowhead", "look:3a", "look:5a", "rival:track"}
    | {f"rival also:{deed}" for deed in ("notebook", "research", "temple-tile", "card", "nothing")}
)


def _scene(moves, track=None, sites=None, **mine):
    mine["resources"] = dict.fromkeys(RESOURCES, 9)
    setup = {"to_move": 0, "players": [mine], "sites": sites}
    return {"players": 1, "setup": setup, "track": track, "expansion": True}, moves


_TIRED = [{"name": name, "ready": False} for name in ("guide", "smuggler")]
_RARE_SCENES = [
    _scene(["research glass 3a"], "monkey", glass="2b"),
    _scene(
        ["research notebook 6b", "refresh guide"],
        "monkey",
        glass="7a",
        notebook="5a",
        assistants=_TIRED,
    ),
    _scene(
        ["research notebook 6a", "activate lower-a"],
        "lizard",
        {"lower-a": {"tile": "i-10", "guardian": "guardian-1"}},
        glass="7a",
        notebook="5a",
        idols=1,
    ),
    _scene(
        ["play pathfinders-hat"], hand=["pathfinders-hat"], spaces=["camp-coins 1", "camp-jewel 1"]
    ),
]


def _extras(state):
    saved = json.loads(state.to_json())
    return saved, saved["extras"]


def with_tracks(profile):
    def rich_setup(random, variant):
        setup = profile.rich_setup(random, variant)
        if variant.get("track") == "lizard" and random.random() < 0.4:
            # The guardian is there only while no glass is beyond it.
            for player in setup["players"]:
                player["glass"] = player["notebook"] = random.choice(["3a", "3b", "4a"])
            if "rival" in setup:
                setup["rival"]["glass"] = random.choice(["3a", "4a"])
        if variant.get("difficulty", 0) > 5 and random.random() < 0.3:
            setup["rival"] |= {"glass": "7a", "notebook": "6a"}
        return setup

    def pieces(state):
        """An eruption uses a spare idol, and takes a level I tile and perhaps a guardian."""
        counted = Counter(profile.pieces(state))
        saved, extras = _extras(state)
        counted.update(filter(None, [extras["track_guardian"], extras["track_artifact"]]))
        if saved["options"]["track"] == "lizard":
            tiles, guardians = (
                [counted.pop(name) for name in list(counted) if name.startswith(kind)]
                for kind in ("i-", "guardian-")
            )
            eruptions = 4 - len(extras["spare_idols"])
            assert {*tiles, *guardians} == {1}, "a site tile or a guardian was copied"
            assert len(guardians) + eruptions >= len(BOX["guardians"]), "a guardian was lost"
            counted["level I tiles, erupted or not"] = len(tiles) + eruptions
        return counted

    def piles(state):
        return profile.piles(state) | {"spare idols": _extras(state)[1]["spare_idols"]}

    def secrets(state, seat):
        hidden = profile.secrets(state, seat)
        saved, extras = _extras(state)
        if extras["spare_idols"]:
            hidden["spare idols"] = extras["spare_idols"]
        if extras["track_guardian"] and not extras["track_guardian_shown"]:
            hidden["the track's guardian"] = extras["track_guardian"]
        for space in state.view(None)["track"]["bonus_stacks"]:
            if space in saved["bonus_tiles"] and seat not in extras["bonus_seen_by"].get(space, []):
                hidden[f"bonus stack {space}"] = saved["bonus_tiles"][space]
        return hidden

    def reached(move, events):
        yield " ".join(move.split()[:2])
        yield from profile.reached(move, events)
        for event in events:
            if event["type"] == "idol-reward":
                yield f"idol:{event['what']}"
            elif event["type"] == "look":
                yield f"look:{event['where']}"
            elif event["type"] == "rival":
                yield f"rival:{event['target']}"
                if "also" in event:
                    yield f"rival also:{event['also']['did']}"

    return replace(
        profile,
        rich_setup=rich_setup,
        pieces=pieces,
        piles=piles,
        secrets=secrets,
        reached=reached,
        must_reach=profile.must_reach | _MUST_REACH,
        rare_scenes=[*profile.rare_scenes, *_RARE_SCENES],
    )
