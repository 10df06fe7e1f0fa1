"""Layouts are kept with a player, and the operator can make one the default."""

from meeplehall import catalogue
from meeplehall.store.players.option_files import MAX_FILES
from tests.server.people import Person, refusal, taken
from tests.server.players.steps import code_of
from tests.server.servers import OPERATOR_KEY

LAYOUT = "/games/arkadia/options/layout"
FILES = LAYOUT + "/files"
TEXT = catalogue("arkadia")["layout_text"].replace("farm", "农场")


def names(person):
    return [file["name"] for file in person.get(FILES)["own"]]


def test_a_file_is_kept_changed_and_deleted_by_its_player_alone(server):
    ann, bo = Person(server), Person(server)
    bo.get("/me")
    kept = ann.post(FILES, name="我的盒子", text=TEXT)
    address, changed = f"{FILES}/{kept['id']}", {"name": "Box", "text": TEXT}
    assert (ann.get(FILES)["own"], names(bo)) == ([kept], [])
    assert refusal(bo.send("PUT", address, changed)) == (404, "no-such-file")
    bo.send("DELETE", address)
    taken(ann.send("PUT", address, changed))
    assert [(f["name"], f["text"]) for f in ann.get("/me/data")["option_files"]] == [("Box", TEXT)]
    ann.send("DELETE", address)
    assert names(ann) == []


def test_a_faulty_file_another_option_and_one_too_many_are_refused(server):
    ann = Person(server)
    faulty = ann.send("POST", FILES, {"name": "a", "text": "[map]"})
    assert faulty.json()["values"]["code"] == "missing-section"
    assert refusal(ann.send("GET", "/games/arkadia/options/lot/files")) == (404, "not-found")
    for number in range(MAX_FILES):
        ann.post(FILES, name=str(number), text=TEXT)
    assert refusal(ann.send("POST", FILES, {"name": "a", "text": TEXT})) == (409, "too-many-files")


def test_a_merge_keeps_the_files_of_both(server):
    laptop, phone = Person(server), Person(server)
    laptop.post(FILES, name="first", text=TEXT)
    phone.post(FILES, name="second", text=TEXT)
    phone.post("/me/join", code=code_of(laptop))
    assert names(phone) == names(laptop) == ["second", "first"]


def test_only_the_operator_sets_the_default_which_everyone_is_offered(server):
    ann, operator = Person(server), Person(server, OPERATOR_KEY)
    default, club = LAYOUT + "/default", {"name": "Club", "text": TEXT}
    assert refusal(ann.send("PUT", default, club)) == (403, "not-operator")
    for body in ({**club, "name": "Old"}, club):
        assert operator.send("PUT", default, body).status_code == 204
    assert refusal(ann.send("DELETE", default)) == (403, "not-operator")
    assert club.items() <= ann.get(FILES)["default"].items()
    operator.send("DELETE", default)
    assert ann.get(FILES) == {"own": [], "default": None}
