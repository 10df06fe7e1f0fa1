"""The position editor's two routes."""

from tests.server.people import Person, refusal

SOURCE = {"kind": "setup", "game": "arnak", "players": 2, "seed": "1"}
HAND = {"players": [{"hand": ["funding-car", "fear"], "resources": {}}]}


def test_a_setup_is_shown_or_its_fault_is_placed(server):
    ann = Person(server)
    view = ann.post("/editor/view", **SOURCE, setup=HAND)["view"]
    assert [len(each["hand"]) for each in view["private"]] == [2, 5]
    refused = ann.send(
        "POST", "/editor/view", SOURCE | {"setup": {"players": [{"notebook": "1a"}]}}
    )
    assert refused.json()["values"] == {"code": "notebook-ahead", "at": "players[0].notebook"}


def test_the_middle_of_a_turn_goes_back_to_before_its_action(server):
    ann, source = Person(server), SOURCE | {"setup": HAND}
    for moves, exact in ([], True), (["dig camp-tablets 1"], False):
        found = ann.post("/editor/setup", source=source, moves=["play funding-car", *moves])
        player = found["setup"]["players"][0]
        assert (found["exact"], player["resources"]["coins"], player["spaces"]) == (exact, 1, [])


def test_a_game_with_other_people_gives_no_setup_while_it_is_played(server):
    ann, bo = Person(server), Person(server)
    table = ann.create({"kind": "here"}, {"kind": "invited"}).id
    bo.sit(table)
    source = {"kind": "replay", "table": table, "step": 0}
    assert refusal(ann.send("POST", "/editor/setup", {"source": source}))[0] == 403
