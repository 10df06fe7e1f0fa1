"""Numbered games for the suite to play: the same number is always the same game."""

from importlib import import_module
from random import Random

import meeplehall

STYLES = ("random", "eager", "rich")
MOST_DECISIONS = 5_000


# An expansion has a profile of its own, so that its game's numbered deals stay as they are.
PROFILES = {game: f"tests.games.{game}.profile" for game in meeplehall.GAME_NAMES}
PROFILES["arnak-leaders"] = "tests.games.arnak.content.leaders.profile"


def profile_of(name):
    return import_module(PROFILES[name]).PROFILE


def random_move(state, rng):
    return rng.choice(state.legal_moves())


class Deal:
    """`rich` games are played by eager players from a rich setup."""

    def __init__(self, profile, style, number):
        self.rng = Random(f"{profile.game}/{style}/{number}")
        self.game = profile.game
        self.label = f"{profile.game}, {style} game {number}"
        self.player = random_move if style == "random" else profile.eager
        # Long enough that its digits cannot turn up in a view by chance.
        self.seed = self.rng.getrandbits(64) | 1 << 63
        self.keywords = dict(profile.variants[number % len(profile.variants)])
        if style == "rich":
            self.keywords["setup"] = profile.rich_setup(self.rng, dict(self.keywords))

    def start(self, engine=meeplehall):
        return engine.new_game(self.game, seed=self.seed, **self.keywords)

    def positions(self):
        """Every state of the game, the last included."""
        state = self.start()
        yield state.clone()
        while state.to_move is not None:
            state.apply(self.player(state, self.rng))
            yield state.clone()


def play_out(state, rng, player=random_move):
    for _ in range(MOST_DECISIONS):
        if state.to_move is None:
            return state
        assert state.legal_moves(), "dead end: no legal move in an unfinished game"
        state.apply(player(state, rng))
    raise AssertionError("the game does not end")
