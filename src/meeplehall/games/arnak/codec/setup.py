"""Arranging a dealt position as a `setup` asks. The rest stays as the seed dealt it."""

from typing import Final

from meeplehall.core.errors import BadSetup
from meeplehall.core.fields import Field
from meeplehall.games.arnak.codec import fields, unknowns
from meeplehall.games.arnak.codec.validate import check_position, held_by_leaders
from meeplehall.games.arnak.model.components import ARTIFACT, FEAR, FEAR_CARDS, ITEM, ROUNDS
from meeplehall.games.arnak.model.island import CAMP_COUNT, SITE_NAMES, first_space, site_of
from meeplehall.games.arnak.model.names import MOST_IN_A_PILE, NONE
from meeplehall.games.arnak.model.piles import Pile, members, replaced
from meeplehall.games.arnak.model.player import Rival
from meeplehall.games.arnak.model.position import Market, Position, SiteStack
from meeplehall.games.arnak.model.track import TEMPLE
from meeplehall.games.arnak.rules.deal import deal_assistants, deal_from_decks, shuffled
from meeplehall.games.arnak.rules.effects.market import refill_row

_KEYS: Final[list[str]] = [
    *["round", "first_seat", "to_move", "players", "rival"],
    *["items", "artifacts", "exiled", "fear_supply"],
    *["sites", "blocked", "level_1", "level_2", "guardians"],
    *["supply", "rescue", "bonus_tiles", "temple_bonus", "temple_stacks", "arrivals"],
    *["track_guardian", "track_artifact", "spare_idols"],
]


def set_up(position: Position, setup: Field) -> int | None:
    """Rearrange a freshly dealt position, and return the seat to move if one is named."""
    setup.names(_KEYS)
    last_seat = len(position.players) - 1
    if field := setup.get("round"):
        position.round = field.integer(1, ROUNDS)
    if field := setup.get("first_seat"):
        position.first_seat = field.integer(0, last_seat)
    boards: list[tuple[int, Field]] = []
    if field := setup.get("players"):
        for seat, board in enumerate(field.each(len(position.players))):
            _arrange_player(position, seat, board)
            boards.append((seat, board))
    if field := setup.get("rival"):
        if position.rival is None:
            field.fail("only a solo game has a rival")
        _arrange_rival(position, position.rival, field)
    _arrange_track(position, setup)
    _arrange_cards(position, setup)
    _arrange_island(position, setup)
    _arrange_assistants(position, setup)
    _arrange_research(position, setup)
    unknowns.deal_holdings(position, boards, setup.get("rival"))
    deal_from_decks(position)
    _clear_track(position, setup)
    check_position(position, setup)
    for space in members(position.occupied_spaces()):
        if not position.is_open(site_of(space)):
            site = SITE_NAMES[site_of(space)]
            cause = f"an archaeologist is at {site}, which has no tile"
            setup.fail(cause, "not-discovered", at=f"sites.{site}")
    if all(player.passed for player in position.players):
        setup.fail("every player has passed", "all-passed", at=f"players[{last_seat}].passed")
    if field := setup.get("to_move"):
        seat = field.integer(0, last_seat)
        if position.players[seat].passed:
            field.fail("that player has passed", "mover-passed", at=f"players[{seat}].passed")
        return seat
    return None


def _stacked(dealt: Pile, on_top: Pile, elsewhere: list[int]) -> Pile:
    """The dealt pile with some pieces brought to the top, less those that lie elsewhere.

    A `NONE` among them stands for the next of the others.
    """
    rest = [each for each in dealt if each not in on_top and each not in elsewhere]
    top: list[int] = []
    for piece in reversed(on_top):
        if piece != NONE:
            top.append(piece)
        elif rest:
            top.append(rest.pop())
    return tuple(rest + top[::-1])


def _arrange_player(position: Position, seat: int, board: Field) -> None:
    names, player = position.rules.names, position.players[seat]
    named = board.names(["hand", "deck", "pieces", *unknowns.KEYS, *fields.PLAYER_BOARD_KEYS])
    dealt_cards = player.owned_cards()
    if "hand" in named or "deck" in named:
        hand, deck = names.pieces(board.get("hand"), "card"), names.pile(board.get("deck"), "card")
        player.hidden = unknowns.hand_and_deck(hand, list(deck))
    fields.read_player_board(names, player, board, fields.MOST_IN_A_SETUP)
    unknowns.keep_unplaced(position, player, board, dealt_cards)
    if given := board.get("pieces"):
        if player.pieces is None:
            given.fail("only a leader has pieces")
        dealt = player.pieces.save(names)
        named = given.names(list(dealt))
        merged = dealt | {key: given.value[key] for key in named}
        player.pieces.load(Field(merged, given.path, BadSetup), names)


def _arrange_rival(position: Position, rival: Rival, board: Field) -> None:
    names = position.rules.names
    board.names(["tiles", "stack", "played", "unknown", *fields.RIVAL_BOARD_KEYS])
    if field := board.get("tiles"):
        rival.stack = tuple(shuffled(position, "rival", sorted(names.pieces(field, "rival tile"))))
    fields.read_rival_board(names, rival, board, fields.MOST_IN_A_SETUP)
    played = names.pieces(board.get("played"), "rival tile")
    on_top = names.pile(board.get("stack"), "rival tile")
    for tile in played + list(on_top):
        if tile not in rival.stack:
            board.fail(f"{names.rival_tiles[tile]} is not in this game; see the red_tiles option")
    rival.stack, rival.played = _stacked(rival.stack, on_top, played), tuple(played)


