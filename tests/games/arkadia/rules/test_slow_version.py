"""The row masks agree with a slow, obvious version of the rules, and previews with what happens."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meeplehall
from meeplehall.core.chance import Rng
from tests.games.arkadia.layouts import HAMLET, REPEATABLE, STRIP


def cell(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def named(cells):
    return " ".join(f"{chr(ord('a') + x)}{y + 1}" for x, y in sorted(cells))


class Town:
    """The board of a view as sets of squares."""

    def __init__(self, view):
        self.layout = view["layout"]
        self.all = {
            (x, y) for x in range(self.layout["width"]) for y in range(self.layout["height"])
        }
        self.buildings = [set(map(cell, b["squares"])) for b in [view["lot"], *view["buildings"]]]
        self.workers = {cell(worker["square"]): worker["seat"] for worker in view["workers"]}
        self.taken = set(self.workers).union(*self.buildings)

    def edges(self, cells):
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        return {(x + dx, y + dy) for x, y in cells for dx, dy in steps} & self.all - cells

    def builds(self, building):
        rows = self.layout["buildings"][building]["shape"]
        shape = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "#"]
        empty = self.all - self.taken
        for form in (shape, [(y, x) for x, y in shape]):
            for sx, sy in [(1, 1), (1, -1), (-1, 1), (-1, -1)]:
                for left, top in self.all:
                    cells = {(left + sx * x, top + sy * y) for x, y in form}
                    if cells <= empty and self.edges(cells) & self.taken:
                        yield f"build {named(cells)}"

    def worker_squares(self, placed):
        rings = [self.edges(building) for building in self.buildings]
        squares = set().union(*[ring for ring in rings if set(map(cell, placed)) <= ring])
        return {named([square]) for square in squares - self.taken}

    def enclosed(self):
        numbered = enumerate(self.buildings)
        return {n for n, building in numbered if n and self.edges(building) <= self.taken}


def check_moves(view, offered):
    town, seat = Town(view), view["seats"][view["to_move"]]
    if view["step"] == "build":
        assert offered == set(town.builds(view["laying"]["building"]))
    if view["step"] in ("action", "workers"):
        squares = town.worker_squares(view["placed"])
        expected = {f"{k} {s}" for k in ("worker", "neutral") if seat[k + "s"] for s in squares}
        if view["step"] == "action":
            cards = [card for card in seat["hand"] if any(town.builds(card["building"]))]
            expected |= {f"card {card['building']} {card['colour']}" for card in cards}
        else:
            expected.add("done")
        assert offered == (expected or {"skip"})


def check_payout(before, after):
    town, mover = Town(after), before["to_move"]
    paid_before = {b["id"] for b in before["buildings"] if not b["seal"]}
    assert {b["id"] for b in after["buildings"] if not b["seal"]} == town.enclosed()
    earned = Counter()
    for number in town.enclosed() - paid_before:
        colour = after["buildings"][number - 1]["colour"]
        earned[mover, colour] += 1
        for square in town.edges(town.buildings[number]):
            earned[town.workers.get(square), colour] += 1
    for seat, holdings in enumerate(after["seats"]):
        for colour, count in holdings["seals"].items():
            assert count - before["seats"][seat]["seals"][colour] == earned[seat, colour]


@st.composite
def layouts(draw):
    width, height = draw(st.integers(5, 12) | st.just(26)), draw(st.integers(3, 7))
    rows = [
        "".join("." if x < 4 and y < 3 else draw(st.sampled_from("...T")) for x in range(width))
        for y in range(height)
    ]
    shapes = []
    for _ in range(3):
        cells = {(1, 1)}
        for _ in range(draw(st.integers(0, 5))):
            grown = {
                (x + a, y + b) for x, y in cells for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1)]
            }
            cells.add(draw(st.sampled_from(sorted(c for c in grown if set(c) <= {0, 1, 2}))))
        lines = ["".join("#" if (x, y) in cells else "." for x in range(3)) for y in range(3)]
        shapes.append(f"s{len(shapes)}: {'/'.join(lines)}")
    cards = [f"s{n}: red 2, olive 2, black 2, silver 1" for n in range(3)]
    return "\n".join(["[map]", *rows, "[shapes]", *shapes, "[cards]", *cards])


def play_beside_the_slow_version(layout, players, seed):
    state = meeplehall.new_game("arkadia", players=players, seed=seed, layout=layout)
    rng = Rng(str(seed))
    while state.to_move is not None:
        before, legal = state.full_view(), state.legal_moves()
        check_moves(before, set(map(state.move_name, legal)))
        state.apply(legal[rng.below(len(legal))])
        after = state.full_view()
        if before["step"] in ("build", "draw", "workers") and after["step"] in ("castle", "banner"):
            check_payout(before, after)


@settings(REPEATABLE, max_examples=15)
@given(layouts(), st.integers(2, 4), st.integers(0, 999))
def test_placement_and_enclosure_on_any_layout(layout, players, seed):
    play_beside_the_slow_version(layout, players, seed)


@pytest.mark.parametrize("layout", [None, HAMLET, STRIP], ids=["ours", "hamlet", "strip"])
def test_placement_and_enclosure_on_the_fixed_layouts(layout):
    play_beside_the_slow_version(layout, 4, 1)


def outcome_of(state, move):
    """What a move really does once its action is finished, in the form of a preview."""
    twin, events = state.clone(), []
    twin.apply(move, events)
    if twin.view(None)["step"] in ("draw", "workers"):
        twin.apply(twin.legal_moves()[0], events)
    payouts = [event for event in events if event["type"] == "payout"]
    seals = [Counter() for _ in range(state.players)]
    for payout in payouts:
        for seat, count in enumerate(payout["seals"]):
            seals[seat] += Counter({payout["colour"]: count})
    camps = {"camps": events[0]["camps"]} if events and events[0].get("camps") else {}
    if not payouts:
        return camps
    pieces = twin.view(None)["pieces_due"]
    return {**camps, "completed": [p["id"] for p in payouts], "seals": seals, "pieces": pieces}


def test_every_preview_comes_true():
    state, rng = meeplehall.new_game("arkadia", players=3, seed=2, layout=HAMLET), Rng("previews")
    seen = Counter()
    while state.to_move is not None:
        previews, legal = json.loads(json.dumps(state.previews())), state.legal_moves()
        assert list(previews) == [state.move_name(move) for move in legal]
        for move, (name, preview) in zip(legal, previews.items(), strict=True):
            twin, events, verb = state.clone(), [], name.split()[0]
            twin.apply(move, events)
            seen.update(preview.keys())
            if verb in ("worker", "neutral"):
                assert preview.pop("around") == twin.view(None)["around"]
            if verb in ("build", "worker", "neutral", "done", "draw"):
                assert preview == outcome_of(state, move)
            elif verb == "card":
                assert preview["builds"] == twin.previews()
            elif verb == "castle":
                assert preview["prices"] == twin.view(None)["prices"]
            elif verb == "sell":
                assert preview["gold"] == events[0]["gold"]
            elif verb == "banner":
                sheet = state.score_breakdown()[state.to_move]
                assert {"sales": sheet["sales"], **preview["worth"]} == sheet
            elif verb == "end-turn":
                assert preview["ends_game"] == (twin.to_move is None)
        state.apply(legal[rng.below(len(legal))])
    assert {"camps", "completed", "builds", "around", "prices", "gold", "worth"} <= set(seen)
