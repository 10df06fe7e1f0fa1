"""Checking that a position which came from outside is one that the rules can play on from."""

from collections import Counter
from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.content.base.cards import CARD_NAMES
from meeplehall.games.arnak.content.base.rival_tiles import DIG_TILES
from meeplehall.games.arnak.model.components import ARTIFACT, FEAR, FEAR_CARDS, ITEM, STARTING
from meeplehall.games.arnak.model.island import (
    CAMP_COUNT,
    SITE_COUNT,
    SITE_NAMES,
    SPACE_NAMES,
    level_of,
)
from meeplehall.games.arnak.model.names import (
    ASSISTANT_NAMES,
    GUARDIAN_NAMES,
    LEVEL_1_TILES,
    NONE,
    SITE_TILE_NAMES,
    TEMPLE,
    TRACK_NAMES,
)
from meeplehall.games.arnak.model.piles import members
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules.effects.market import row_size

# Far more than the box holds, as a set-up may be generous. No game can raise either count.
_MOST_STARTING_CARDS: Final = 40
_MOST_TEMPLE_TILES: Final = 100


def check_position(position: Position, source: Field) -> None:
    """Raise the source's kind of error, naming the first fault found."""
    _check_cards(position, source)
    _check_island(position, source)
    _check_research(position, source)
    assistants = [each for stack in (*position.supply, position.rescue) for each in stack]
    assistants += [each for player in position.players for each in members(player.assistants)]
    _no_repeats(assistants, ASSISTANT_NAMES, source)
    if position.rival is not None:
        tiles = position.rival.stack + position.rival.played
        actions = [t if t < DIG_TILES else DIG_TILES + (t - DIG_TILES) // 2 for t in tiles]
        if sorted(actions) != list(range(2 * DIG_TILES)):
            source.fail("the rival needs its five dig tiles and one tile of each pair")


def _no_repeats(found: list[int], names: list[str], source: Field) -> None:
    for piece, count in Counter(found).items():
        if piece != NONE and count > 1:
            source.fail(f"{names[piece]} is used twice")


def _check_cards(position: Position, source: Field) -> None:
    cards = position.rules.cards
    unowned = list(position.exiled) + ([] if position.rival is None else list(position.rival.cards))
    if any(cards[card].kind == STARTING for card in unowned):
        source.fail("only a player can hold a starting card")
    for kind in (ITEM, ARTIFACT):
        market = position.market(kind)
        if len(market.row) != row_size(position, kind):
            source.fail("the card row does not fit the round")
        if market.top_shown and not market.deck:
            source.fail("an empty deck shows no card")
        for card in market.row + market.deck:
            if card != NONE and cards[card].kind != kind:
                source.fail(f"{cards[card].name} is on the wrong side of the moon staff")
            unowned.append(card)
    fear = position.fear_supply
    for player in position.players:
        starting = [card for card in player.owned_cards() if cards[card].kind == STARTING]
        fear += starting.count(FEAR)
        if len(starting) - starting.count(FEAR) > _MOST_STARTING_CARDS:
            source.fail(f"a player has more than {_MOST_STARTING_CARDS} starting cards")
    if fear > FEAR_CARDS:
        source.fail(f"the box has only {FEAR_CARDS} Fear cards")
    owned = [c for p in position.players for c in p.owned_cards() if cards[c].kind != STARTING]
    _no_repeats(unowned + owned, CARD_NAMES, source)


def _check_island(position: Position, source: Field) -> None:
    for level in (1, 2):
        sites = [site for site in range(SITE_COUNT) if level_of(site) == level]
        stack = position.site_stack(level)
        tiles = [position.site_tiles[site] for site in sites if position.is_open(site)]
        tiles.extend(stack.tiles)
        _no_repeats(tiles, SITE_TILE_NAMES, source)
        if any((tile < LEVEL_1_TILES) != (level == 1) for tile in tiles):
            source.fail(f"a level {level} place or stack holds a tile of the other level")
        if len(tiles) < len(sites) or stack.known_at_bottom > len(stack.tiles):
            source.fail(f"the level {level} stack is too small")
    for site in range(SITE_COUNT):
        if site < CAMP_COUNT and position.site_tiles[site] != NONE:
            source.fail(f"{SITE_NAMES[site]} is a camp, so it takes no tile")
        if position.is_open(site) == (position.site_idols[site] != NONE):
            source.fail(f"{SITE_NAMES[site]} must hold an idol until it is discovered, not after")
        if not position.is_open(site) and position.site_guardians[site] != NONE:
            source.fail(f"{SITE_NAMES[site]} has a guardian but is not discovered")
    guardians = list(position.site_guardians + position.guardian_stack)
    spaces = members(position.blocked)
    for player in position.players:
        guardians += members(player.guardians)
        spaces += members(player.spaces)
    if position.rival is not None:
        guardians += members(position.rival.guardians)
        spaces += members(position.rival.spaces)
    _no_repeats(guardians, GUARDIAN_NAMES, source)
    _no_repeats(spaces, SPACE_NAMES, source)


def _check_research(position: Position, source: Field) -> None:
    track = position.rules.side.track
    glasses = [player.glass for player in position.players]
    if position.rival is not None:
        glasses.append(position.rival.glass)
    in_use = glasses + [player.notebook for player in position.players]
    in_use += [space for space, tiles in enumerate(position.bonus_tiles) if tiles]
    for space in in_use:
        if track[space].row == NONE:
            source.fail(f"the {position.rules.side.name} side has no space {TRACK_NAMES[space]}")
    for player in position.players:
        if player.notebook == TEMPLE or track[player.notebook].row > track[player.glass].row:
            source.fail("a notebook cannot pass its glass or enter the temple")
    held = [len(player.temple_tiles) for player in position.players]
    held.append(0 if position.rival is None else len(position.rival.temple_tiles))
    if sum(held) + sum(position.temple_stacks) > _MOST_TEMPLE_TILES:
        source.fail(f"there are more than {_MOST_TEMPLE_TILES} temple tiles")
    if sorted(position.arrivals) != [
        owner for owner, glass in enumerate(glasses) if glass == TEMPLE
    ]:
        source.fail("the temple's arrivals must be exactly those whose glass is there")
