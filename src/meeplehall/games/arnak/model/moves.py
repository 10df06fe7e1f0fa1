"""A rule set numbers its moves, and a number is decoded by looking it up."""

from meeplehall.core.moves import MoveSpace
from meeplehall.games.arnak.model.names import Names
from meeplehall.games.arnak.model.verbs import (
    CARD_VERBS,
    COMMON_VERBS,
    DECLARED,
    FREE_ACTION,
    MAIN_ACTION,
    Verb,
)


class Move:
    def __init__(self, verb: Verb, target: int, name: str) -> None:
        self.verb = verb
        self.target = target
        self.name = name
        # A rule set corrects these where they depend on the card or the assistant.
        self.free = verb.role == FREE_ACTION
        self.main = verb.role == MAIN_ACTION


class MoveTable:
    """Every move of one rule set: those above, and then the verbs that its content adds."""

    def __init__(self, names: Names, added: list[Verb]) -> None:
        self.decoded: list[Move] = []
        # By verb: the number that its target 0 has, or would have.
        self.origins = [0 for _ in DECLARED]
        for verb in COMMON_VERBS:
            self._add_all(verb, names)
        for card, name in enumerate(names.cards):
            for verb in CARD_VERBS:
                self._add(verb, card, f"{verb.word} {name}")
        for verb in added:
            self._add_all(verb, names)
        self.space = MoveSpace("arnak", [move.name for move in self.decoded])

    def _add_all(self, verb: Verb, names: Names) -> None:
        targets = verb.targets
        if targets is None:
            self._add(verb, 0, verb.word)
            return
        words = names.by_kind[targets] if isinstance(targets, str) else targets
        for target in range(verb.start, len(words)):
            self._add(verb, target, f"{verb.word} {words[target]}")

    def _add(self, verb: Verb, target: int, name: str) -> None:
        self.origins[verb.index] = len(self.decoded) - target * verb.stride
        self.decoded.append(Move(verb, target, name))
