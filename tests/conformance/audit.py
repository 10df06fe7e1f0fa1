"""Plays games and holds each decision to the contract."""

import re
from collections import Counter
from random import Random

import meeplehall
from tests.conformance import promises, secrecy
from tests.conformance.deals import MOST_DECISIONS, play_out
from tests.conformance.secrecy import same


class Audit:
    """Checks what is new, and the share `checked` of all other decisions.

    Each move (squares and numbers aside) and each kind of decision (the verbs on offer) is checked
    the first time that it comes up. The costlier check from every seat goes to each new kind of
    decision, twice to each type of event that a verb causes, and to a much smaller share.
    """

    def __init__(self, profile, checked=0.05, engine=meeplehall):
        self.profile, self.checked, self.engine = profile, checked, engine
        self.rng = Random(0)
        self.reached = set()
        self.kinds = Counter()
        self.tally = Counter()
        self.secrets_seen, self.secrets_varied = set(), set()
        self._verbs = {}

    def play(self, deal):
        state, names = deal.start(self.engine), []
        try:
            self._play(deal, state, names)
        except Exception as error:
            error.add_note(f"In {deal.label}, decision {len(names)}, after: {names[-6:]}")
            raise

    def conclude(self):
        kept = sorted(self.secrets_seen - self.secrets_varied)
        assert self.secrets_seen and not kept, f"resample never deals these afresh: {kept}"
        assert 0 < self.tally["reveals"] < self.tally["decisions"]

    def _play(self, deal, state, names):
        pieces = dict(self.profile.pieces(state))
        self._shape = (state.move_space_id, len(state.observation(0)))
        while state.to_move is not None:
            assert state.legal_moves(), "dead end: no legal move in an unfinished game"
            assert len(names) < MOST_DECISIONS, "the game does not end"
            move = deal.player(state, deal.rng)
            names.append(state.move_name(move))
            decision = self._verbs_on_offer(state)
            novelties = decision, re.sub(r" \S*\d\S*", "", names[-1])
            checked = not all(map(self.kinds.get, novelties)) or self.rng.random() < self.checked
            if checked:
                saved = state.to_json()
                promises.check_moves(state)
                promises.check_refusal(state, self.rng)
                same(state.to_json(), saved, "an illegal move changed the state")
            before, events = state.clone(), []
            step = promises.Step(before, move, names[-1], state.apply(move, events), events, state)
            if checked:
                promises.check_copies(step, saved, self.engine)
                promises.check_turn(step)
                secrecy.check_reveal_flag(step, self.profile)
                same(dict(self.profile.pieces(state)), pieces, "pieces are not conserved")
            if self._is_new(step, decision) or self.rng.random() < self.checked / 10:
                self._check_from_every_seat(step, deal, pieces)
            self.kinds.update(novelties)
            self.reached.update(self.profile.reached(step.name, events))
            self.tally.update(decisions=1, reveals=step.revealed, checked=checked)
        same(dict(self.profile.pieces(state)), pieces, "pieces are not conserved")
        promises.check_shown(state, events, deal.seed)
        promises.check_end(state, self.engine)
        self.tally["games"] += 1

    def _verbs_on_offer(self, state):
        space = state.move_space_id
        if space not in self._verbs:
            self._verbs[space] = [state.move_name(m).split()[0] for m in range(state.move_count)]
        return frozenset(map(self._verbs[space].__getitem__, state.legal_moves()))

    def _is_new(self, step, decision):
        verb = step.name.split()[0]
        events = {(verb, event["type"], "only" in event) for event in step.events}
        new = self.kinds[decision] == 0 or any(self.kinds[event] < 2 for event in events)
        self.kinds.update(events)
        return new

    def _check_from_every_seat(self, step, deal, pieces):
        state, saved = step.before, step.before.to_json()
        promises.check_shown(state, step.events, deal.seed)
        promises.check_unshared(state)
        promises.check_proposal(state)
        restored = self.engine.from_json(saved)
        for seat in range(state.players):
            observation = state.observation(seat)
            assert (state.move_space_id, len(observation)) == self._shape, "a size changed"
            assert min(observation) >= 0 and max(observation) <= 255
            twin = state.resample(seat, self.rng.getrandbits(32))
            secrecy.check_twin(state, twin, seat, self.rng)
            same(restored.knowledge(seat), state.knowledge(seat), "loading lost knowledge")
            assert str(deal.seed) not in twin.to_json(), "a resampled state holds the seed"
            same(dict(self.profile.pieces(twin)), pieces, "resample lost or made pieces")
            self._note_secrets(state, twin, seat)
            secrecy.check_move_in_twin(step, twin, seat, self.profile.fleeting_events)
            play_out(self.engine.from_json(twin.to_json()) if seat % 2 else twin, self.rng)
        same(state.to_json(), saved, "looking or resampling changed the state")
        self.tally["from every seat"] += 1

    def _note_secrets(self, state, twin, seat):
        dealt = self.profile.secrets(twin, seat)
        for name, value in self.profile.secrets(state, seat).items():
            self.secrets_seen.add(name)
            if dealt.get(name) != value:
                self.secrets_varied.add(name)
