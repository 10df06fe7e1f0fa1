"""The suite is only worth its time if it fails on a faulty game. Each class here is one."""

import json
from dataclasses import replace
from zlib import crc32

import pytest

import meeplehall
from tests.conformance.audit import Audit
from tests.conformance.deals import Deal


class Sound:
    """Stands in for a state, since plain Python cannot subclass a compiled one."""

    profile = None

    def __init__(self, real):
        self.real = real

    def __getattr__(self, name):
        return getattr(self.real, name)

    @classmethod
    def new_game(cls, game, **keywords):
        return cls(meeplehall.new_game(game, **keywords))

    @classmethod
    def from_json(cls, text):
        return cls(meeplehall.from_json(text))

    def clone(self):
        return type(self)(self.real.clone())

    def resample(self, seat, seed):
        return type(self)(self.real.resample(seat, seed))

    def hidden(self):
        return json.dumps(self.profile.piles(self.real))


class ViewShowsThePiles(Sound):
    caught_as = "a view shows a secret"

    def view(self, seat):
        return self.real.view(seat) | {"piles": self.hidden()}


class SpectatorSeesAHand(Sound):
    caught_as = "a spectator sees a secret"

    def view(self, seat):
        return self.real.view(1 if seat is None else seat)


class ObservationShowsThePiles(Sound):
    caught_as = "an observation shows a secret"

    def observation(self, seat):
        return [*self.real.observation(seat), *self.hidden().encode()[:40].ljust(40)]


class PreviewShowsThePiles(Sound):
    caught_as = "a preview shows a secret"

    def previews(self):
        return {"end-turn": self.hidden()}


class PrivateEventsArePublic(Sound):
    caught_as = r"an event shows seat \d a secret"

    def apply(self, move, events=None):
        revealed = self.real.apply(move, events)
        for event in events or ():
            event.pop("only", None)
        return revealed


class NothingIsAReveal(Sound):
    caught_as = "is no reveal"

    def apply(self, move, events=None):
        return self.real.apply(move, events) and False


class EverythingIsAReveal(Sound):
    caught_as = "a quiet move counts as a reveal"

    def apply(self, move, events=None):
        return self.real.apply(move, events) or True


class ResampleDealsNothing(Sound):
    caught_as = "holds the seed|never deals these afresh"

    def resample(self, seat, seed):
        return self.clone()


class ResampleUsesTheSecrets(Sound):
    caught_as = "equal knowledge and seed resample differently"

    def resample(self, seat, seed):
        return super().resample(seat, seed + crc32(self.hidden().encode()))


class ResampleRedealsTheOwnHand(Sound):
    caught_as = "resample changed"

    def resample(self, seat, seed):
        return super().resample((seat + 1) % self.players, seed)


class CloneIsTheOriginal(Sound):
    caught_as = "a clone shares something"

    def clone(self):
        return self


class LoadingShuffles(Sound):
    caught_as = "loading changed the state"

    @classmethod
    def from_json(cls, text):
        return cls(meeplehall.from_json(text).resample(0, 1))


class RefusalComesTooLate(Sound):
    caught_as = "an illegal move changed the state"

    def apply(self, move, events=None):
        try:
            return self.real.apply(move, events)
        except meeplehall.IllegalMove:
            self.real = self.real.resample(self.to_move, move)
            raise


class IllegalMovesAreIgnored(Sound):
    caught_as = "was accepted"

    def apply(self, move, events=None):
        return move in self.legal_moves() and self.real.apply(move, events)


class DeadEnd(Sound):
    caught_as = "dead end"

    def legal_moves(self):
        return self.real.legal_moves() if self.turn < 4 else []


class Endless(Sound):
    caught_as = "does not end"

    def apply(self, move, events=None):
        return (self.turn >= 4 and move in self.legal_moves()) or self.real.apply(move, events)


def audit(profile, kind, **hooks):
    def unwrapping(hook):
        return lambda state, *more: hook(state.real, *more)

    engine = type(kind.__name__, (kind,), {"profile": profile})
    for name in "eager", "pieces", "secrets", "piles":
        hooks[name] = unwrapping(hooks.get(name, getattr(profile, name)))
    profile = replace(profile, variants=[{"players": 2}], **hooks)
    checker = Audit(profile, engine=engine)
    checker.play(Deal(profile, "eager", 0))
    checker.conclude()


def test_the_stand_in_itself_passes(profile):
    audit(profile, Sound)


@pytest.mark.parametrize("fault", Sound.__subclasses__(), ids=lambda fault: fault.__name__)
def test_the_suite_catches(profile, fault):
    with pytest.raises(AssertionError, match=fault.caught_as):
        audit(profile, fault)


def test_the_suite_catches_a_piece_that_appears(profile):
    with pytest.raises(AssertionError, match="pieces are not conserved"):
        audit(profile, Sound, pieces=lambda state: {"meeple": state.to_move is None})


def test_the_suite_catches_a_secret_that_resample_keeps(profile):
    with pytest.raises(AssertionError, match="never deals these afresh"):
        audit(profile, Sound, secrets=lambda state, seat: {"turn": state.turn})
