"""A club's season, played over HTTP, with a notebook of its own to check the standings by."""

import math
from collections import Counter
from itertools import cycle, permutations
from random import Random

from tests.server.club.members import Player
from tests.server.people import INVITED, Chair
from tests.server.servers import eventually

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "林小美", "陳大文", "=Ivy", "Ann"]
GAMES = 30
LIVE = {"kind": "live", "bank": 3600, "increment": 30}
SLOW = {"kind": "slow", "per_turn": 2 * 24 * 60 * 60}
TIGHT = {"kind": "live", "bank": 5, "increment": 3600, "at_deadline": "bot"}
LATE, RESTARTED, ABANDONED, FRIENDLY, RESIGNED = 4, 15, 7, 11, (2, 19, 24)
ARKADIA = (2, 15, 19)


class Season:
    """Each player keeps to one of the servers. `restart` kills the first and starts it again."""

    def __init__(self, servers, restart):
        self.players = [Player(server, name) for name, server in zip(NAMES, cycle(servers))]
        self.notebook = {"arnak": [], "arkadia": []}
        self.log_kinds = Counter()
        self._restart, self._random = restart, Random(18)

    def play(self):
        for number in range(GAMES):
            game = "arkadia" if number in ARKADIA else "arnak"
            chairs = self._gather(number, game)
            resigned = None
            if number == LATE:
                self._miss_the_deadline(chairs)
            self._move(chairs, 4)
            if number == RESTARTED:
                self._restart()
            if number == ABANDONED:
                chairs[0].person.post(f"{chairs[0].table}/abandon")
            if number in RESIGNED:
                resigned = chairs[1]
                resigned.person.post(f"{resigned.path}/resign")
            seen = self._move(chairs, 10_000)
            self.log_kinds.update(entry["kind"] for entry in chairs[0].look()["log"])
            if number not in (ABANDONED, FRIENDLY):
                self.notebook[game].append(_written_down(chairs, seen, resigned))
                # So that the servers' figures are built up game by game.
                for player in self.players[:2]:
                    player.get("/standings", game=game)

    def _gather(self, number, game):
        """The host keeps one seat for a friend, and the rest come from the lobby."""
        size = 2 if number == LATE or game == "arkadia" else 2 + number % 3
        host, friend, *others = self._random.sample(self.players, size)
        seats = [{"kind": "here", "name": host.name}, friend.guest, *[INVITED] * len(others)]
        clock = TIGHT if number == LATE else (LIVE, SLOW)[number % 2]
        table = {"title": f"Game {number}", "listed": True, "clock": clock}
        chairs = [host.create(*seats, game=game, rated=number != FRIENDLY, **table)]
        chairs.append(friend.sit(*friend.ids("/invitations"), friend.name))
        return chairs + [x.sit(*x.ids("/lobby", status="waiting"), x.name) for x in others]

    def _miss_the_deadline(self, chairs):
        late, other = chairs
        eventually(lambda: other.look()["table"]["to_move"] == 1)
        other.play("pass", "end-turn")
        late.person.do("DELETE", f"{late.path}/bot")

    def _move(self, chairs, most):
        """Play at most that many turns, and return the table as it was last seen."""
        watcher = Chair(chairs[0].person, chairs[0].id)
        chair = chairs[0]
        for _ in range(most):
            seen = chair.look(recent=0)
            table = seen["table"]
            if table["status"] != "playing":
                break
            if table["seats"][table["to_move"]]["bot"]:
                watcher.look(since=seen["revision"], wait=50)
            elif table["to_move"] != chair.seat:
                chair = chairs[table["to_move"]]
            else:
                update = seen
                while legal := update["position"]["legal"]:
                    update = chair.play(self._choose(legal), revision=update["revision"])
                chair = chairs[update["position"]["to_move"] or 0]
        return seen

    def _choose(self, legal):
        if "end-turn" in legal:
            return "end-turn"
        hasty = "pass" in legal and self._random.random() < 0.8
        return "pass" if hasty else self._random.choice(legal)


def _written_down(chairs, seen, resigned):
    """`(player, place, score)` for each seat, from the board and not from the server's result."""
    view = seen["position"]["view"]
    if view["to_move"] is not None:
        return [(chair.person.id, 2 if chair is resigned else 1, None) for chair in chairs]
    scores = [sum(column.values()) for column in view["sheet"]]
    merit = [(x is not resigned, x.seat in view["winners"], scores[x.seat]) for x in chairs]
    places = [1 + sum(other > own for other in merit) for own in merit]
    return [
        (chair.person.id, place, None if chair is resigned else score)
        for chair, place, score in zip(chairs, places, scores, strict=True)
    ]


def ratings(games):
    """Weng and Lin's update for the Plackett-Luce model, written without openskill."""
    skill = {}
    for game in games:
        before = [skill.get(player, (25, (25 / 3) ** 2)) for player, _, _ in game]
        before = [(mu, variance + (25 / 300) ** 2) for mu, variance in before]
        c = math.sqrt(sum(variance + (25 / 6) ** 2 for _, variance in before))
        places = [place for _, place, _ in game]
        weights = [math.exp(mu / c) for mu, _ in before]
        for i, (mu, variance) in enumerate(before):
            omega = delta = 0
            for q, place in enumerate(places):
                if place <= places[i]:
                    left = sum(w for w, p in zip(weights, places, strict=True) if p >= place)
                    chance = weights[i] / left
                    omega += ((q == i) - chance) / places.count(place)
                    delta += chance * (1 - chance) / places.count(place)
            shrink = 1 - delta * variance / c**2 * math.sqrt(variance) / c
            skill[game[i][0]] = mu + omega * variance / c, variance * shrink
    return {player: mu - 3 * math.sqrt(variance) for player, (mu, variance) in skill.items()}


def meetings(games):
    """`[player, rival][0, 1 or 2]` counts ahead, level and behind."""
    found = {}
    for game in games:
        for (one, own, _), (other, theirs, _) in permutations(game, 2):
            found.setdefault((one, other), [0, 0, 0])[1 + (own > theirs) - (own < theirs)] += 1
    return found
