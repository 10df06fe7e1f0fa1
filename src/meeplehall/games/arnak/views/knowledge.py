"""What a seat remembers beyond its view, and dealing afresh all that it cannot know.

Each hidden pile is sorted before it is shuffled, so the result depends on knowledge alone.
"""

from typing import Any

from meeplehall.core.chance import Rng
from meeplehall.games.arnak.content.base.rival_tiles import RIVAL_TILES, arrow_showing
from meeplehall.games.arnak.model.hidden_cards import HiddenCards, batch_in, card_in, layer_in
from meeplehall.games.arnak.model.names import ASSISTANT_NAMES, REWARD_NAMES
from meeplehall.games.arnak.model.piles import Pile, has, members
from meeplehall.games.arnak.model.player import Rival
from meeplehall.games.arnak.model.position import Market, SiteStack, Position
from meeplehall.games.arnak.rules.effects.payment import PayTravel
from meeplehall.games.arnak.views.view import card_names, top_down


def memory(position: Position, seat: int) -> dict[str, Any]:
    knows_rescue = has(position.rescue_seen_by, seat)
    knows_temple = has(position.temple_seen_by, seat)
    own = position.players[seat].hidden
    return {
        "stack": [step.describe() for step in position.stack],
        "cards": [_remembered_cards(position, player.hidden) for player in position.players],
        "hand_batches": marked_cards(position, own, own.hand),
        "rescue": top_down(ASSISTANT_NAMES, position.rescue) if knows_rescue else None,
        "rescue_seen_by": members(position.rescue_seen_by),
        "temple_bonus": top_down(REWARD_NAMES, position.temple_bonus) if knows_temple else None,
        "temple_seen_by": members(position.temple_seen_by),
        "unseen_assistants": [ASSISTANT_NAMES[a] for a in _unseen_assistants(position, seat)],
        "unseen_bonus": [
            REWARD_NAMES[t] for t in sorted(position.temple_bonus + position.unseen_bonus)
        ],
    }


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
    for stack in position.supply:
        for index in range(len(stack) - 1):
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
    position.guardian_stack = _redealt(
        position.guardian_stack, 0, len(position.guardian_stack), rng
    )
    _redeal_assistants(position, seat, rng)
    if not has(position.temple_seen_by, seat):
        tiles = sorted(position.temple_bonus + position.unseen_bonus)
        rng.shuffle(tiles)
        position.unseen_bonus = tuple(sorted(tiles[len(position.temple_bonus) :]))
        position.temple_bonus = tuple(tiles[: len(position.temple_bonus)])
    if position.rival is not None:
        _redeal_rival(position.rival, rng)
    for other, player in enumerate(position.players):
        if other == seat:
            position.own(seat).hidden.shuffle_layers(rng)
        elif player.hidden.deck or player.hidden.looking:
            position.own(other).hidden.shuffle_batches(rng)
    # A payment under way shows that its payer can finish it.
    pending = position.stack[-1] if position.stack else None
    while isinstance(pending, PayTravel) and not pending.is_payable(position):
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


def _redeal_assistants(position: Position, seat: int, rng: Rng) -> None:
    unseen = _unseen_assistants(position, seat)
    rng.shuffle(unseen)
    position.supply = tuple([_below_top(stack, unseen) for stack in position.supply])
    if not has(position.rescue_seen_by, seat):
        position.rescue = _below_top(position.rescue, unseen)


def _below_top(stack: Pile, unseen: list[int]) -> Pile:
    return tuple([unseen.pop() for _ in range(len(stack) - 1)]) + stack[-1:]


def _redeal_rival(rival: Rival, rng: Rng) -> None:
    if not rival.stack:
        return
    arrow = arrow_showing(rival)
    tiles = sorted(rival.stack)
    possible_tops = [tile for tile in tiles if RIVAL_TILES[tile].arrow == arrow]
    top = possible_tops[rng.below(len(possible_tops))]
    tiles.remove(top)
    rng.shuffle(tiles)
    rival.stack = (*tiles, top)
