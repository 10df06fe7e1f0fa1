"""What one plan's next turns have that another's lack."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean, median_low
from typing import Any

from meeplehall.core.events import Event
from meeplehall.games.arkadia.content.components import COLOURS
from meeplehall.games.arkadia.model.position import Position
from meeplehall.games.arkadia.state import position_of
from meeplehall.review.trails import Merit, Pair, Trail, likely, share

# Roughly, in gold.
_SEAL = 3.0
_OWN_WORKER = 2.0
_NEUTRAL_WORKER = 1.0
_BANNER = 4.0
# What happens after each seat's next turn is harder to see at the table, and so counts for less.
_LATER = 0.7
# A total tells less than a named building or colour does, so it yields to one.
_MOST_FOR_TOTALS = 4.0
# A price that is expected to move by less is not worth telling.
_LEAST_PRICE_MOVE = 0.4

# Its shape, colour and squares.
Building = tuple[str, str, tuple[str, ...]]


def merits(pair: Pair) -> Iterator[Merit]:
    for find in (_completes, _opponent_completes, _pays_opponent, _prices, _later_prices, _sales):
        yield from find(pair)
    for merit in (*_workers(pair), *_earns(pair)):
        yield merit._replace(weight=min(merit.weight, _MOST_FOR_TOTALS))


def _after_turn(trail: Trail) -> Position:
    return position_of(trail.turns[0].after)


def _building(event: Event) -> Building:
    return event["building"], event["colour"], tuple(event["squares"])


def _described(building: Building) -> dict[str, Any]:
    return {"shape": building[0], "colour": building[1], "squares": list(building[2])}


def _payouts(stop: int | None, trail: Trail) -> dict[tuple[int, Building], Event]:
    """By who completed what, leaving out buildings that are not on the board after the plan."""
    standing = len(_after_turn(trail).board.buildings)
    events = trail.events("payout", stop=stop)
    real = [event for event in events if event["id"] < standing]
    return {(event["seat"], _building(event)): event for event in real}


def _seals(seats: list[int], stop: int | None, trail: Trail) -> int:
    return sum(e["seals"][seat] for e in trail.events("payout", stop=stop) for seat in seats)


def _opponents(pair: Pair) -> list[int]:
    return [seat for seat in range(pair.start.players) if seat != pair.seat]


def _spans(**stops: int) -> Iterator[tuple[str, int, int | None]]:
    """A line's turns, cut at these stops: each part's name, start and stop. The rest is `later`."""
    return zip([*stops, "later"], [0, *stops.values()], [*stops.values(), None], strict=True)


def _completions(
    pair: Pair, start: int, stop: int | None
) -> Iterator[tuple[int, Building, int, list[bool]]]:
    """Who completes what in those turns, and for how many seals, after the first plan only."""
    payouts = partial(_payouts, stop)
    for (seat, building), shown in pair.only_with_first(payouts):
        sooner = [(seat, building) in _payouts(start, trail) for trail in pair.trails]
        if share(sooner) < 0.5:
            events = filter(None, (payouts(trail).get((seat, building)) for trail in pair.trails))
            yield seat, building, median_low(event["seals"][seat] for event in events), shown


def _completes(pair: Pair) -> Iterator[Merit]:
    """Only if the other plan does not make up the seals."""
    gain = pair.difference(partial(_seals, [pair.seat], None)).mean
    for when, sooner, stop in _spans(now=1, next=pair.start.players + 1):
        for seat, building, seals, shown in _completions(pair, sooner, stop):
            if seat == pair.seat and gain > 0.5:
                details = {"building": _described(building), "seals": seals, "when": when}
                weight = _SEAL * min(seals, gain + 1) + seals / 10
                yield likely(weight * (1 if stop else _LATER), shown, "completes", **details)


def _opponent_completes(pair: Pair) -> Iterator[Merit]:
    other = pair.swapped()
    for when, sooner, stop in _spans(next=pair.start.players):
        for seat, building, seals, shown in _completions(other, sooner, stop):
            gain = other.difference(partial(_seals, [seat], stop)).mean
            if seat != pair.seat and gain > 0.5:
                details = {"seat": seat, "building": _described(building), "seals": seals}
                weight = (_SEAL * min(seals, gain + 1) + 1) * (1 if stop else _LATER)
                yield likely(weight, shown, "opponent-completes", when=when, **details)


def _pays_opponent(pair: Pair) -> Iterator[Merit]:
    for seat in _opponents(pair):
        if edge := pair.swapped().edge(partial(_seals, [seat], 1)):
            seals = {"seat": seat, "seals": edge.usual, "instead": edge.instead}
            # The opponent may get the same seals a turn later, so the weight is what lasts.
            lasting = pair.swapped().difference(partial(_seals, [seat], None)).mean
            if lasting > 0.5:
                weight = _SEAL * min(edge.usual - edge.instead, lasting)
                yield Merit(weight, {"kind": "pays-opponent", **seals}, edge.shown)


def _price(colour: int, trail: Trail) -> int:
    return _after_turn(trail).castle.prices[colour]


def _sold(trail: Trail) -> dict[str, Event]:
    return {event["colour"]: event for event in trail.events("sell", stop=1)}


def _prices(pair: Pair) -> Iterator[Merit]:
    for colour, name in enumerate(COLOURS):
        higher = pair.edge(partial(_price, colour))
        if edge := higher or pair.swapped().edge(partial(_price, colour)):
            price, instead = edge[:2] if higher else edge[1::-1]
            trail = pair.trails[edge.shown.index(True)]
            seats = _after_turn(trail).seats
            own = seats[pair.seat].seals[colour] + _sold(trail).get(name, {}).get("count", 0)
            theirs = max(seats[seat].seals[colour] for seat in _opponents(pair))
            if (weight := (price - instead) * (own - theirs)) > 1:
                details = {"price": price, "instead": instead, "own": own, "theirs": theirs}
                yield Merit(weight, {"kind": "price", "colour": name, **details}, edge.shown)


def _at_line_end(trail: Trail) -> Position:
    return position_of(trail.turns[-1].after)


def _last_price(colour: int, trail: Trail) -> int:
    return _at_line_end(trail).castle.prices[colour]


def _later_prices(pair: Pair) -> Iterator[Merit]:
    """Who gets the next castle pieces decides what the seals held through the line are worth."""
    ends = [_at_line_end(trail) for trail in pair.trails + pair.others]
    for colour, name in enumerate(COLOURS):
        gap = pair.difference(partial(_last_price, colour))
        held = [
            min(seat.seals[colour], median_low(end.seats[number].seals[colour] for end in ends))
            for number, seat in enumerate(_after_turn(pair.trails[0]).seats)
        ]
        own = held.pop(pair.seat)
        if gap.is_clear(_LEAST_PRICE_MOVE) and (weight := gap.mean * (own - max(held))) > 2:
            price = fmean(_last_price(colour, trail) for trail in pair.trails)
            prices = {"price": round(price, 1), "instead": round(price - gap.mean, 1)}
            seals = {"colour": name, "own": own, "theirs": max(held)}
            # The price that the plan itself sets is the plainer reason.
            yield Merit(weight * 0.7, {"kind": "later-price", **prices, **seals})


def _fetched(seat: int, colour: str, trail: Trail) -> int:
    """What the seat's kept seals fetch in the line, or else are worth at its end."""
    for event in trail.events("sell", start=1):
        if (event["seat"], event["colour"]) == (seat, colour):
            return int(event["price"])
    return _last_price(COLOURS.index(colour), trail)


