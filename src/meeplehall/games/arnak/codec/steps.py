"""Reading steps back from what `Step.describe` wrote."""

from collections.abc import Callable
from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.codec.fields import amount, icons, piece
from meeplehall.games.arnak.model.components import ARTIFACT, ITEM
from meeplehall.games.arnak.model.names import CHOICE_NAMES, NONE
from meeplehall.games.arnak.model.step import Source, Step
from meeplehall.games.arnak.rules import actions, rounds
from meeplehall.games.arnak.rules.effects import (
    assistants,
    basic,
    deck,
    expeditions,
    guardians,
    market,
    payment,
    research,
    sites,
)

_MOST_NESTING: Final = 8
_CARD_KINDS: Final[dict[str, int]] = {"item": ITEM, "artifact": ARTIFACT}
# No printed effect gives or costs more of one thing, or has more parts.
_MOST_PRINTED: Final = 9


def read_step(field: Field) -> Step:
    if field.path.count(".") > _MOST_NESTING:
        field.fail("effects are nested too deeply")
    reader = _READERS.get(field["do"].text())
    if reader is None:
        field.fail(f"there is no step called {field['do'].value!r:.40}")
    return reader(field)


def _word(field: Field, allowed: list[str]) -> str:
    if field.text() not in allowed:
        field.fail(f"must be one of: {', '.join(allowed)}")
    return field.text()


def _amount(field: Field) -> int:
    return amount(field, _MOST_PRINTED)


def _icons(field: Field) -> int:
    return icons(field, 2)


def _site(field: Field) -> int:
    return piece(field["site"], "site")


def _effect(field: Field) -> Step:
    return read_step(field["effect"])


def _choice(field: Field) -> Step:
    options = [read_step(each) for each in field["options"].each(_MOST_PRINTED, 1)]
    labels = {option.label() for option in options}
    if len(labels) < len(options) or not labels <= set(CHOICE_NAMES):
        field.fail("these effects cannot be offered as a choice")
    return basic.Choice(*options, picks=field["picks"].integer(1, len(options)))


def _or_pass_for(field: Field) -> Step:
    gains = [basic.Gain(_amount(field[key]["amount"])) for key in ("free", "on_passing")]
    return actions.OrPassFor(gains[0], gains[1])


def _buy(field: Field) -> Step:
    kinds = sum({each.named(_CARD_KINDS, "kind of card") for each in field["kinds"].each(2, 1)})
    given = field["discount"]
    discount = market.FREE if given.value == "free" else given.integer(0, _MOST_PRINTED)
    item_to = _word(field["item_to"], ["bottom", "top", "hand"])
    if field["do"].value == "must-buy":
        return market.MustBuy(kinds, discount)
    return market.Buy(kinds, discount, item_to, field["or_top_card"].flag())


def _activate(field: Field) -> Step:
    other_than = field.get("other_than")
    return sites.Activate(
        _word(field["targets"], sites.ACTIVATION_TARGETS),
        field["count"].integer(1, 2),
        NONE if other_than is None else piece(other_than, "site"),
        _amount(field["level_2_cost"]),
    )


def _compass_per(field: Field) -> Step:
    counted = _word(field["counted"], ["guardian", "idol", "archaeologist"])
    most = field.get("most")
    if most is None and counted == "idol":
        field.fail("idols are counted only up to a `most`")
    return basic.CompassPer(counted, None if most is None else most.integer(1, _MOST_PRINTED))


# What each kind of source names.
_SOURCES: Final[dict[str, str]] = {
    **{kind: kind for kind in ("card", "site", "assistant", "guardian")},
    "tile": "site tile",
    "idol": "idol slot effect",
    "bonus": "bonus tile",
    "glass": "research space",
    "notebook": "research space",
}


def _source(field: Field) -> Step:
    kind = _word(field["kind"], list(_SOURCES))
    piece(field["name"], _SOURCES[kind])
    return Source(kind, field["name"].text())


def _plain(step: Step) -> Callable[[Field], Step]:
    return lambda _: step


