"""Checking that a position which came from outside is one that the rules can play on from."""

from collections import Counter
from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.model.components import (
    ARTIFACT,
    COMMON_CARDS,
    FEAR,
    FEAR_CARDS,
    ITEM,
    STARTING,
)
from meeplehall.games.arnak.model.island import (
    CAMP_COUNT,
    SITE_COUNT,
    SITE_NAMES,
    SPACE_NAMES,
    level_of,
)
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import members
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.track import START, TEMPLE
from meeplehall.games.arnak.rules.effects.market import row_size
from meeplehall.games.arnak.rules.leader import leader_of

# Far more than the box holds, as a set-up may be generous. No game can raise either count.
_MOST_STARTING_CARDS: Final = 40
_MOST_TEMPLE_TILES: Final = 100


def check_position(position: Position, source: Field) -> None:
    """Raise the source's kind of error, naming the first fault found."""
    _check_boards(position, source)
    _check_track_pieces(position, source)
    _check_cards(position, source)
    _check_island(position, source)
    _check_research(position, source)
    assistants = [each for stack in (*position.supply, position.rescue) for each in stack]
    assistants += [each for player in position.players for each in members(player.assistants)]
    _no_repeats(assistants, position.rules.names.assistants, "assistant", source)
    if position.rival is not None:
        printed = position.rules.rival_tiles
        tiles = [printed[tile] for tile in position.rival.stack + position.rival.played]
        jobs = sorted([(tile.action, tile.resource) for tile in tiles])
        if jobs != sorted({(tile.action, tile.resource) for tile in printed}):
            source.fail("the rival needs its five dig tiles and one tile of each pair")


def held_by_leaders(position: Position, kind: str) -> list[int]:
    return [each for p in position.players if p.pieces is not None for each in p.pieces.holds(kind)]


def _check_boards(position: Position, source: Field) -> None:
    rules = position.rules
    for seat, player in enumerate(position.players):
        at = f"players[{seat}]"
        owned = [rules.cards[card] for card in player.owned_cards() if card >= COMMON_CARDS]
        own = [card.name for card in owned if card.kind == STARTING]
        for name in own:
            if name not in player.board.deck:
                source.fail(
                    f"{name} belongs to another player board", "other-board", at=at, card=name
                )
            if own.count(name) > 1:
                source.fail(f"{name} is used twice", "used-twice", at=at, card=name)
        if player.archaeologists_at_home() < 0:
            cause = f"the {player.board.name} board has too many archaeologists out"
            source.fail(cause, "too-many-out", at=f"{at}.spaces", most=player.board.archaeologists)
        leader = leader_of(player)
        if leader is not None and (fault := leader.fault(position, player)):
            source.fail(fault, at=f"{at}.pieces")


def _check_track_pieces(position: Position, source: Field) -> None:
    extras, track = position.extras, position.rules.track
    if extras.track_guardian != NONE and track.guardian_row == NONE:
        source.fail(f"the {track.name} track has no guardian")
    if extras.track_guardian_shown and extras.track_guardian == NONE:
        source.fail("no guardian is on the track to be shown")
    if len(extras.spare_idols) > track.spare_idols:
        source.fail(f"the {track.name} track has {track.spare_idols} spare idols")
    if extras.track_artifact != NONE:
        if track.artifact_cost == NONE:
            source.fail(f"the {track.name} track has no artifact")
        if position.rules.cards[extras.track_artifact].kind != ARTIFACT:
            source.fail("the card on the track must be an artifact")
    if any(not track.spaces[space].bonus_face_down for space in extras.bonus_seen_by):
        source.fail("only a face-down stack of bonus tiles can have been looked through")


def _no_repeats(found: list[int], names: list[str], kind: str, source: Field) -> None:
    for piece, count in Counter(found).items():
        if piece != NONE and count > 1:
            name = names[piece]
            values = {"at": source.path_to(name), kind: name}
            source.fail(f"{name} is used twice", "used-twice", **values)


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
                name = cards[card].name
                cause = f"{name} is on the wrong side of the moon staff"
                source.fail(cause, "wrong-side", at=source.path_to(name), card=name)
            unowned.append(card)
    held = held_by_leaders(position, "card")
    unowned += [card for card in held if card != FEAR] + [position.extras.track_artifact]
    fear = position.fear_supply + held.count(FEAR)
    for player in position.players:
        starting = [card for card in player.owned_cards() if cards[card].kind == STARTING]
        fear += starting.count(FEAR)
        if len(starting) - starting.count(FEAR) > _MOST_STARTING_CARDS:
            source.fail(f"a player has more than {_MOST_STARTING_CARDS} starting cards")
    if fear > FEAR_CARDS:
        cause, at = f"the box has only {FEAR_CARDS} Fear cards", source.path_to(cards[FEAR].name)
        source.fail(cause, "too-much-fear", at=at, most=FEAR_CARDS)
    owned = [c for p in position.players for c in p.owned_cards() if cards[c].kind != STARTING]
    _no_repeats(unowned + owned, position.rules.names.cards, "card", source)


