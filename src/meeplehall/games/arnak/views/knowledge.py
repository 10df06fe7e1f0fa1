"""What a seat remembers beyond its view, and dealing afresh all that it cannot know.

Each hidden pile is sorted before it is shuffled, so the result depends on knowledge alone.
"""

from typing import Any

from meeplehall.core.chance import Rng
from meeplehall.games.arnak.model.hidden_cards import HiddenCards, batch_in, card_in, layer_in
from meeplehall.games.arnak.model.names import NONE, top_down
from meeplehall.games.arnak.model.piles import Pile, has, members
from meeplehall.games.arnak.model.player import Rival
from meeplehall.games.arnak.model.position import Extras, Market, Position, SiteStack
from meeplehall.games.arnak.rules.effect import pending
from meeplehall.games.arnak.rules.effects.bonus_stacks import has_seen_stack
from meeplehall.games.arnak.rules.rival import arrow_showing
from meeplehall.games.arnak.views.view import card_names


def memory(position: Position, seat: int) -> dict[str, Any]:
    names = position.rules.names
    knows_rescue = has(position.rescue_seen_by, seat)
    knows_temple = has(position.temple_seen_by, seat)
    own = position.players[seat].hidden
    remembered: dict[str, Any] = {
        "stack": [step.describe() for step in position.stack],
        "cards": [_remembered_cards(position, player.hidden) for player in position.players],
        "hand_batches": marked_cards(position, own, own.hand),
        "rescue": top_down(names.assistants, position.rescue) if knows_rescue else None,
        "rescue_seen_by": members(position.rescue_seen_by),
        "temple_bonus": top_down(names.rewards, position.temple_bonus) if knows_temple else None,
        "temple_seen_by": members(position.temple_seen_by),
        "unseen_assistants": [names.assistants[a] for a in _unseen_assistants(position, seat)],
        "unseen_bonus": [names.rewards[tile] for tile in _hidden_bonus(position)],
    }
    if position.rules.format > 1:
        seen_by = position.extras.bonus_seen_by
        remembered["bonus_seen_by"] = {names.track[at]: members(seen_by[at]) for at in seen_by}
        remembered["bonus_stacks"] = {
            names.track[at]: top_down(names.rewards, position.bonus_tiles[at])
            for at in seen_by
            if has(seen_by[at], seat)
        }
    return remembered


def _face_down_spaces(position: Position) -> list[int]:
    if position.rules.format == 1:
        return []
    return [at for at, space in enumerate(position.rules.track.spaces) if space.bonus_face_down]


def _hidden_bonus(position: Position) -> list[int]:
    tiles = list(position.temple_bonus + position.unseen_bonus)
    for space in _face_down_spaces(position):
        tiles.extend(position.bonus_tiles[space])
    return sorted(tiles)


def marked_cards(position: Position, hidden: HiddenCards, zone: list[int]) -> list[list[Any]]:
    """Each card of a hand with its batch, numbered from the top of the deck; 0 if known to all."""
    batches = hidden.open_batches()
    marked = sorted([(card_in(packed), _batch_number(batches, packed)) for packed in zone])
    return [[position.rules.cards[card].name, batch] for card, batch in marked]


def deck_marks(hidden: HiddenCards) -> list[list[int]]:
    """The batch and layer of each place in the deck, both numbered from the top."""
    batches = hidden.open_batches()
    layers: dict[int, int] = {}
    return [
        [_batch_number(batches, packed), layers.setdefault(layer_in(packed), len(layers) + 1)]
        for packed in reversed(hidden.deck)
    ]


def _batch_number(batches: list[int], packed: int) -> int:
    return batches.index(batch_in(packed)) + 1 if batch_in(packed) in batches else 0


def _remembered_cards(position: Position, hidden: HiddenCards) -> dict[str, Any]:
    return {
        "batches": [card_names(position, _batch_cards(hidden, b)) for b in hidden.open_batches()],
        "deck": deck_marks(hidden),
        "looking": len(hidden.looking),
    }


def _batch_cards(hidden: HiddenCards, batch: int) -> list[int]:
    entries = hidden.hand + hidden.deck + hidden.looking
    cards = [card_in(packed) for packed in entries if batch_in(packed) == batch]
    cards.sort()
    return cards


def _unseen_assistants(position: Position, seat: int) -> list[int]:
    unseen = [] if has(position.rescue_seen_by, seat) else list(position.rescue[:-1])
    for number, stack in enumerate(position.supply):
        for index in range(position.extras.known_under_supply[number], len(stack) - 1):
            unseen.append(stack[index])
    unseen.sort()
    return unseen


