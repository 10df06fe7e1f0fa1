"""Checking that a table which came from outside is one that the rules can play on from."""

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
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.rules.effects.market import row_size

# Far more than the box holds, as a set-up may be generous. No game can raise either count.
_MOST_STARTING_CARDS: Final = 40
_MOST_TEMPLE_TILES: Final = 100


def check_table(table: Table, source: Field) -> None:
    """Raise the source's kind of error, naming the first fault found."""
    _check_cards(table, source)
    _check_island(table, source)
    _check_research(table, source)
    assistants = [each for stack in (*table.supply, table.rescue) for each in stack]
    assistants += [each for player in table.players for each in members(player.assistants)]
    _no_repeats(assistants, ASSISTANT_NAMES, source)
    if table.rival is not None:
        tiles = table.rival.stack + table.rival.played
        actions = [t if t < DIG_TILES else DIG_TILES + (t - DIG_TILES) // 2 for t in tiles]
        if sorted(actions) != list(range(2 * DIG_TILES)):
            source.fail("the rival needs its five dig tiles and one tile of each pair")


def _no_repeats(found: list[int], names: list[str], source: Field) -> None:
    for piece, count in Counter(found).items():
        if piece != NONE and count > 1:
            source.fail(f"{names[piece]} is used twice")


def _check_cards(table: Table, source: Field) -> None:
    cards = table.box.cards
    unowned = list(table.exiled) + ([] if table.rival is None else list(table.rival.cards))
    if any(cards[card].kind == STARTING for card in unowned):
        source.fail("only a player can hold a starting card")
    for kind in (ITEM, ARTIFACT):
        market = table.market(kind)
        if len(market.row) != row_size(table, kind):
            source.fail("the card row does not fit the round")
        if market.top_shown and not market.deck:
            source.fail("an empty deck shows no card")
        for card in market.row + market.deck:
            if card != NONE and cards[card].kind != kind:
                source.fail(f"{cards[card].name} is on the wrong side of the moon staff")
            unowned.append(card)
    fear = table.fear_supply
    for player in table.players:
        starting = [card for card in player.owned_cards() if cards[card].kind == STARTING]
        fear += starting.count(FEAR)
        if len(starting) - starting.count(FEAR) > _MOST_STARTING_CARDS:
            source.fail(f"a player has more than {_MOST_STARTING_CARDS} starting cards")
    if fear > FEAR_CARDS:
        source.fail(f"the box has only {FEAR_CARDS} Fear cards")
    owned = [c for p in table.players for c in p.owned_cards() if cards[c].kind != STARTING]
    _no_repeats(unowned + owned, CARD_NAMES, source)


def _check_island(table: Table, source: Field) -> None:
    for level in (1, 2):
        sites = [site for site in range(SITE_COUNT) if level_of(site) == level]
        stack = table.site_stack(level)
        tiles = [table.site_tiles[site] for site in sites if table.is_open(site)]
        tiles.extend(stack.tiles)
        _no_repeats(tiles, SITE_TILE_NAMES, source)
        if any((tile < LEVEL_1_TILES) != (level == 1) for tile in tiles):
            source.fail(f"a level {level} place or stack holds a tile of the other level")
        if len(tiles) < len(sites) or stack.known_at_bottom > len(stack.tiles):
            source.fail(f"the level {level} stack is too small")
    for site in range(SITE_COUNT):
        if site < CAMP_COUNT and table.site_tiles[site] != NONE:
            source.fail(f"{SITE_NAMES[site]} is a camp, so it takes no tile")
        if table.is_open(site) == (table.site_idols[site] != NONE):
            source.fail(f"{SITE_NAMES[site]} must hold an idol until it is discovered, not after")
        if not table.is_open(site) and table.site_guardians[site] != NONE:
            source.fail(f"{SITE_NAMES[site]} has a guardian but is not discovered")
    guardians = list(table.site_guardians + table.guardian_stack)
    spaces = members(table.blocked)
    for player in table.players:
        guardians += members(player.guardians)
        spaces += members(player.spaces)
    if table.rival is not None:
        guardians += members(table.rival.guardians)
        spaces += members(table.rival.spaces)
    _no_repeats(guardians, GUARDIAN_NAMES, source)
    _no_repeats(spaces, SPACE_NAMES, source)


def _check_research(table: Table, source: Field) -> None:
    track = table.box.side.track
    glasses = [player.glass for player in table.players]
    if table.rival is not None:
        glasses.append(table.rival.glass)
    in_use = glasses + [player.notebook for player in table.players]
    in_use += [space for space, tiles in enumerate(table.bonus_tiles) if tiles]
    for space in in_use:
        if track[space].row == NONE:
            source.fail(f"the {table.box.side.name} side has no space {TRACK_NAMES[space]}")
    for player in table.players:
        if player.notebook == TEMPLE or track[player.notebook].row > track[player.glass].row:
            source.fail("a notebook cannot pass its glass or enter the temple")
    held = [len(player.temple_tiles) for player in table.players]
    held.append(0 if table.rival is None else len(table.rival.temple_tiles))
    if sum(held) + sum(table.temple_stacks) > _MOST_TEMPLE_TILES:
        source.fail(f"there are more than {_MOST_TEMPLE_TILES} temple tiles")
    if sorted(table.arrivals) != [owner for owner, glass in enumerate(glasses) if glass == TEMPLE]:
        source.fail("the temple's arrivals must be exactly those whose glass is there")
