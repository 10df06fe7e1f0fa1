"""A reader of `patches`, written from docs/http-api.md, with a library's JSON Patch."""

import json
import secrets

import jsonpatch

NO_CHOICES = {"legal": [], "proposal": [], "previews": {}, "can_undo": False}


class Mirror:
    def __init__(self, socket):
        self.socket, self.seat = socket, socket.first["seat"]
        self.table, self.position = socket.first["table"], socket.first["position"]
        self.kinds = []

    def hear(self):
        message = self.socket.next()
        self.kinds.append(message["type"])
        self.read(message)
        return message

    def read(self, message):
        if message["type"] == "sync":
            self.table, self.position = message["table"], message["position"]
        elif message["type"] == "updates":
            self.table, self.position = message["table"], message["updates"][-1]["position"]
        elif message["type"] == "patches":
            for step in message["steps"]:
                view = jsonpatch.apply_patch(self.position["view"], step["view"])
                choices = {name: step.get(name, empty) for name, empty in NO_CHOICES.items()}
                self.position = {"view": view, "to_move": view["to_move"], **choices}
            stamps = {"revision": step["revision"], "updated": step["at"], "now": step["at"]}
            self.table = jsonpatch.apply_patch(self.table, message["table"]) | stamps

    def reach(self, revision):
        while self.table["revision"] < revision:
            self.hear()

    def ask(self, kind, **fields):
        """Return the message that answers."""
        fields = {"id": secrets.token_hex(8), **fields}
        if kind != "preview":
            fields = {"seat": self.seat, "revision": self.table["revision"], **fields}
        self.socket.send(type=kind, **fields)
        while fields["id"] not in ((message := self.hear()).get("id"), message.get("taken")):
            pass
        return message

    def play(self, *moves, **fields):
        answer = self.ask("play", moves=moves, **fields)
        assert answer["type"] != "declined", answer
        return answer


def exactly(value):
    """Unlike `==`, this tells 1 from true."""
    return json.dumps(value, sort_keys=True)
