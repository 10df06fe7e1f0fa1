"""A game of Arkadia played by move names, so that a test reads like the rule.

The lot lies on g5 to j7. `HOUSE` lies against its top edge, with four open squares:

      f g h i j k
    3 . o o . . .
    4 o H H o . .
    5 . L L L L .
"""

import meeplehall

HOUSE = {"card": "house red", "squares": "g4 h4"}
COLOURS = ("red", "olive", "black", "silver")
# Leaves each colour's price at 3, 3, 2, 2, and a black and a silver piece in the pool.
FLOOR = [f"{COLOURS[n % 4]} {n + 1}" for n in range(10)]


class Table:
    def __init__(self, state):
        self.state = state
        self.events = []

    def play(self, *names):
        """Play moves, and return whether the last was a reveal."""
        for name in names:
            reveal = self.state.apply(self.state.parse_move(name), self.events)
        return reveal

    def offered(self, verb=""):
        names = map(self.state.move_name, self.state.legal_moves())
        return [name for name in names if name.startswith(verb)]

    def refusal(self, name):
        return self.state.why_illegal(self.state.parse_move(name))

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def seat(self, number=0):
        return self.state.view(number)["seats"][number]

    def seals(self, number=0):
        return {colour: count for colour, count in self.seat(number)["seals"].items() if count}

    def hand(self, number=0):
        return card_names(self.seat(number)["hand"])

    @property
    def view(self):
        return self.state.view(None)

    @property
    def prices(self):
        return tuple(self.view["prices"].values())


def card_names(cards):
    return [f"{card['building']} {card['colour']}" for card in cards]


def colours(red=0, olive=0, black=0, silver=0):
    return {"red": red, "olive": olive, "black": black, "silver": silver}


def arkadia(players=2, options=None, me=None, others=(), **setup):
    """Set up a game in which seat 0 holds `me`, and the next seats `others`."""
    setup["seats"] = [me or {}, *others]
    options = {"lot": "g5", **(options or {})}
    return Table(meeplehall.new_game("arkadia", players=players, seed=1, setup=setup, **options))


def owing_pieces(count, **keywords):
    """A game in which seat 0 has just completed one or two buildings."""
    houses = [HOUSE, {"card": "house olive", "squares": "j4 k4"}][:count]
    ring = ["f4", "g3", "h3", "j3", "k3", "l4", "k5"]
    game = arkadia(buildings=houses, workers=dict.fromkeys(ring, "neutral"), **keywords)
    game.play("worker i4", "done")
    return game
