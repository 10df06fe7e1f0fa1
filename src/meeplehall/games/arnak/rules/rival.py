"""The solo rival's turns. It is part of the rules, and decides nothing."""

from meeplehall.core.chance import pile_rng
from meeplehall.games.arnak.content.base.rival_tiles import (
    LEFT,
    RIVAL_ARCHAEOLOGISTS,
    RIVAL_TEMPLE_POINTS,
    RIVAL_TILES,
    RivalTile,
    arrow_showing,
)
from meeplehall.games.arnak.model.components import ARTIFACT, ITEM, ROUNDS
from meeplehall.games.arnak.model.island import (
    SITE_COUNT,
    SITE_NAMES,
    first_space,
    level_of,
    row_of,
    spaces_at,
)
from meeplehall.games.arnak.model.names import (
    NONE,
    REWARD_NAMES,
    TEMPLE,
    TEMPLE_STACK_NAMES,
    TEMPLE_STACK_POINTS,
    TRACK_NAMES,
)
from meeplehall.games.arnak.model.piles import bit_count, has, replaced, with_sorted
from meeplehall.games.arnak.model.player import Rival, RivalDeed
from meeplehall.games.arnak.model.position import RIVAL, Position
from meeplehall.games.arnak.model.resources import count_of
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effects.assistants import remove_top_assistant
from meeplehall.games.arnak.rules.effects.basic import Gain
from meeplehall.games.arnak.rules.effects.expeditions import turn_up_guardian, turn_up_tile
from meeplehall.games.arnak.rules.effects.guardians import guarded_sites, remove_guardian
from meeplehall.games.arnak.rules.effects.market import refill_row, take_from_market
from meeplehall.games.arnak.rules.effects.research import take_temple_tile
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.views.view import deed_view


def shuffle_rival_tiles(position: Position, rival: Rival) -> None:
    tiles = sorted(rival.stack + rival.played)
    pile_rng(position.seed, "rival", position.round - 1).shuffle(tiles)
    rival.stack, rival.played, rival.deed = tuple(tiles), (), None


def play_rival_turn(position: Position, rival: Rival) -> None:
    rival.played = (*rival.played, rival.stack[-1])
    rival.stack = rival.stack[:-1]
    position.revealed = True
    start = 0 if position.events is None else len(position.events)
    rival.deed = _RivalTurn(position, rival).resolve(RIVAL_TILES[rival.played[-1]])
    if position.events is not None:
        position.events.insert(start, {"type": "rival", **(deed_view(rival) or {})})


def _offers(effect: Step, resource: int) -> bool:
    if isinstance(effect, Gain):
        return count_of(effect.amount, resource) > 0
    return any(_offers(part, resource) for part in effect.parts())


class _RivalTurn:
    """Resolves one tile, noting each priority that narrowed its choice."""

    def __init__(self, position: Position, rival: Rival) -> None:
        self.position = position
        self.rival = rival
        self.arrow = arrow_showing(rival)
        self.why: list[str] = []

    def resolve(self, tile: RivalTile) -> RivalDeed:
        if tile.action == "dig":
            return self._dig(tile.resource)
        if tile.action == "discover":
            level, wakes_guardian = tile.discoveries[self.position.round - 1]
            return self._discover(level, wakes_guardian) if level else self._nothing("last-round")
        if tile.action in ("item", "artifact"):
            return self._take_card(ITEM if tile.action == "item" else ARTIFACT, tile.red)
        if self.position.round == ROUNDS and not tile.red:
            return self._nothing("last-round")
        if tile.action == "overcome":
            return self._overcome()
        deed = self._research()
        self._dismiss_assistant()
        return deed

    def _did(self, what: str, target: str) -> RivalDeed:
        return RivalDeed(what, target, self.arrow, tuple(self.why))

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
        if not sites or bit_count(rival.spaces) >= RIVAL_ARCHAEOLOGISTS:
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
        sites = guarded_sites(self.position, self.rival.spaces)
        if not sites:
            self.why.append("no-guardian")
            return self._research()
        site = self._pick_site(sites, self.position.options["rival_guardian_row"] == "highest")
        self.rival.guardians |= 1 << remove_guardian(self.position, site)
        return self._did("overcome", SITE_NAMES[site])

    def _research(self) -> RivalDeed:
        position, rival = self.position, self.rival
        if rival.glass == TEMPLE:
            return self._take_temple_tile()
        side = position.rules.side
        rival.glass = self._pick_any(list(side.track[rival.glass].leads_to))
        if rival.glass == TEMPLE:
            position.arrivals = (*position.arrivals, RIVAL)
            if position.temple_bonus:
                position.unseen_bonus = with_sorted(
                    position.unseen_bonus, position.temple_bonus[-1]
                )
                position.temple_bonus = position.temple_bonus[:-1]
        tiles = position.bonus_tiles[rival.glass]
        if tiles:
            removed = self._by_arrow(list(tiles))
            position.set_bonus_tiles(rival.glass, tiles[1:] if self.arrow == LEFT else tiles[:-1])
            note(position, "rival-bonus", what=REWARD_NAMES[removed], by_seat=False)
        if side.track[rival.glass].row == side.rescue_row and position.rescue:
            note(position, "rival-assistant", assistant=position.rescue[-1], by_seat=False)
            position.rescue = position.rescue[:-1]
        return self._did("research", TRACK_NAMES[rival.glass])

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
