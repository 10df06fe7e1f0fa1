"""A set-up game that is played and read by name, through the public contract alone."""

import json
from collections import Counter
from dataclasses import astuple, dataclass, fields
from types import SimpleNamespace

import meeplehall
from meeplehall.games import get_game

BOX = meeplehall.catalogue("arnak")
PLACES = [f"{row}-{letter}" for row in ("lower", "upper", "summit") for letter in "abcd"]
CAMPS = ["camp-coins", "camp-compasses", "camp-tablets", "camp-arrowhead", "camp-jewel"]


@dataclass(frozen=True)
class Resources:
    coins: int = 0
    compasses: int = 0
    tablets: int = 0
    arrowheads: int = 0
    jewels: int = 0

    def __add__(self, other):
        return Resources(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __sub__(self, other):
        return Resources(*(a - b for a, b in zip(astuple(self), astuple(other), strict=True)))


RESOURCES = [field.name for field in fields(Resources)]
RICH = Resources(9, 9, 9, 9, 9)
NOTHING = Resources()


def amount(text):
    """`2 coins, 1 jewel`, or `-1 compass`."""
    counts = Counter()
    for part in filter(None, text.split(", ")):
        count, name = part.split()
        counts[next(plural for plural in RESOURCES if plural.startswith(name))] += int(count)
    return Resources(**counts)


def gold(name, ready=True):
    return {"name": name, "gold": True, "ready": ready}


def silver(name, ready=True):
    return {"name": name, "gold": False, "ready": ready}


_OPTIONS = [option.name for option in get_game("arnak").options]
_BOARD = "hand deck play_area assistants guardians idols filled_slots glass notebook temple_tiles"
_BOARD += " fear_tiles lasting spaces slots pieces"


def arnak(players=2, seed=1, has=None, others=(), guardian_stack=None, sites=None, **given):
    """Seat 0's holdings, the rest of a `setup`, and options, all as keywords.

    Unless they are named, seat 0 has no cards, every idol gives a coin, and the track has no
    bonus tiles. `has` is seat 0's resources, and `others` are the next seats' holdings.
    """
    options = {key: given.pop(key) for key in _OPTIONS if key in given}
    me = {"hand": []} | {key: given.pop(key) for key in _BOARD.split() if key in given}
    if has is not None:
        me["resources"] = vars(amount(has) if isinstance(has, str) else has)
    box = meeplehall.new_game("arnak", players, seed, **options).catalogue() if options else BOX
    track = box["sides"][options.get("side", "bird")]["track"]
    bare_track = {space: [] for space in track if space not in ("start", "temple")}
    setup = given | {
        "players": [me, *others],
        "guardians": guardian_stack,
        "sites": {place: {"idol": "coin"} for place in PLACES} | (sites or {}),
        "bonus_tiles": bare_track | given.get("bonus_tiles", {}),
    }
    if players == 1:
        setup.setdefault("to_move", 0)
    return Game(meeplehall.new_game("arnak", players, seed, setup, **options))


def dealt(players=2, seed=1, **options):
    """A game with no `setup`."""
    return Game(meeplehall.new_game("arnak", players, seed, **options))


class Game:
    def __init__(self, state):
        self.state = state
        self.events = []
        self.revealed = False
        self._resources_at_start = self.me.resources

    def play(self, *names):
        """Each move is played in a saved and reloaded state, so every test resumes mid-effect."""
        for name in names:
            self.state = meeplehall.from_json(self.state.to_json())
            self.revealed = self.state.apply(self.state.parse_move(name), self.events)
        return self

    def finish_round(self):
        """Everyone passes and keeps their hand."""
        started = self.view["round"]
        while self.state.to_move is not None and self.view["round"] == started:
            self.play(next(m for m in ("end-turn", "pass", "keep-rest") if m in self.moves))
        return self

    def skip_to_my_turn(self):
        self.play("end-turn")
        while self.state.to_move != 0:
            self.play("pass", "end-turn")
        return self

    @property
    def moves(self):
        return {self.state.move_name(move) for move in self.state.legal_moves()}

    def options(self, verb):
        """What follows the verb in each legal move that starts with it."""
        return {move[len(verb) + 1 :] for move in self.moves if move.startswith(f"{verb} ")}

    def why(self, name):
        return self.state.why_illegal(self.state.parse_move(name))

    def refuses(self, name):
        return self.why(name)["code"]

    @property
    def proposal(self):
        return [self.state.move_name(move) for move in self.state.proposal()]

    @property
    def view(self):
        return self.state.view(None)

    @property
    def saved(self):
        return json.loads(self.state.to_json())

    @property
    def pending(self):
        return self.view["pending"]["do"]

    @property
    def is_resolved(self):
        """Whether the main action is over, with nothing left of it to decide."""
        return self.pending == "end-turn"

    def seat(self, seat):
        view = self.state.view(seat)
        board = view["players"][seat] | view["private"][seat]
        board["resources"] = Resources(**board["resources"])
        board["deck"] = [entry[0] for entry in self.saved["players"][seat]["deck"]]
        board["spaces"] = self.saved["players"][seat]["spaces"]
        board["sheet"] = view["sheet"][seat]
        return SimpleNamespace(**board)

    @property
    def me(self):
        return self.seat(0)

    @property
    def gained(self):
        return self.me.resources - self._resources_at_start

    @property
    def rival(self):
        return SimpleNamespace(**self.view["rival"], spaces=self.saved["rival"]["spaces"])

    def site(self, name):
        return SimpleNamespace(**self.view["sites"][name])

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]
