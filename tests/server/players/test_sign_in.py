from sqlalchemy import select

from meeplehall.server.settings import Limits
from meeplehall.store.db import schema
from tests.server.people import HERE, Person, refusal
from tests.server.players.steps import code_of, id_of, tables_of

PASSWORD = "correct horse 1"


def choose(person, name, password=PASSWORD):
    return person.send("PUT", "/me/sign-in", {"name": name, "password": password})


def enter(server, name, password=PASSWORD, **more):
    return server.http.post("/api/v1/sign-in", json={"name": name, "password": password}, **more)


def test_a_name_and_password_get_in_from_anywhere_until_they_are_removed(server):
    ann, cafe = Person(server).create(HERE), Person(server)
    assert choose(ann.person, "Ann 林\x00").status_code == 204

    cafe.post("/me/join", **enter(server, " ＡＮＮ  林\x00", "correct horse １").json())
    assert tables_of(cafe) == {ann.id} and cafe.get("/me/devices")["sign_in"] == "Ann 林\x00"
    assert refusal(choose(Person(server), "ann 林\x00")) == (409, "sign-in-taken")
    assert refusal(choose(cafe, "Ann", "short")) == (422, "bad-request")
    with server.runtime.database.read() as connection:
        stored = connection.scalars(select(schema.sign_ins.c.password_hash)).all()
    assert stored and all(each.startswith("$argon2id$") for each in stored)

    unused = enter(server, "Ann 林\x00").json()
    cafe.send("DELETE", "/me/sign-in")
    assert refusal(enter(server, "Ann 林\x00")) == (403, "wrong-sign-in")
    assert refusal(Person(server).send("POST", "/me/join", unused)) == (404, "bad-code")


def test_a_merge_keeps_the_only_sign_in(server):
    with_password, without = Person(server), Person(server)
    choose(with_password, "Merged")
    with_password.post("/me/join", code=code_of(without))

    assert Person(server).post("/me/join", **enter(server, "Merged").json())["id"] == id_of(without)


def test_guesses_are_limited_for_a_name_and_for_an_address(start):
    server = start(limits=Limits(wrong_passwords_per_minute=2, wrong_sign_ins_per_hour=2))
    choose(Person(server), "Ann")

    def from_address(number, name, password="a wrong guess"):
        return enter(server, name, password, headers={"X-Forwarded-For": f"192.0.2.{number}"})

    assert all(from_address(1, "Ann", PASSWORD).is_success for _ in range(3))
    by_name = [refusal(from_address(n, name))[1] for n, name in enumerate(["Ann", "ANN", "ann"])]
    by_address = [refusal(from_address(9, name))[1] for name in ("Bo", "Cy", "Di")]

    assert by_name == by_address == ["wrong-sign-in", "wrong-sign-in", "too-many-guesses"]
    assert refusal(from_address(5, "Ann", PASSWORD)) == (429, "too-many-guesses")
