"""The unit of pending work, as data. What a step does to a position is in `rules/effect.py`.

Steps never change, so cards, stacks and clones all share them.
"""

from typing import Any, ClassVar


class Step:
    kind: ClassVar[str] = ""
    # Whether an effect may hold it; the others are put on the stack by the rules, one at a time.
    nests: bool = True
    # It counts on a piece staying where it is, so no step that moves one may come up over it.
    anchored: bool = False
    moves_a_piece: bool = False
    # What it holds comes up only with nothing else under way.
    takes_main_action: bool = False
    # While it is pending, the player has cards in front of them that are in no pile.
    holds_looked_at: bool = False
    # It overrides `obstacle`.
    conditional: bool = False

    asks: bool = False
    # The next four concern decisions only.
    optional: bool = False
    allows_free_actions: bool = True
    # With a single option, take it at once: nothing could be gained by a free action first.
    eager: bool = False
    # Ask even when there is a single move in all.
    always_asks: bool = False
    # A compulsory discard, the optional draw just before one, and what a discard pays for.
    takes_a_card: bool = False
    precedes_discard: bool = False
    awaits_payment: bool = False

    def parts(self) -> "list[Step]":
        """The steps nested in this one."""
        return []

    def label(self) -> str:
        """What a `choose` move calls this step."""
        return self.kind

    def details(self) -> dict[str, Any]:
        return {}

    def describe(self) -> dict[str, Any]:
        """The step as data: what is saved, and what the client turns into icons and words."""
        return {"do": self.kind, **self.details()}


def all_parts(step: Step) -> list[Step]:
    """The step and everything nested in it."""
    return [step] + [inner for part in step.parts() for inner in all_parts(part)]


def step_types(modules: list[str]) -> dict[str, Any]:
    """The classes of step that those modules define, by kind."""
    found: dict[str, Any] = {}
    classes: list[Any] = [Step]
    while classes:
        each = classes.pop()
        classes += each.__subclasses__()
        is_new = each.__module__ in modules and "kind" in vars(each)
        if is_new and found.setdefault(each.kind, each) is not each:
            raise ValueError(f"two kinds of step are called {each.kind}")
    return found