def _check_island(position: Position, source: Field) -> None:
    names = position.rules.names
    printed = position.rules.site_tiles
    for level in (1, 2):
        sites = [site for site in range(SITE_COUNT) if level_of(site) == level]
        stack = position.site_stack(level)
        tiles = [position.site_tiles[site] for site in sites if position.is_open(site)]
        tiles.extend(stack.tiles)
        tiles += [t for t in held_by_leaders(position, "site tile") if printed[t].level == level]
        _no_repeats(tiles, names.tiles, "tile", source)
        if any(printed[tile].level != level for tile in tiles):
            source.fail(f"a level {level} place or stack holds a tile of the other level")
        # Each spare idol that is used takes a level I tile out of the game.
        gone = position.rules.track.spare_idols if level == 1 else 0
        if len(tiles) + gone < len(sites) or stack.known_at_bottom > len(stack.tiles):
            source.fail(f"the level {level} stack is too small")
    for site in range(SITE_COUNT):
        if site < CAMP_COUNT and position.site_tiles[site] != NONE:
            source.fail(f"{SITE_NAMES[site]} is a camp, so it takes no tile")
        if position.is_open(site) == (position.site_idols[site] != NONE):
            source.fail(f"{SITE_NAMES[site]} must hold an idol until it is discovered, not after")
        if not position.is_open(site) and position.site_guardians[site] != NONE:
            cause = f"{SITE_NAMES[site]} has a guardian but is not discovered"
            source.fail(cause, "guardian-undiscovered", at=f"sites.{SITE_NAMES[site]}")
    guardians = list(position.site_guardians + position.guardian_stack)
    guardians += [*held_by_leaders(position, "guardian"), position.extras.track_guardian]
    spaces = members(position.blocked)
    for player in position.players:
        guardians += members(player.guardians)
        spaces += members(player.spaces)
    if position.rival is not None:
        guardians += members(position.rival.guardians)
        spaces += members(position.rival.spaces)
    _no_repeats(guardians, names.guardians, "guardian", source)
    _no_repeats(spaces, SPACE_NAMES, "space", source)


def _check_research(position: Position, source: Field) -> None:
    track = position.rules.track.spaces
    glasses = [player.glass for player in position.players]
    notebooks = [player.notebook for player in position.players]
    if position.rival is not None:
        glasses.append(position.rival.glass)
        notebooks.append(position.rival.notebook)
    in_use = glasses + notebooks
    in_use += [space for space, tiles in enumerate(position.bonus_tiles) if tiles]
    for space in in_use:
        if track[space].row == NONE:
            source.fail(f"the {position.rules.track.name} side has no space {track[space].name}")
    for seat, glass in enumerate(glasses):
        notebook = notebooks[seat]
        at = f"players[{seat}]" if seat < len(position.players) else "rival"
        if notebook == TEMPLE or track[notebook].row > track[glass].row:
            cause = "a notebook cannot pass its glass or enter the temple"
            source.fail(cause, "notebook-ahead", at=f"{at}.notebook")
        if glass != START and not any(glass in space.glass_to for space in track):
            source.fail(f"{track[glass].name} is for notebooks only", at=f"{at}.glass")
        if notebook != START and not any(notebook in space.notebook_to for space in track):
            source.fail(f"{track[notebook].name} is for glasses only", at=f"{at}.notebook")
    held = [len(player.temple_tiles) for player in position.players]
    held.append(0 if position.rival is None else len(position.rival.temple_tiles))
    if sum(held) + sum(position.temple_stacks) > _MOST_TEMPLE_TILES:
        source.fail(f"there are more than {_MOST_TEMPLE_TILES} temple tiles")
    if sorted(position.arrivals) != [
        owner for owner, glass in enumerate(glasses) if glass == TEMPLE
    ]:
        source.fail("the temple's arrivals must be exactly those whose glass is there")
