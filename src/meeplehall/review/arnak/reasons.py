"""What one plan's rest of the round has that another's lacks."""

from collections.abc import Iterator
from functools import partial

from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import FEAR, ROUNDS
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.island import SITE_NAMES, site_of
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import members
from meeplehall.games.arnak.model.position import RIVAL, Position
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES, count_of
from meeplehall.games.arnak.model.track import TEMPLE
from meeplehall.games.arnak.state import position_of
from meeplehall.games.arnak.views.view import card_names
from meeplehall.review.arnak.actions import action_of
from meeplehall.review.trails import Merit, Pair, Trail, likely

# Roughly, in points.
_DEEDS = {"overcome": 5.0, "discover": 4.5, "temple-tile": 4.0, "dig": 2.0, "buy": 1.5}
_RESOURCES = (0.5, 0.6, 0.7, 1.1, 1.8)
_ROW = 3.0
_TAKEN = {"card": 4.0, "site": 3.5, "space": 2.0}
_CARD = 2.5
_UNUSED = 9.0

# A card of the row, a site, or the research space of a bonus tile.
Prize = tuple[str, str]


def merits(pair: Pair) -> Iterator[Merit]:
    for find in (_unused, _climbs, _deeds, _affords, _taken, _fear, _resources):
        yield from find(pair)


def _at_round_end(trail: Trail) -> Position:
    return position_of(trail.turns[-1].before_last_move)


def _count(seat: int, kinds: tuple[str, ...], trail: Trail) -> int:
    return sum(event.get("seat") == seat for kind in kinds for event in trail.events(kind))


def _row(seat: int, token: str, trail: Trail) -> int:
    position = _at_round_end(trail)
    space: int = getattr(position.players[seat], token)
    return position.rules.track.spaces[space].row


def _climbs(pair: Pair) -> Iterator[Merit]:
    temple_row = position_of(pair.start).rules.track.spaces[TEMPLE].row
    for token in ("glass", "notebook"):
        if edge := pair.edge(partial(_row, pair.seat, token)):
            row, instead, shown = edge
            rows = {"row": row, "instead": instead, "temple": row == temple_row}
            yield likely(_ROW * (row - instead), shown, "climbs", token=token, **rows)


def _deeds(pair: Pair) -> Iterator[Merit]:
    # A dig in place of a discovery is no gain.
    sends_more = pair.edge(partial(_count, pair.seat, ("dig", "discover"))) is not None
    for deed, weight in _DEEDS.items():
        edge = pair.edge(partial(_count, pair.seat, (deed,)))
        if edge and (deed != "dig" or sends_more):
            count, instead, shown = edge
            counts = {"count": count, "instead": instead}
            yield likely(weight * (count - instead), shown, "more", deed=deed, **counts)


def _on_sale(start: Position) -> set[str]:
    """Any other card is in the row of an imagined deal only."""
    row = [card for card in start.items.row + start.artifacts.row if card != NONE]
    return set(card_names(start, row))


def _affords(pair: Pair) -> Iterator[Merit]:
    on_sale = _on_sale(position_of(pair.start))

    def bought(trail: Trail, stop: int | None = None) -> list[str]:
        return [e["card"] for e in trail.events("buy", stop=stop) if e["seat"] == pair.seat]

    for card, shown in pair.only_with_first(bought):
        if card in on_sale and card not in bought(pair.trails[0], 1):
            yield likely(_CARD, shown, "affords", card=card)


def _prizes(start: Position, trail: Trail) -> set[tuple[int, Prize]]:
    """Who took what of that which is there for the first comer."""
    end, on_sale = _at_round_end(trail), _on_sale(start)
    taken = {(e["seat"], ("card", e["card"])) for e in trail.events("buy") if e["card"] in on_sale}
    taken |= {(e["seat"], ("space", e["where"])) for e in trail.events("bonus") if "where" in e}
    spaces = {seat: player.spaces for seat, player in enumerate(end.players)}
    if end.rival is not None:
        spaces[RIVAL] = end.rival.spaces
        cards = on_sale.intersection(card_names(end, list(end.rival.cards)))
        taken |= {(RIVAL, ("card", card)) for card in cards}
    for seat, held in spaces.items():
        sites = [site_of(space) for space in members(held & start.free_spaces())]
        # One undiscovered place is much like another.
        taken |= {(seat, ("site", SITE_NAMES[site])) for site in sites if start.is_open(site)}
    return taken


def _taken(pair: Pair) -> Iterator[Merit]:
    prizes = partial(_prizes, position_of(pair.start))
    won = dict(pair.only_with_first(lambda trail: sorted(prizes(trail))))
    for (seat, prize), shown in pair.swapped().only_with_first(lambda t: sorted(prizes(t))):
        if seat != pair.seat and (pair.seat, prize) in won:
            what = dict.fromkeys(_TAKEN) | {prize[0]: prize[1]}
            yield likely(_TAKEN[prize[0]], shown, "taken", seat=seat, **what)


def _fear(pair: Pair) -> Iterator[Merit]:
    if edge := pair.swapped().edge(partial(_count, pair.seat, ("fear", "fear-tile"))):
        count = edge.usual - edge.instead
        yield likely(1.5 * count, edge.shown, "fear", count=count)


def _unused(pair: Pair) -> Iterator[Merit]:
    start = position_of(pair.start)
    passes = start.move(verbs.PASS)
    if action_of(pair.start, pair.other_moves) != passes or passes in pair.moves:
        return
    player = position_of(pair.others[0].turns[0].before_last_move).players[pair.seat]
    held = {card_in(packed) for packed in start.me.hidden.hand} - {FEAR}
    cards = card_names(start, [c for c in map(card_in, player.hidden.hand) if c in held])
    sent = pair.edge(partial(_count, pair.seat, ("dig", "discover")))
    idle = player.archaeologists_at_home() if sent else 0
    if cards or idle:
        yield Merit(_UNUSED, {"kind": "unused", "cards": cards, "archaeologists": idle})


def _held(seat: int, resource: int, trail: Trail) -> int:
    return count_of(_at_round_end(trail).players[seat].resources, resource)


def _resources(pair: Pair) -> Iterator[Merit]:
    if pair.start.round == ROUNDS:
        return
    more: dict[str, int] = {}
    fewer: dict[str, int] = {}
    worth = 0.0
    for resource, name in enumerate(RESOURCE_NAMES):
        gap = pair.difference(partial(_held, pair.seat, resource))
        if gap.is_clear(0.6):
            (more if gap.mean > 0 else fewer)[name] = round(abs(gap.mean))
            worth += gap.mean * _RESOURCES[resource]
    if more and worth > 0:
        yield Merit(worth, {"kind": "resources", "more": more, "fewer": fewer})