def _arrange_track(position: Position, setup: Field) -> None:
    names = position.rules.names
    if (field := setup.get("track_guardian")) and field.value is not False:
        position.own_extras().track_guardian = names.piece(field, "guardian")
    if (field := setup.get("track_artifact")) and field.value is not False:
        position.own_extras().track_artifact = names.piece(field, "card")
    if field := setup.get("spare_idols"):
        dealt = position.extras.spare_idols
        position.own_extras().spare_idols = _face_down(position, field, "idol", dealt)


def _clear_track(position: Position, setup: Field) -> None:
    """Take off the track what the set-up says is gone. It was never named, so it goes back."""
    extras = position.own_extras()
    if setup.value.get("track_guardian") is False and extras.track_guardian != NONE:
        position.guardian_stack = (extras.track_guardian, *position.guardian_stack)
        extras.track_guardian, extras.track_guardian_shown = NONE, False
    if setup.value.get("track_artifact") is False and extras.track_artifact != NONE:
        market = position.artifacts
        position.artifacts = Market(market.row, (extras.track_artifact, *market.deck), False)
        extras.track_artifact = NONE


def _face_down(
    position: Position, field: Field, kind: str, dealt: Pile, most: int = MOST_IN_A_PILE
) -> Pile:
    """A pile that is named from the top, or a number: that many of the dealt one."""
    if type(field.value) is int:
        return dealt[: field.integer(0, len(dealt))]
    return position.rules.names.pile(field, kind, most)


def _arrange_cards(position: Position, setup: Field) -> None:
    names = position.rules.names
    position.exiled = tuple(sorted(names.pieces(setup.get("exiled"), "card")))
    owned = [card for player in position.players for card in player.owned_cards()]
    owned += [*held_by_leaders(position, "card"), position.extras.track_artifact]
    elsewhere = owned + list(position.exiled) + list(position.rival.cards if position.rival else ())
    for kind, key in ((ITEM, "items"), (ARTIFACT, "artifacts")):
        market = position.market(kind)
        dealt = market.deck + tuple(reversed(market.row))
        given = setup.get(key)
        entries = [] if given is None else given.each(MOST_IN_A_PILE)
        on_top = [NONE if each.value is None else names.piece(each, "card") for each in entries]
        deck = _stacked(dealt, tuple(on_top[::-1]), elsewhere)
        position.set_market(kind, Market((), deck, False))
    refill_row(position)
    position.fear_supply = max(FEAR_CARDS - owned.count(FEAR), 0)
    if field := setup.get("fear_supply"):
        position.fear_supply = field.integer(0, position.fear_supply)


def _arrange_island(position: Position, setup: Field) -> None:
    names = position.rules.names
    if field := setup.get("blocked"):
        camps = members(names.piece_set(field, "site"))
        if any(camp >= CAMP_COUNT for camp in camps):
            field.fail("only camps can be blocked")
        position.blocked = sum([2 << first_space(camp) for camp in camps])
    if sites := setup.get("sites"):
        for name in sites.names(SITE_NAMES):
            _arrange_site(position, SITE_NAMES.index(name), sites[name])
    for level in (1, 2):
        on_top = names.pile(setup.get(f"level_{level}"), "site tile")
        tiles = _stacked(position.site_stack(level).tiles, on_top, list(position.site_tiles))
        position.set_site_stack(level, SiteStack(tiles, 0))
    taken = list(position.site_guardians) + members(
        position.rival.guardians if position.rival else 0
    )
    taken.append(position.extras.track_guardian)
    taken += [guardian for player in position.players for guardian in members(player.guardians)]
    on_top = names.pile(setup.get("guardians"), "guardian")
    position.guardian_stack = _stacked(position.guardian_stack, on_top, taken)


def _arrange_site(position: Position, site: int, given: Field) -> None:
    names = position.rules.names
    given.names(["tile", "guardian", "idol"])
    if field := given.get("tile"):
        position.set_site_tile(site, names.piece(field, "site tile"))
        position.site_idols = replaced(position.site_idols, site, NONE)
    if field := given.get("guardian"):
        position.set_guardian(site, names.piece(field, "guardian"))
    if field := given.get("idol"):
        position.site_idols = replaced(position.site_idols, site, names.piece(field, "idol"))


def _arrange_assistants(position: Position, setup: Field) -> None:
    names = position.rules.names
    rescue, stacks = setup.get("rescue"), setup.get("supply")
    if rescue and position.rules.track.rescue_row == NONE:
        rescue.fail("only the snake side's own track has a rescue stack")
    if unknowns.deal_assistant_stacks(position, stacks, rescue):
        return
    supply = [names.pile(stack, "assistant") for stack in stacks.each(3, 3)] if stacks else []
    taken = [each for player in position.players for each in members(player.assistants)]
    taken += [each for stack in supply for each in stack] + names.pieces(rescue, "assistant")
    left = [
        each for stack in (position.rescue, *position.supply) for each in stack if each not in taken
    ]
    if rescue:
        # Stand-ins keep the rescue stack's share out of the supply.
        deal_assistants(position, [NONE] * len(position.rescue) + left)
        position.rescue = names.pile(rescue, "assistant")
    else:
        deal_assistants(position, left)
    if stacks:
        position.supply = tuple(supply)


def _arrange_research(position: Position, setup: Field) -> None:
    if field := setup.get("bonus_tiles"):
        fields.read_bonus_tiles(position, field)
    if field := setup.get("temple_bonus"):
        position.temple_bonus = _face_down(position, field, "bonus tile", position.temple_bonus, 4)
    if field := setup.get("temple_stacks"):
        fields.read_temple_stacks(position, field)
    glasses = [player.glass for player in position.players]
    glasses += [] if position.rival is None else [position.rival.glass]
    position.arrivals = tuple([owner for owner, glass in enumerate(glasses) if glass == TEMPLE])
    if field := setup.get("arrivals"):
        position.arrivals = tuple([each.integer(0, 3) for each in field.each(4)])
