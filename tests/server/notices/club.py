"""A server with every way of sending, and the steps that the tests of notices share."""

from contextlib import contextmanager

from sqlalchemy import select

from meeplehall.server.notices.settings import NoticeSettings
from meeplehall.store.db import schema
from tests.server.notices.stand_ins import PushService, Webhook, mail_server
from tests.server.people import HERE, INVITED, Person, taken
from tests.server.servers import eventually

SITE = "https://club.example.org"
NO_DELAYS = {"push_delay": 0, "mail_delay": 0, "channel_delay": 0}
# Each seat can take two turns, by digging with a card.
SETUP = {"to_move": 0, "players": [{"hand": ["fear", "fear", "funding-car"]}] * 2}
CAMPS = ["camp-coins", "camp-compasses", "camp-tablets", "camp-arrowhead"]


class Club:
    def __init__(self, start, push, mail, channel):
        self._start, self.push, self.mail, self.channel = start, push, mail, channel

    def start(self, *database, **changes):
        ways = {"mail": self.mail.url, "channel": self.channel.url}
        notices = NoticeSettings(**ways | {"push_hosts": (self.push.origin,)} | NO_DELAYS | changes)
        self.server = self._start(*database, public_url=SITE, notices=notices)
        self.database = self.server.runtime.database
        return self.server

    def by_push(self, person, language="en", service=None):
        subscription = (service or self.push).subscribe(person.get("/me/notices")["push"]["key"])
        taken(person.send("PUT", "/me/notices/push", subscription.json | {"language": language}))
        return subscription

    def by_mail(self, person, address="bo@example.org", language="en"):
        taken(person.send("PUT", "/me/notices/mail", {"address": address, "language": language}))
        assert self.follow("confirm", self.mail.token("confirm")).status_code == 204
        self.mail.mails.clear()

    def by_channel(self, person):
        taken(person.send("PUT", "/me/notices/channel", {}))

    def follow(self, action, token, **request):
        return self.server.http.post(f"/api/v1/mail/{action}", params={"token": token}, **request)

    def table(self, first=HERE, second="Bo", **more):
        """Ann and Bo, with Ann to move."""
        ann = Person(self.server).create(first, INVITED, setup=SETUP, **more)
        return ann, Person(self.server).sit(ann.id, second)

    def queued(self):
        with self.database.read() as connection:
            return connection.execute(select(schema.notices)).all()

    def all_sent(self):
        eventually(lambda: not self.queued())


@contextmanager
def club_with_stand_ins(start):
    with PushService() as push, mail_server() as mail, Webhook() as channel:
        yield Club(start, push, mail, channel)


def take_turn(chair, number=0):
    chair.play(f"dig {CAMPS[2 * number + chair.seat]} 1", "spend fear", "end-turn")
