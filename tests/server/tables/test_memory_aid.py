import meeplehall
from tests.server.people import BOT, HERE, INVITED, Person, refusal, two_people


def ask(chair, seat=None):
    return chair.person.send("GET", f"{chair.table}/seats/{seat or chair.seat}/memory-aid")


def test_against_bots_it_is_on_for_your_own_seat_and_leaves_no_mark(server):
    ann = Person(server).create(HERE, BOT, game="arkadia", seed="5", hints=False)
    before = ann.look()
    assert before["table"]["memory_aid"]
    expected = meeplehall.memory_aid(meeplehall.new_game("arkadia", seed=5), 0)
    assert ask(ann).json() == {"revision": before["revision"], "aid": expected}
    assert ann.look()["revision"] == before["revision"]
    assert refusal(ask(ann, 1)) == (403, "not-your-seat")
    assert refusal(Person(server).send("GET", f"{ann.path}/memory-aid")) == (403, "not-your-seat")


def test_between_people_the_host_decides_and_a_rematch_keeps_it(server):
    ann, bo = two_people(server, hints=True)
    assert not bo.look()["table"]["memory_aid"]
    assert refusal(ask(ann)) == refusal(ask(bo)) == (403, "memory-aid-off")

    ann = Person(server).create(HERE, INVITED, memory_aid=True)
    assert refusal(ask(ann)) == (409, "not-started")
    bo = Person(server).sit(ann.id)
    assert ask(ann).is_success and ask(bo).is_success
    assert [table["memory_aid"] for table in bo.person.get("/me/data")["tables"]] == [True]
    bo.person.post(f"{bo.path}/resign")
    assert ask(ann).is_success
    assert ann.person.post(f"{ann.table}/rematch")["memory_aid"]
