"""The solo rival's turns. It is part of the rules, and decides nothing."""

from typing import Any, Final

from meeplehall.core.chance import pile_rng
from meeplehall.games.arnak.model.components import (
    ARTIFACT,
    GREEN,
    ITEM,
    LEFT,
    PURPLE,
    ROUNDS,
    RivalTile,
)
from meeplehall.games.arnak.model.island import (
    GUARDIAN_SITE_NAMES,
    SITE_COUNT,
    SITE_NAMES,
    TRACK_SITE,
    first_space,
    level_of,
    row_of,
    sites_of,
    spaces_at,
)
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import bit_count, has, replaced, with_sorted
from meeplehall.games.arnak.model.player import Rival, RivalDeed
from meeplehall.games.arnak.model.position import RIVAL, Position
from meeplehall.games.arnak.model.resources import count_of
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import TEMPLE, TEMPLE_STACK_NAMES, TEMPLE_STACK_POINTS
from meeplehall.games.arnak.rules.effects.assistants import remove_top_assistant
from meeplehall.games.arnak.rules.effects.basic import Gain
from meeplehall.games.arnak.rules.effects.bonus_stacks import has_seen_stack
from meeplehall.games.arnak.rules.effects.expeditions import turn_up_guardian, turn_up_tile
from meeplehall.games.arnak.rules.effects.market import refill_row, take_from_market
from meeplehall.games.arnak.rules.effects.research import take_temple_tile
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.lairs import is_guarded_row, remove_guardian

RIVAL_ARCHAEOLOGISTS: Final = 6
RIVAL_TEMPLE_POINTS: Final = 6  # the temple tiles that it takes
PAIRED_ACTIONS: Final[list[str]] = ["discover", "research", "overcome", "item", "artifact"]


def arrow_showing(position: Position, rival: Rival) -> str:
    """The arrow on top of the stack or, once that is used up, on the round's first tile."""
    return position.rules.rival_tiles[rival.stack[-1] if rival.stack else rival.played[0]].arrow


def last_deed(position: Position, rival: Rival) -> dict[str, Any] | None:
    if rival.deed is None:
        return None
    return {"tile": position.rules.names.rival_tiles[rival.played[-1]], **rival.deed.describe()}


def shuffle_rival_tiles(position: Position, rival: Rival) -> None:
    tiles = sorted(rival.stack + rival.played)
    pile_rng(position.seed, "rival", position.round - 1).shuffle(tiles)
    rival.stack, rival.played, rival.deed = tuple(tiles), (), None


def play_rival_turn(position: Position, rival: Rival) -> None:
    rival.played = (*rival.played, rival.stack[-1])
    rival.stack = rival.stack[:-1]
    position.revealed = True
    start = 0 if position.events is None else len(position.events)
    rival.deed = _RivalTurn(position, rival).resolve(position.rules.rival_tiles[rival.played[-1]])
    if position.events is not None:
        position.events.insert(start, {"type": "rival", **(last_deed(position, rival) or {})})


def _offers(effect: Step, resource: int) -> bool:
    if isinstance(effect, Gain):
        return count_of(effect.amount, resource) > 0
    return any(_offers(part, resource) for part in effect.parts())


