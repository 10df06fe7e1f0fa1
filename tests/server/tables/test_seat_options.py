from tests.server.people import BOT, HERE, INVITED, Chair, Person, refusal, taken


def leaders(chair):
    return [player["board"] for player in chair.look()["position"]["view"]["players"]]


def choose(chair, leader, seat=None):
    path = f"{chair.table}/seats/{chair.seat if seat is None else seat}/options"
    return chair.person.send("PUT", path, {"options": {"leaders": leader}})


def test_a_leader_follows_its_player_to_another_seat_and_into_a_rematch(server):
    ann = Person(server).create(
        HERE, HERE | {"name": "Bo"}, first=1, options={"leaders": ["mystic", "captain"]}
    )
    assert leaders(ann) == ["captain", "mystic"]
    for _ in range(6):
        names = [seat["name"] for seat in ann.look()["table"]["seats"]]
        assert leaders(ann)[names.index("Bo")] == "captain"
        ann.person.post(f"{ann.path}/resign")
        ann = Chair(ann.person, ann.person.post(f"{ann.table}/rematch")["id"], 0)


def test_guests_pick_their_leaders_and_the_game_is_that_of_the_same_seed_with_them(server):
    seats = HERE, INVITED, INVITED
    ann = Person(server).create(*seats, seed="5", options={"leaders": "random"})
    bo = Person(server).sit(ann.id)
    for leader in ("captain", "mystic", "mystic"):
        table = taken(choose(bo, leader))
    assert (table["options"]["leaders"], table["revision"]) == (["random", "mystic", "random"], 3)

    cy = Person(server)
    repeated = cy.send("POST", f"{ann.table}/sit", {"name": "Cy", "options": {"leaders": "mystic"}})
    assert repeated.json()["values"]["code"] == "repeated"
    cy.post(f"{ann.table}/sit", name="Cy", options={"leaders": "explorer"})
    assert leaders(ann)[1:] == ["mystic", "explorer"]

    options = {"leaders": ["random", "mystic", "explorer"]}
    direct = Person(server).create(HERE, HERE, HERE, seed="5", options=options)
    for chair in (ann, direct):
        chair.play("pass", "end-turn")
    assert ann.look()["position"] == direct.look()["position"]
    assert ann.look()["log"][0]["events"] == direct.look()["log"][0]["events"]
    # A replay reads each state back from the database.
    first, second = (each.person.get(f"{each.table}/replay/1") for each in (ann, direct))
    assert first["view"] == second["view"]


def test_nobody_picks_for_another_person_or_once_the_deal_has_been_seen(server):
    ann = Person(server).create(HERE, INVITED, INVITED, BOT, options={"leaders": "random"})
    bo = Person(server).sit(ann.id)
    assert refusal(choose(ann, "mystic", seat=1)) == (403, "not-your-seat")
    assert refusal(choose(bo, "mystic", seat=3)) == (403, "not-host")
    assert "captain, falconer" in choose(bo, "pirate").json()["message"]
    taken(choose(ann, "baroness", seat=3))
    Person(server).sit(ann.id, "Cy")
    assert leaders(ann)[3] == "baroness"
    assert refusal(choose(bo, "mystic")) == (409, "already-dealt")
    ann.person.post(f"{ann.table}/seats/2/leave")
    assert refusal(choose(bo, "mystic")) == (409, "already-dealt")


def test_a_table_without_leaders_gets_none_from_a_guest(server):
    ann = Person(server).create(HERE, INVITED, INVITED)
    assert refusal(choose(ann, "mystic"))[1] == "bad-option"