_WITHOUT_DETAILS: Final[list[Step]] = [
    actions.MainAction(),
    actions.PassAsMainAction(),
    rounds.EndTurn(),
    rounds.KeepCards(),
    rounds.NextRound(),
    basic.Fear(),
    basic.Pass(),
    basic.TakeBackIdol(),
    basic.Upgrade(),
    deck.MayDraw(),
    deck.Discard(),
    deck.Exile(),
    deck.KeepOne(),
    deck.ReturnOne(),
    deck.DiscardLookedAt(),
    market.ExileRightmostItem(),
    market.Salvage(),
    expeditions.SendToCamp(),
    sites.Recall(),
    guardians.OvercomeFree(),
    guardians.TrapGuardian(),
    guardians.ShiftGuardian(),
    assistants.Recruit(),
    assistants.Promote(),
    assistants.Refresh(),
    assistants.RefreshAll(),
    assistants.Rescue(),
    assistants.PickRescued(),
    assistants.Swap(),
    research.PickTempleBonus(),
]

_READERS: Final[dict[str, Callable[[Field], Step]]] = {
    **{step.kind: _plain(step) for step in _WITHOUT_DETAILS},
    "source": _source,
    "or-pass-for": _or_pass_for,
    "start-keeping": lambda f: rounds.StartKeeping(f["seat"].integer(0, 3)),
    "seq": lambda f: basic.Seq(*[read_step(each) for each in f["steps"].each(_MOST_PRINTED, 1)]),
    "gain": lambda f: basic.Gain(_amount(f["amount"])),
    "compass-per": _compass_per,
    "lasting": lambda f: basic.Lasting(1 << piece(f["effect"], "lasting effect")),
    "choice": _choice,
    "may": lambda f: basic.May(_effect(f)),
    "trade": lambda f: basic.Trade(_amount(f["cost"]), _effect(f)),
    "pay-travel": lambda f: payment.PayTravel(_icons(f["cost"]), _icons(f["discount"])),
    "save-icon": lambda f: payment.SaveIcon(icons(f["car"], 20), icons(f["ship"], 20)),
    "travel-for": lambda f: payment.TravelFor(_icons(f["cost"]), _effect(f)),
    "travel": lambda f: payment.GainIcons(_icons(f["icons"])),
    "draw": lambda f: deck.Draw(f["count"].integer(1, _MOST_PRINTED), f["from_bottom"].flag()),
    "discard-for": lambda f: deck.DiscardFor(_effect(f)),
    "draw-and-sift": lambda f: deck.DrawAndSift(
        f["most"].integer(1, 3), f["from_bottom"].flag(), f["may_return"].flag()
    ),
    "buy": _buy,
    "must-buy": _buy,
    "show-top-card": lambda f: market.ShowTopCard(f["deck"].named(_CARD_KINDS, "kind of card")),
    "send": lambda f: expeditions.Send(_icons(f["discount"]), f["compasses"].integer(0, 6)),
    "resolve-idol": lambda f: expeditions.ResolveIdol(_site(f)),
    "unearth": lambda f: expeditions.Unearth(_site(f)),
    "wake-guardian": lambda f: expeditions.WakeGuardian(_site(f)),
    "activate": _activate,
    "relocate": lambda f: sites.Relocate(f["top_level"].integer(0, 1)),
    "relocate-to": lambda f: sites.RelocateTo(
        f["top_level"].integer(0, 1), piece(f["origin"], "space")
    ),
    "resolve-top-tile": lambda f: sites.ResolveTopTile(f["level"].integer(1, 2)),
    "take-guardian": lambda f: guardians.TakeGuardian(_site(f)),
    "shift-guardian-to": lambda f: guardians.ShiftGuardianTo(piece(f["origin"], "site")),
    "borrow": lambda f: assistants.Borrow(f["gold"].flag()),
    "swap-for": lambda f: assistants.SwapFor(piece(f["released"], "assistant")),
    "research": lambda f: research.Research(_amount(f["discount"]), f["free_notebook"].flag()),
    "reward-order": lambda f: research.RewardOrder(
        read_step(f["reward"]), piece(f["space"], "research space")
    ),
    "second-reward": lambda f: research.SecondReward(_effect(f)),
    "take-bonus": lambda f: research.TakeBonus(piece(f["space"], "research space")),
}

STEP_KINDS: Final = sorted(_READERS)