class _RivalTurn:
    """Resolves one tile, noting each priority that narrowed its choice."""

    def __init__(self, position: Position, rival: Rival) -> None:
        self.position = position
        self.rival = rival
        self.arrow = arrow_showing(position, rival)
        self.why: list[str] = []

    def resolve(self, tile: RivalTile) -> RivalDeed:
        if tile.action == "dig":
            return self._dig(tile.resource)
        if tile.action == "discover":
            level, wakes_guardian = tile.discoveries[self.position.round - 1]
            return self._discover(level, wakes_guardian) if level else self._nothing("last-round")
        is_purple = tile.colour == PURPLE
        if tile.action in ("item", "artifact"):
            kind, other = (ITEM, ARTIFACT) if tile.action == "item" else (ARTIFACT, ITEM)
            deed = self._take_card(kind, tile.colour != GREEN)
            deed.also = self._take_card(other, False) if is_purple else None
        elif self.position.round == ROUNDS and tile.colour == GREEN:
            deed = self._nothing("last-round")
        elif tile.action == "overcome":
            deed = self._overcome()
            deed.also = self._move_notebook() if is_purple else None
        else:
            deed = self._research()
            deed.also = self._research() if is_purple and self.position.round == ROUNDS else None
            self._dismiss_assistant()
        return deed

    def _did(self, what: str, target: str) -> RivalDeed:
        why, self.why = tuple(self.why), []
        return RivalDeed(what, target, self.arrow, why)

    def _nothing(self, cause: str) -> RivalDeed:
        self.why.append(cause)
        return self._did("nothing", "")

    def _by_arrow(self, left_to_right: list[int]) -> int:
        return left_to_right[0 if self.arrow == LEFT else -1]

    def _pick(self, left_to_right: list[int], ranks: list[int], priority: str) -> int:
        """The candidate with the highest rank; the arrow breaks ties."""
        top = max(ranks)
        best = [each for index, each in enumerate(left_to_right) if ranks[index] == top]
        if len(best) < len(left_to_right):
            self.why.append(priority)
        if len(best) > 1:
            self.why.append("arrow")
        return self._by_arrow(best)

    def _pick_site(self, sites: list[int], highest: bool) -> int:
        ranks = [row_of(site) if highest else -row_of(site) for site in sites]
        return self._pick(sites, ranks, "highest-row" if highest else "lowest-row")

    def _pick_any(self, left_to_right: list[int]) -> int:
        return self._pick(left_to_right, [0] * len(left_to_right), "")

    def _dig(self, resource: int) -> RivalDeed:
        position = self.position
        free = position.free_spaces() & ~position.undiscovered
        sites = [
            site
            for site in range(SITE_COUNT)
            if free & spaces_at(site) and _offers(position.site_effect(site), resource)
        ]
        if not sites or bit_count(self.rival.spaces) >= RIVAL_ARCHAEOLOGISTS:
            return self._nothing("no-site")
        site = self._pick_site(sites, highest=True)
        space = first_space(site)
        self.rival.spaces |= 1 << (space if has(free, space) else space + 1)
        return self._did("dig", SITE_NAMES[site])

    def _discover(self, level: int, wakes_guardian: bool) -> RivalDeed:
        position, rival = self.position, self.rival
        sites = [s for s in range(SITE_COUNT) if level_of(s) == level and not position.is_open(s)]
        has_tile = len(position.site_stack(level).tiles) > 0
        if not sites or not has_tile or bit_count(rival.spaces) >= RIVAL_ARCHAEOLOGISTS:
            return self._nothing("no-site")
        site = self._pick_site(sites, highest=False)
        rival.spaces |= 1 << first_space(site)
        idol = position.site_idols[site]
        rival.lesser_idols += level if has(rival.idol_kinds, idol) else level - 1
        rival.idol_kinds |= 1 << idol
        position.site_idols = replaced(position.site_idols, site, NONE)
        turn_up_tile(position, site)
        if wakes_guardian:
            turn_up_guardian(position, site)
        return self._did("discover", SITE_NAMES[site])

    def _overcome(self) -> RivalDeed:
        if is_guarded_row(self.position, self.rival.glass):
            self.why.append("track-guardian")
            return self._take_guardian(TRACK_SITE)
        sites = sites_of(self.rival.spaces & self.position.guarded)
        if not sites:
            self.why.append("no-guardian")
            return self._research()
        site = self._pick_site(sites, self.position.options["rival_guardian_row"] == "highest")
        return self._take_guardian(site)

    def _take_guardian(self, site: int) -> RivalDeed:
        self.rival.guardians |= 1 << remove_guardian(self.position, site)
        return self._did("overcome", GUARDIAN_SITE_NAMES[site])

    def _research(self) -> RivalDeed:
        position, rival = self.position, self.rival
        if rival.glass == TEMPLE:
            return self._take_temple_tile()
        track = position.rules.track
        rival.glass = self._pick_any(list(track.spaces[rival.glass].glass_to))
        if rival.glass == TEMPLE:
            position.arrivals = (*position.arrivals, RIVAL)
            if position.temple_bonus:
                position.unseen_bonus = with_sorted(
                    position.unseen_bonus, position.temple_bonus[-1]
                )
                position.temple_bonus = position.temple_bonus[:-1]
        self._remove_bonus_tile(rival.glass)
        if track.spaces[rival.glass].row == track.rescue_row and position.rescue:
            note(position, "rival-assistant", assistant=position.rescue[-1], by_seat=False)
            position.rescue = position.rescue[:-1]
        return self._did("research", track.spaces[rival.glass].name)

    def _move_notebook(self) -> RivalDeed:
        rival, spaces = self.rival, self.position.rules.track.spaces
        ahead = list(spaces[rival.notebook].notebook_to)
        if ahead == [TEMPLE]:
            return self._take_temple_tile()
        if spaces[ahead[0]].row > spaces[rival.glass].row:
            return self._nothing("notebook-behind-glass")
        rival.notebook = self._pick_any(ahead)
        self._remove_bonus_tile(rival.notebook)
        return self._did("notebook", spaces[rival.notebook].name)

    def _remove_bonus_tile(self, space: int) -> None:
        position = self.position
        tiles = position.bonus_tiles[space]
        if not tiles:
            return
        if position.rules.track.spaces[space].bonus_face_down:
            position.set_bonus_tiles(space, tiles[:-1])
            # A player who has looked through the stack knows which tile went.
            if not has_seen_stack(position, space, 0):
                position.unseen_bonus = with_sorted(position.unseen_bonus, tiles[-1])
            note(position, "rival-stack", where=position.rules.names.track[space], by_seat=False)
        else:
            removed = position.rules.names.rewards[self._by_arrow(list(tiles))]
            position.set_bonus_tiles(space, tiles[1:] if self.arrow == LEFT else tiles[:-1])
            note(position, "rival-bonus", what=removed, by_seat=False)

    def _take_temple_tile(self) -> RivalDeed:
        stacks = [
            stack
            for stack, points in enumerate(TEMPLE_STACK_POINTS)
            if points == RIVAL_TEMPLE_POINTS and self.position.temple_stacks[stack] > 0
        ]
        if not stacks:
            return self._nothing("no-temple-tile")
        stack = self._pick_any(stacks)
        points = take_temple_tile(self.position, stack)
        self.rival.temple_tiles = with_sorted(self.rival.temple_tiles, points)
        return self._did("temple-tile", TEMPLE_STACK_NAMES[stack])

    def _dismiss_assistant(self) -> None:
        position = self.position
        tallest = max([len(stack) for stack in position.supply])
        if tallest > 0:
            index = self._by_arrow([i for i, s in enumerate(position.supply) if len(s) == tallest])
            note(position, "rival-assistant", assistant=position.supply[index][-1], by_seat=False)
            remove_top_assistant(position, index)

    def _take_card(self, kind: int, most_points: bool) -> RivalDeed:
        position = self.position
        cards = [card for card in position.market(kind).row if card != NONE]
        if not cards:
            return self._nothing("no-card")
        if kind == ARTIFACT:
            cards.reverse()  # the row runs outwards from the staff, which is leftwards here
        points = [position.rules.cards[card].points for card in cards]
        ranks = points if most_points else [-each for each in points]
        card = self._pick(cards, ranks, "most-points" if most_points else "fewest-points")
        take_from_market(position, card)
        self.rival.cards = with_sorted(self.rival.cards, card)
        refill_row(position)
        return self._did("card", position.rules.cards[card].name)
