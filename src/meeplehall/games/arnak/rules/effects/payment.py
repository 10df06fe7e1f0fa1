"""Paying for travel, one source at a time. Spent icons gather in `position.icons`."""

from typing import Any, ClassVar

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import ALL_PLANES, AssistantSide
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import has, members
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import COIN, coins_in
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import (
    BOOT,
    COINS_PER_PLANE,
    MOST_ICONS,
    PLANE,
    as_planes,
    best_leftovers,
    cars,
    icon_count,
    icon_data,
    ships,
    shortfall,
)
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import Offer
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import (
    CANNOT_AFFORD,
    can_spare_a_card,
    lay_down,
    pay,
    why_no_boon,
    why_not_spared,
)


def as_used(position: Position, icons: int) -> int:
    """What those icons count as for the player to move."""
    return as_planes(icons) if position.me.lasting & ALL_PLANES else icons


def assistant_side(position: Position, assistant: int) -> AssistantSide:
    """The face-up side of one of the player's assistants."""
    printed = position.rules.assistants[assistant]
    return printed.gold if has(position.me.gold, assistant) else printed.silver


def icons_within_reach(position: Position, discount: int) -> int:
    """Every icon that the player could put towards one cost, coins aside."""
    player = position.me
    icons = position.icons + discount
    rules = position.rules
    if can_spare_a_card(position):
        for packed in player.hidden.hand:
            icons += rules.cards[card_in(packed)].travel
    if assistants := player.ready & rules.travel_assistants:
        for assistant in members(assistants):
            icons += assistant_side(position, assistant).travel
    if boons := player.boons & rules.travel_boons:
        for guardian in members(boons):
            icons += rules.guardians[guardian].boon_travel
    return as_used(position, icons)


def can_travel(cost: int, icons: int, resources: int) -> bool:
    return shortfall(cost, icons) * COINS_PER_PLANE <= coins_in(resources)


def _missing(position: Position, cost: int, extra: int) -> int:
    return shortfall(cost, as_used(position, position.icons + extra))


def _offer_sources(position: Position, cost: int, discount: int, moves: list[int]) -> None:
    """Offer each source that brings the cost nearer to being paid."""
    player = position.me
    missing = _missing(position, cost, discount)
    if coins_in(player.resources) >= COINS_PER_PLANE:
        moves.append(position.move(verbs.SPEND_COINS))
    if assistants := player.ready & position.rules.travel_assistants:
        for assistant in members(assistants):
            if (
                _missing(position, cost, discount + assistant_side(position, assistant).travel)
                < missing
            ):
                moves.append(position.move(verbs.SPEND_ASSISTANT, assistant))
    if boons := player.boons & position.rules.travel_boons:
        for guardian in members(boons):
            travel = position.rules.guardians[guardian].boon_travel
            if _missing(position, cost, discount + travel) < missing:
                moves.append(position.move(verbs.SPEND_BOON, guardian))
    if not can_spare_a_card(position):
        return
    previous = NONE
    for packed in player.hidden.hand:
        card = card_in(packed)
        travel = position.rules.cards[card].travel
        if card != previous and _missing(position, cost, discount + travel) < missing:
            moves.append(position.move(verbs.SPEND, card))
        previous = card


def _spend(position: Position, move: Move) -> None:
    player = position.me
    if move.verb is verbs.SPEND_COINS:
        icons = PLANE
        pay(position, COINS_PER_PLANE * COIN)
        note(position, "spend", icons=icons)
    elif move.verb is verbs.SPEND:
        card = move.target
        icons = position.rules.cards[card].travel
        lay_down(position, card)
        note(position, "spend", icons=icons, card=card)
    elif move.verb is verbs.SPEND_BOON:
        guardian = move.target
        icons = position.rules.guardians[guardian].boon_travel
        player.boons &= ~(1 << guardian)
        note(position, "spend", icons=icons, guardian=guardian)
    else:
        assistant = move.target
        icons = assistant_side(position, assistant).travel
        player.ready &= ~(1 << assistant)
        note(position, "spend", icons=icons, assistant=assistant)
    position.icons += icons


def is_source(move: Move) -> bool:
    verb = move.verb
    return (
        verb is verbs.SPEND
        or verb is verbs.SPEND_COINS
        or verb is verbs.SPEND_ASSISTANT
        or verb is verbs.SPEND_BOON
    )