def _sales(pair: Pair) -> Iterator[Merit]:
    for kind, selling, sign in (("sell-now", pair, 1), ("wait", pair.swapped(), -1)):
        for colour, shown in selling.only_with_first(_sold):
            sale = _sold(selling.trails[shown.index(True)])[colour]
            later = fmean(_fetched(pair.seat, colour, trail) for trail in selling.others)
            if (move := sign * (sale["price"] - later)) >= _LEAST_PRICE_MOVE:
                details = {key: sale[key] for key in ("colour", "count", "price")}
                reason = {"kind": kind, **details, "later": round(later, 1)}
                yield Merit(move * sale["count"], reason, shown)
    if edge := pair.edge(lambda trail: _after_turn(trail).seats[pair.seat].banners):
        gold = sum(sale["gold"] for sale in _sold(pair.others[edge.shown.index(True)]).values())
        # Spending a banner on a large sale is what banners are for.
        if gold < _SEAL * _BANNER:
            reason = {"kind": "keeps-banner", "gold": gold, "left": edge.instead}
            yield Merit(_BANNER, reason, edge.shown)


def _in_hand(seat: int, kind: str, trail: Trail) -> int:
    count: int = getattr(_after_turn(trail).seats[seat], kind)
    return count


def _workers(pair: Pair) -> Iterator[Merit]:
    if all(trail.ends_game and len(trail.turns) <= pair.start.players for trail in pair.trails):
        return
    own, neutral = (
        round(pair.difference(partial(_in_hand, pair.seat, kind)).mean)
        for kind in ("workers", "neutrals")
    )
    if (weight := _OWN_WORKER * own + _NEUTRAL_WORKER * neutral) > 0:
        yield Merit(weight, {"kind": "workers", "own": max(own, 0), "neutral": max(neutral, 0)})


def _earns(pair: Pair) -> Iterator[Merit]:
    own = pair.difference(partial(_seals, [pair.seat], None))
    denied = pair.swapped().difference(partial(_seals, _opponents(pair), None))
    gains = [round(gap.mean) if gap.mean > 0 and gap.is_clear(0.6) else 0 for gap in (own, denied)]
    if any(gains) and (net := own.mean + denied.mean) > 0.5:
        turns = median_low(len(trail.turns) for trail in pair.trails)
        reason = {"kind": "earns", "own": gains[0], "opponent": gains[1], "turns": turns}
        yield Merit(_SEAL * net / 2, reason)
