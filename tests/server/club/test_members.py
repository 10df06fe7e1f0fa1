from meeplehall.server.http.routes import club as club_routes
from meeplehall.server.settings import Limits
from tests.server.club.members import Player, operator
from tests.server.people import HERE, INVITED, Person, refusal
from tests.store.games import AWKWARD

CLOSED = (403, "members-only")


def names(asker, **query):
    return [player["name"] for player in asker.get("/players", **query)["players"]]


def test_the_list_of_players_is_searched_as_names_are_read_and_marks_namesakes(club):
    ann, *_ = (Player(club, name) for name in ("Ann", "Jo Bo", "bo", "Ｂｏ", "小美", AWKWARD))
    Person(club).get("/me")
    found = ann.get("/players", search=" BO")["players"]
    assert [(each["name"], each["namesake"]) for each in found] == [
        ("bo", True),
        ("Ｂｏ", True),
        ("Jo Bo", False),
    ]
    assert (names(ann, search="美"), len(names(ann))) == (["小美", AWKWARD], 6)
    page = ann.get("/players", search="bo", offset=1, limit=1)
    assert (page["players"], page["more"]) == (found[1:2], True)


def test_a_closed_club_is_for_those_with_its_password(club):
    olga, ann, bo = operator(club), Player(club, "Ann"), Player(club, "Bo")
    listed = bo.create(HERE, INVITED, listed=True)
    olga.do("PATCH", "/club", closed=True, password="sesame 12")

    for path in ("/lobby", "/players"):
        assert refusal(ann.send("GET", path)) == refusal(club.http.get(f"/api/v1{path}")) == CLOSED
    table = {"game": "arnak", "seats": [HERE, INVITED]}
    assert refusal(ann.send("POST", "/tables", table | {"listed": True})) == CLOSED
    assert refusal(ann.send("POST", "/tables", table | {"seats": [HERE, bo.guest]})) == CLOSED
    assert refusal(bo.send("PATCH", listed.table, {"title": "Buy now"})) == CLOSED
    bo.sit(ann.create(HERE, INVITED).id)
    for wrong in ({"password": "Sesame 12"}, {}):
        assert refusal(ann.send("POST", "/club/join", wrong)) == (403, "wrong-password")

    assert ann.post("/club/join", password=" sesame １２")["admitted"]
    assert not olga.do("PATCH", "/club", password=None)["has_password"]
    assert ann.ids("/lobby") == [listed.id]
    assert refusal(bo.send("POST", "/club/join", {"password": "sesame 12"}))[0] == 403
    assert (names(ann), names(olga)) == (["Ann"], ["Ann", "Bo", "Olga"])
    assert refusal(ann.send("POST", "/tables", table | {"seats": [HERE, bo.guest]}))[0] == 404
    assert not bo.do("PATCH", listed.table, listed=False)["listed"]
    assert olga.do("PATCH", "/club", closed=False)["closed"] is False
    assert bo.get("/club")["admitted"]


def test_an_invitation_link_works_until_it_expires_or_is_replaced_or_ended(club, monkeypatch):
    olga, ann, bo = operator(club), Player(club, "Ann"), Player(club, "Bo")
    olga.do("PATCH", "/club", closed=True)
    replaced, link = olga.post("/club/link"), olga.post("/club/link")
    assert link["url"] == f"{club.url}/club#invitation={link['code']}"
    assert ann.post("/club/join", code=link["code"])["admitted"]
    assert Person(club).post("/club/join", code=link["code"])["admitted"]

    def tried(link):
        return refusal(bo.send("POST", "/club/join", {"code": link["code"]}))

    assert tried(replaced) == (404, "bad-club-link")
    assert olga.do("DELETE", "/club/link")["link_expires"] is None
    assert tried(link) == (404, "bad-club-link")
    monkeypatch.setattr(club_routes, "LINK_SECONDS", -1)
    assert tried(olga.post("/club/link")) == (404, "bad-club-link")
    assert (ann.get("/club")["admitted"], bo.get("/club")["admitted"]) == (True, False)


def test_only_the_operator_runs_the_club(club):
    olga, ann = operator(club), Player(club, "Ann")
    member = f"/players/{ann.id}/member"
    olga.do("PATCH", "/club", closed=True)
    olga.do("PUT", member)
    assert ann.get("/club")["admitted"]
    requests = [("PATCH", "/club"), ("POST", "/club/link"), ("DELETE", "/club/link")]
    for method, path in [*requests, ("PUT", member), ("DELETE", member)]:
        assert refusal(ann.send(method, path, {})) == (403, "not-operator")
    olga.do("DELETE", member)
    assert refusal(ann.send("GET", "/lobby")) == CLOSED
    assert refusal(olga.send("PUT", "/players/nobody/member")) == (404, "no-such-player")


def test_wrong_guesses_are_limited_and_right_ones_are_not(start):
    server = start(limits=Limits(wrong_passwords_per_minute=1))
    operator(server).do("PATCH", "/club", password="sesame")
    guesses = ("sesame", "barley", "sesame")
    replies = [Person(server).send("POST", "/club/join", {"password": each}) for each in guesses]
    assert [reply.status_code for reply in replies] == [200, 403, 429]