def _explain_source(position: Position, cost: int, move: Move) -> Reason:
    player = position.me
    if move.verb is verbs.SPEND_COINS:
        needed = COINS_PER_PLANE - coins_in(player.resources)
        if needed > 0:
            return {"code": CANNOT_AFFORD, "needs": {"coins": needed}}
    elif move.verb is verbs.SPEND:
        if reason := why_not_spared(position, move.target):
            return reason
    elif move.verb is verbs.SPEND_BOON:
        if reason := why_no_boon(position, move.target):
            return reason
    elif not has(player.ready, move.target):
        is_owned = has(player.assistants, move.target)
        return {"code": "assistant-not-ready" if is_owned else "not-yours"}
    return {"code": "icons-do-not-help", "cost": icon_data(cost)}


def charge_travel(position: Position, cost: int, discount: int) -> None:
    """Settle a payable cost from the icons at hand, or leave a decision on how to."""
    if _missing(position, cost, discount) > 0:
        position.push(PayTravel(cost, discount))
        return
    if position.me.lasting & ALL_PLANES:
        # Any icon will do, so there is nothing to ask.
        cost = icon_count(cost) * BOOT
    outcomes = best_leftovers(cost, position.icons, discount)
    if len(outcomes) == 1:
        position.icons = outcomes[0]
    else:
        position.push(SaveIcon(max(outcomes, key=cars), max(outcomes, key=ships)))


class PayTravel(Decision):
    kind: ClassVar = "pay-travel"
    nests = False
    allows_free_actions = False
    always_asks = True

    def __init__(self, cost: int, discount: int) -> None:
        self.cost = cost
        self.discount = discount

    def is_payable(self, position: Position) -> bool:
        return can_travel(
            self.cost, icons_within_reach(position, self.discount), position.me.resources
        )

    def offer(self, position: Position, moves: list[int]) -> None:
        _offer_sources(position, self.cost, self.discount, moves)

    def choose(self, position: Position, move: Move) -> None:
        _spend(position, move)
        charge_travel(position, self.cost, self.discount)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return _explain_source(position, self.cost, move) if is_source(move) else None

    def details(self) -> dict[str, Any]:
        return {"cost": icon_data(self.cost), "discount": icon_data(self.discount)}

    def fits(self, position: Position) -> bool:
        return self is position.stack[-1] and self.is_payable(position)

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return PayTravel(saved.icons("cost"), saved.icons("discount"))


class SaveIcon(Decision):
    """A car or a ship could pay, so the player says which one stays for later in the turn."""

    kind: ClassVar = "save-icon"
    allows_free_actions = False

    def __init__(self, with_car: int, with_ship: int) -> None:
        self.with_car = with_car
        self.with_ship = with_ship

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(position.move(verbs.SAVE, 0))
        moves.append(position.move(verbs.SAVE, 1))

    def choose(self, position: Position, move: Move) -> None:
        position.icons = self.with_car if move.target == 0 else self.with_ship

    def details(self) -> dict[str, Any]:
        return {"car": icon_data(self.with_car), "ship": icon_data(self.with_ship)}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return SaveIcon(saved.icons("car", MOST_ICONS), saved.icons("ship", MOST_ICONS))


class TravelFor(Offer):
    """Travel → effect. Spending the first source takes up the offer."""

    kind: ClassVar = "travel-for"

    def __init__(self, cost: int, effect: Step) -> None:
        super().__init__(effect)
        self.cost = cost

    def offer(self, position: Position, moves: list[int]) -> None:
        if _missing(position, self.cost, 0) == 0:
            moves.append(position.move(verbs.ACCEPT))
        elif can_travel(self.cost, icons_within_reach(position, 0), position.me.resources):
            _offer_sources(position, self.cost, 0, moves)

    def choose(self, position: Position, move: Move) -> None:
        if move.verb is not verbs.ACCEPT:
            _spend(position, move)
        position.push(self.effect)
        charge_travel(position, self.cost, 0)

    def may_open(self, position: Position) -> bool:
        return True

    def explain(self, position: Position, move: Move) -> Reason | None:
        if not is_source(move):
            return None
        is_paid = _missing(position, self.cost, 0) == 0
        return {"code": "not-now"} if is_paid else _explain_source(position, self.cost, move)

    def details(self) -> dict[str, Any]:
        return {"cost": icon_data(self.cost), "effect": self.effect.describe()}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return TravelFor(saved.icons("cost"), saved.step())


class GainIcons(Effect):
    kind: ClassVar = "travel"

    def __init__(self, icons: int) -> None:
        self.icons = icons

    def run(self, position: Position) -> None:
        position.icons += self.icons
        note(position, "travel", icons=self.icons)

    def details(self) -> dict[str, Any]:
        return {"icons": icon_data(self.icons)}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return GainIcons(saved.icons("icons"))
