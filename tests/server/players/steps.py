"""What the tests of players do again and again."""

from tests.server.people import Person


def code_of(person):
    return person.post("/me/links")["code"]


def other_device(person, server=None):
    device = Person(server or person.server)
    device.post("/me/join", code=code_of(person))
    return device


def id_of(person):
    return person.get("/me")["id"]


def tables_of(person):
    return {table["id"] for table in person.get("/tables")["tables"]}


def sign_out(person, device):
    (own,) = [each for each in device.get("/me/devices")["devices"] if each["current"]]
    assert person.send("DELETE", f"/me/devices/{own['id']}").status_code == 204


def players_in(chair):
    """Whose results the seats are."""
    live, _ = chair.person.server.runtime.service.tables.open(chair.id)
    return [seat.player for seat in live.table.seats]