def resample(original: Position, seat: int, rng: Rng) -> Position:
    position = original.clone()
    position.seed = rng.seed()
    position.items = _redeal_market(position.items, rng)
    position.artifacts = _redeal_market(position.artifacts, rng)
    position.level_1 = _redeal_site_stack(position.level_1, rng)
    position.level_2 = _redeal_site_stack(position.level_2, rng)
    _redeal_guardians(position, rng)
    _redeal_assistants(position, seat, rng)
    _redeal_bonus_tiles(position, seat, rng)
    if position.extras.spare_idols:
        _redeal_spare_idols(position.own_extras(), rng)
    if position.rival is not None:
        _redeal_rival(position, position.rival, rng)
    for other, player in enumerate(position.players):
        if other == seat:
            position.own(seat).hidden.shuffle_layers(rng)
        elif player.hidden.deck or player.hidden.looking:
            position.own(other).hidden.shuffle_batches(rng)
        if player.pieces is not None and (pieces := position.own(other).pieces):
            pieces.redeal(rng, other == seat)
    while position.stack and not pending(position)[-1].is_payable(position):
        position.me.hidden.shuffle_batches(rng)
    return position


def _redealt(pile: Pile, start: int, stop: int, rng: Rng) -> Pile:
    unseen = list(pile[start:stop])
    unseen.sort()
    rng.shuffle(unseen)
    return pile[:start] + tuple(unseen) + pile[stop:]


def _redeal_market(market: Market, rng: Rng) -> Market:
    unseen = len(market.deck) - (1 if market.top_shown else 0)
    return Market(market.row, _redealt(market.deck, 0, unseen, rng), market.top_shown)


def _redeal_site_stack(stack: SiteStack, rng: Rng) -> SiteStack:
    known = stack.known_at_bottom
    return SiteStack(_redealt(stack.tiles, known, len(stack.tiles), rng), known)


def _redeal_guardians(position: Position, rng: Rng) -> None:
    extras, stack = position.extras, position.guardian_stack
    if extras.track_guardian == NONE or extras.track_guardian_shown:
        position.guardian_stack = _redealt(stack, extras.known_under_guardians, len(stack), rng)
    else:
        both = (*stack, extras.track_guardian)
        both = _redealt(both, extras.known_under_guardians, len(both), rng)
        position.guardian_stack, position.own_extras().track_guardian = both[:-1], both[-1]


def _redeal_bonus_tiles(position: Position, seat: int, rng: Rng) -> None:
    stacks = [at for at in _face_down_spaces(position) if not has_seen_stack(position, at, seat)]
    in_temple = () if has(position.temple_seen_by, seat) else position.temple_bonus
    tiles = list(in_temple + position.unseen_bonus)
    for space in stacks:
        tiles.extend(position.bonus_tiles[space])
    tiles.sort()
    rng.shuffle(tiles)
    if in_temple:
        position.temple_bonus = tuple([tiles.pop() for _ in in_temple])
    for space in stacks:
        position.set_bonus_tiles(space, tuple([tiles.pop() for _ in position.bonus_tiles[space]]))
    tiles.sort()
    position.unseen_bonus = tuple(tiles)


def _redeal_spare_idols(extras: Extras, rng: Rng) -> None:
    idols = sorted(extras.spare_idols + extras.unseen_idols)
    rng.shuffle(idols)
    extras.spare_idols = tuple([idols.pop() for _ in extras.spare_idols])
    extras.unseen_idols = tuple(sorted(idols))


def _redeal_assistants(position: Position, seat: int, rng: Rng) -> None:
    unseen = _unseen_assistants(position, seat)
    rng.shuffle(unseen)
    known = position.extras.known_under_supply
    position.supply = tuple(
        [_below_top(s, known[i], unseen) for i, s in enumerate(position.supply)]
    )
    if not has(position.rescue_seen_by, seat):
        position.rescue = _below_top(position.rescue, 0, unseen)


def _below_top(stack: Pile, known: int, unseen: list[int]) -> Pile:
    dealt = list(stack)
    for index in range(known, len(stack) - 1):
        dealt[index] = unseen.pop()
    return tuple(dealt)


def _redeal_rival(position: Position, rival: Rival, rng: Rng) -> None:
    if not rival.stack:
        return
    arrow = arrow_showing(position, rival)
    tiles = sorted(rival.stack)
    possible_tops = [tile for tile in tiles if position.rules.rival_tiles[tile].arrow == arrow]
    top = possible_tops[rng.below(len(possible_tops))]
    tiles.remove(top)
    rng.shuffle(tiles)
    rival.stack = (*tiles, top)
