"""Putting real players, codes and addresses into generated requests."""

import secrets

from tests.server.fuzzing.aiming import Aim
from tests.server.people import HERE, Person
from tests.server.servers import OPERATOR_KEY

PASSWORD = "a long password"


class AimAtPlayers(Aim):
    """`club` is the server with its stand-ins for push, mail and a channel.

    A request is to be sent as `person`, whom aiming may replace.
    """

    def __init__(self, club, person, random, sound):
        super().__init__(person, random, sound)
        self.club = club

    def at(self, case):
        super().at(case)
        body = case.body if isinstance(case.body, dict) else {}
        route = case.path.removeprefix("/api/v1")
        for fields in (case.path_parameters or {}, body, case.query or {}):
            if "player" in fields:
                fields["player"] = self._nearly(self._stranger().get("/me")["id"])
        if route.startswith(("/me/notices/", "/mail/")):
            self._notices(route, case, body)
        elif route == "/adopt":
            body["key"] = self._nearly(self._stranger().create(HERE).person.key)
        elif route.startswith("/me/join"):
            body["code"] = self._nearly(self._stranger().post("/me/links")["code"])
            self.person = Person(self.club.server)
        elif route.startswith("/me/devices/"):
            case.path_parameters["device_id"] = self._nearly(self._second_device())
        elif route == "/sign-in":
            given = {"name": secrets.token_hex(6), "password": PASSWORD}
            self._stranger().send("PUT", "/me/sign-in", given)
            case.body = self._nearly(given)
        elif route == "/club/join":
            link = Person(self.club.server, OPERATOR_KEY).post("/club/link")
            body["code"] = self._nearly(link["code"])

    def _stranger(self):
        stranger = Person(self.club.server)
        stranger.send("PATCH", "/me", {"name": "Bo"})
        return stranger

    def _second_device(self):
        device = Person(self.club.server)
        device.post("/me/join", code=self.person.post("/me/links")["code"])
        return next(each["id"] for each in device.get("/me/devices")["devices"] if each["current"])

    def _notices(self, route, case, body):
        address = f"{secrets.token_hex(4)}@example.org"
        if route.startswith("/mail/"):
            self._stranger().send("PUT", "/me/notices/mail", {"address": address})
            case.query["token"] = self._nearly(self.club.mail.token("confirm"))
        elif route.endswith("/test"):
            self.club.by_push(self.person)
            if self.sound:
                case.path_parameters["way"] = "push"
        elif "address" in body and (self.sound or self.random.random() < 0.5):
            body["address"] = self._nearly(address)
        elif "endpoint" in body:
            key = self.person.get("/me/notices")["push"]["key"]
            body |= self.club.push.subscribe(key).json
            body["keys"] = self._nearly(body["keys"])
