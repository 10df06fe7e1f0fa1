"""The parts of a `setup` that say how many of something there are, and leave which to chance."""

from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.model.components import ARTIFACT, HAND_SIZE, ITEM
from meeplehall.games.arnak.model.hidden_cards import HiddenCards, card_in, entry
from meeplehall.games.arnak.model.names import MOST_IN_A_PILE, NONE
from meeplehall.games.arnak.model.piles import Pile, members
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Market, Position
from meeplehall.games.arnak.rules.deal import shuffled
from meeplehall.games.arnak.rules.leader import leader_of

# With any of these, a player's cards that are given no place are shuffled and dealt.
KEYS: Final[list[str]] = ["owned", "hand_size", "unknown"]


def _is_dealt(board: Field) -> bool:
    return any(board.get(key) is not None for key in KEYS)


def keep_unplaced(position: Position, player: Player, board: Field, usual: list[int]) -> None:
    """Put under the deck, for now, what the player owns and the set-up puts nowhere."""
    if not _is_dealt(board):
        return
    names, owned = position.rules.names, board.get("owned")
    hand, deck = names.pieces(board.get("hand"), "card"), names.pile(board.get("deck"), "card")
    if board.get("play_area") is None:
        player.play_area = []
    rest = usual if owned is None else names.pieces(owned, "card")
    for card in [*hand, *deck, *player.play_area]:
        if card in rest:
            rest.remove(card)
    player.hidden = hand_and_deck(hand, [*rest, *deck])


def hand_and_deck(hand: list[int], deck: list[int]) -> HiddenCards:
    held = sorted([entry(card, 1, 0) for card in hand])
    return HiddenCards(held, [entry(card, 1, 1) for card in deck], [])


def deal_holdings(position: Position, boards: list[tuple[int, Field]], rival: Field | None) -> None:
    """Once every named piece has left its pile, draw the unnamed ones, and fill the hands."""
    for seat, board in boards:
        if _is_dealt(board):
            player = position.players[seat]
            cards, guardians = _draw_unknown(position, board)
            player.guardians |= guardians
            _deal_hand(position, seat, board, cards)
    if rival is not None and position.rival is not None:
        cards, guardians = _draw_unknown(position, rival)
        position.rival.cards = tuple(sorted([*position.rival.cards, *cards]))
        position.rival.guardians |= guardians


def _draw_unknown(position: Position, board: Field) -> tuple[list[int], int]:
    """Cards, and guardians as a set. They come from the bottom, as a pile's top may be named."""
    unknown = board.get("unknown")
    if unknown is None:
        return [], 0
    unknown.names(["items", "artifacts", "guardians"])
    cards: list[int] = []
    for kind, key in ((ITEM, "items"), (ARTIFACT, "artifacts")):
        market = position.market(kind)
        count = _how_many(unknown.get(key), len(market.deck))
        cards.extend(market.deck[:count])
        position.set_market(kind, Market(market.row, market.deck[count:], False))
    stack = position.guardian_stack
    count = _how_many(unknown.get("guardians"), len(stack))
    position.guardian_stack = stack[count:]
    return cards, sum([1 << guardian for guardian in stack[:count]])


def _how_many(field: Field | None, left: int) -> int:
    if field is None:
        return 0
    count = field.integer(0, MOST_IN_A_PILE)
    if count > left:
        field.fail(f"only {left} are left", "too-few-left", left=left)
    return count


def _deal_hand(position: Position, seat: int, board: Field, bought: list[int]) -> None:
    player = position.players[seat]
    hand = [card_in(packed) for packed in player.hidden.hand]
    deck = [card_in(packed) for packed in player.hidden.deck]
    unplaced = len(deck) - len(position.rules.names.pieces(board.get("deck"), "card"))
    rest = shuffled(position, f"unplaced-{seat}", sorted(deck[:unplaced] + bought))
    if leader := leader_of(player):
        kept = leader.never_in_deck(position)
        hand += [card for card in rest if card in kept]
        rest = [card for card in rest if card not in kept]
    size = 0 if player.hidden.hand else HAND_SIZE - len(player.play_area)
    if field := board.get("hand_size"):
        size, most = field.integer(0, MOST_IN_A_PILE), len(hand) + len(rest)
        if size > most:
            field.fail(f"only {most} cards are left to hold", "hand-too-large", most=most)
    while len(hand) < size and rest:
        hand.append(rest.pop())
    player.hidden = hand_and_deck(hand, rest + deck[unplaced:])


def deal_assistant_stacks(position: Position, supply: Field | None, rescue: Field | None) -> bool:
    """Deal stacks that are given as `{top, count}`, and say whether they are given so."""
    given: list[Field | None] = [None, None, None, rescue]
    if supply is not None:
        for index, field in enumerate(supply.each(3, 3)):
            given[index] = field
    if not any(each is not None and isinstance(each.value, dict) for each in given):
        return False
    usual = [MOST_IN_A_PILE, MOST_IN_A_PILE, MOST_IN_A_PILE, len(position.rescue)]
    read = [_read_stack(position, each, usual[index]) for index, each in enumerate(given)]
    stacks = [[] if top == NONE else [top] for top, _ in read]
    taken = [each for player in position.players for each in members(player.assistants)]
    taken += [top for top, _ in read]
    dealt = [each for stack in (position.rescue, *position.supply) for each in stack]
    for assistant in [each for each in dealt if each not in taken]:
        # Stacks of a known size are filled first, and the others share what is left.
        wanting = [at for at in range(4) if len(stacks[at]) < read[at][1]]
        if wanting:
            ranked = [(read[at][1] == MOST_IN_A_PILE, len(stacks[at]), at) for at in wanting]
            stacks[min(ranked)[2]].append(assistant)
    piles: list[Pile] = [tuple(stack[::-1]) for stack in stacks]
    position.supply, position.rescue = tuple(piles[:3]), piles[3]
    return True


def _read_stack(position: Position, field: Field | None, usual: int) -> tuple[int, int]:
    """Its top assistant, and the most that it holds."""
    if field is None:
        return NONE, usual
    field.names(["top", "count"])
    names, top, count = position.rules.names, field.get("top"), field.get("count")
    return (
        NONE if top is None else names.piece(top, "assistant"),
        usual if count is None else count.integer(0, len(names.assistants)),
    )
