"""Setting out a new game."""

from typing import Any, Final

from meeplehall.core.chance import pile_rng
from meeplehall.games.arnak.model.components import ARTIFACT, FEAR, FEAR_CARDS, ITEM, PlayerBoard
from meeplehall.games.arnak.model.hidden_cards import HiddenCards
from meeplehall.games.arnak.model.island import CAMP_COUNT, first_space
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile, without
from meeplehall.games.arnak.model.player import Player, Rival
from meeplehall.games.arnak.model.position import Market, Position, SiteStack
from meeplehall.games.arnak.model.resources import COIN, COMPASS
from meeplehall.games.arnak.model.ruleset import RuleSet
from meeplehall.games.arnak.model.track import TEMPLE_STACK_NAMES
from meeplehall.games.arnak.rules.effects.market import refill_row
from meeplehall.games.arnak.rules.leader import leader_of
from meeplehall.games.arnak.rules.rival import PAIRED_ACTIONS, shuffle_rival_tiles
from meeplehall.games.arnak.rules.rounds import deal_hands

_STARTING_RESOURCES: Final[list[int]] = [
    2 * COIN,
    COIN + COMPASS,
    2 * COIN + COMPASS,
    COIN + 2 * COMPASS,
]
_BLOCKED_CAMPS: Final[dict[int, int]] = {2: 5, 3: 3, 4: 0}
# One face up on each place, and a second face down on those of level II.
_FACE_UP_IDOLS: Final = 12
_ISLAND_IDOLS: Final = 16


def shuffled(position: Position, name: str, pieces: list[int]) -> list[int]:
    pile = pieces.copy()
    pile_rng(position.seed, name).shuffle(pile)
    return pile


def set_up_for(position: Position) -> int:
    """The player count that the board is set up for; the rival counts as a player."""
    return max(len(position.players), 2)


def new_player(board: PlayerBoard, hidden: HiddenCards, play_area: list[int]) -> Player:
    player = Player(board, hidden, play_area)
    if board.new_pieces is not None:
        player.pieces = board.new_pieces()
    return player


def deal(rules: RuleSet, options: dict[str, Any], seed: int, boards: list[PlayerBoard]) -> Position:
    """Return the position before the first turn, but for what `deal_from_decks` adds."""
    players = len(boards)
    seats = [
        new_player(
            board, HiddenCards([], [], []), [rules.names.number("card", n) for n in board.deck]
        )
        for board in boards
    ]
    position = Position(rules, options, seed, seats)
    position.fear_supply = FEAR_CARDS
    for seat, player in enumerate(seats):
        player.resources = _STARTING_RESOURCES[1 if players == 1 else seat]
        position.fear_supply -= player.play_area.count(FEAR)
    position.items = Market((), tuple(shuffled(position, "items", rules.decks[ITEM])), False)
    artifacts = shuffled(position, "artifacts", rules.decks[ARTIFACT])
    position.artifacts = Market((), tuple(artifacts), False)
    refill_row(position)
    _deal_island(position)
    deal_assistants(position, shuffled(position, "assistants", list(range(len(rules.assistants)))))
    _deal_track(position)
    deal_hands(position)
    if players == 1:
        position.rival = _new_rival(position)
    return position


def deal_from_decks(position: Position) -> None:
    """Give the track and the leaders what they take from the decks, unless they have it."""
    track = position.rules.track
    if track.artifact_cost != NONE and position.extras.track_artifact == NONE:
        _lay_track_artifact(position, track.artifact_cost)
    if track.guardian_row != NONE:
        _lay_track_guardian(position, track.guardian_row)
    for seat, player in enumerate(position.players):
        if player.pieces is not None:
            position.seat = seat
            if leader := leader_of(position.me):
                leader.set_up(position)


def _lay_track_artifact(position: Position, cost: int) -> None:
    market = position.artifacts
    fitting = sorted([card for card in market.deck if position.rules.cards[card].cost == cost])
    if fitting:
        # Picked blind, so the rest of the deck is as good as shuffled again.
        card = shuffled(position, "track-artifact", fitting)[0]
        position.own_extras().track_artifact = card
        position.artifacts = Market(market.row, without(market.deck, card), False)


def _lay_track_guardian(position: Position, row: int) -> None:
    spaces = position.rules.track.spaces
    # Only a set-up position has a glass that far up.
    highest = max([spaces[player.glass].row for player in position.players])
    extras = position.own_extras()
    if extras.track_guardian == NONE and highest <= row and position.guardian_stack:
        extras.track_guardian = position.guardian_stack[0]
        position.guardian_stack = position.guardian_stack[1:]
    extras.track_guardian_shown = extras.track_guardian != NONE and highest >= row


def _deal_island(position: Position) -> None:
    rules = position.rules
    blocked = position.options["blocked_camps"]
    if blocked is None:
        blocked = _BLOCKED_CAMPS[set_up_for(position)]
    for camp in shuffled(position, "blocked", list(range(CAMP_COUNT)))[:blocked]:
        position.blocked |= 2 << first_space(camp)
    idols = shuffled(position, "idols", rules.idols)
    position.site_idols = tuple([NONE] * CAMP_COUNT + idols[:_FACE_UP_IDOLS])
    if rules.track.spare_idols:
        extras = position.own_extras()
        extras.unseen_idols = tuple(sorted(idols[_FACE_UP_IDOLS:_ISLAND_IDOLS]))
        extras.spare_idols = tuple(idols[_ISLAND_IDOLS : _ISLAND_IDOLS + rules.track.spare_idols])
    position.level_1 = SiteStack(tuple(shuffled(position, "level-1", rules.tiles_by_level[1])), 0)
    position.level_2 = SiteStack(tuple(shuffled(position, "level-2", rules.tiles_by_level[2])), 0)
    guardians = list(range(len(rules.guardians)))
    position.guardian_stack = tuple(shuffled(position, "guardians", guardians))


def deal_assistants(position: Position, assistants: list[int]) -> None:
    has_rescue = position.rules.track.rescue_row != NONE
    rescued = set_up_for(position) if has_rescue else 0
    size = len(position.rules.assistants) // 3 - (1 if has_rescue else 0)
    rest = tuple(assistants[rescued:])
    position.rescue = tuple(assistants[:rescued])
    position.supply = (rest[:size], rest[size : 2 * size], rest[2 * size :])


def _deal_track(position: Position) -> None:
    count = set_up_for(position)
    tiles = shuffled(position, "bonus-tiles", position.rules.bonus_tiles)
    laid: list[Pile] = []
    for space in position.rules.track.spaces:
        laid.append(tuple([tiles.pop() for _ in range(space.bonus_tiles[count - 2])]))
    position.bonus_tiles = tuple(laid)
    position.temple_bonus = tuple(tiles[:count])
    position.unseen_bonus = tuple(sorted(tiles[count:]))
    position.temple_stacks = tuple([count] * len(TEMPLE_STACK_NAMES))


def _new_rival(position: Position) -> Rival:
    """Each step of difficulty turns a green tile red or, once all are red, a red one purple."""
    count = len(PAIRED_ACTIONS)
    named, difficulty = position.options["red_tiles"], position.options["difficulty"]
    if named is None:
        order = [PAIRED_ACTIONS[i] for i in shuffled(position, "red-tiles", list(range(count)))]
        raised = (order + order)[:difficulty]
    else:
        raised = named
    rival = Rival()
    tiles = enumerate(position.rules.rival_tiles)
    rival.stack = tuple([n for n, tile in tiles if tile.colour == raised.count(tile.action)])
    shuffle_rival_tiles(position, rival)
    return rival
