"""The Monkey Temple: two bridges to one space, face-down bonus tiles, and an artifact to use."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.content.declare import (
    NO_REWARDS,
    ONE_EACH,
    Space,
    temple_costs,
    track_spaces,
)
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import add_members, replaced
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import EARLY_TEMPLE_ROWS, Bridge, Track, TrackRow
from meeplehall.games.arnak.model.travel import CAR, PLANE, SHIP
from meeplehall.games.arnak.rules.effect import Effect
from meeplehall.games.arnak.rules.effects.assistants import (
    Borrow,
    Promote,
    Recruit,
    Refresh,
    refresh,
)
from meeplehall.games.arnak.rules.effects.basic import Gain
from meeplehall.games.arnak.rules.effects.deck import Draw
from meeplehall.games.arnak.rules.effects.market import offer_artifact_effect
from meeplehall.games.arnak.rules.effects.sites import Activate
from meeplehall.games.arnak.rules.events import note

_RECRUIT: Final = Recruit()
_PROMOTE: Final = Promote()


class RecruitOrPromote(Promote):
    kind: ClassVar = "recruit-or-promote"

    def offer(self, position: Position, moves: list[int]) -> None:
        _RECRUIT.offer(position, moves)
        _PROMOTE.offer(position, moves)

    def choose(self, position: Position, move: Move) -> None:
        if move.verb is verbs.RECRUIT:
            _RECRUIT.choose(position, move)
        else:
            _PROMOTE.choose(position, move)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return _RECRUIT.explain(position, move) or _PROMOTE.explain(position, move)


class RefreshTwo(Refresh):
    """One at a time, so that the second may work before it is refreshed."""

    kind: ClassVar = "refresh-two"

    def __init__(self, other_than: str | None = None) -> None:
        self.other_than = other_than

    def _eligible(self, position: Position) -> int:
        owned = position.me.assistants
        if self.other_than is None:
            return owned
        return owned & ~(1 << position.rules.names.number("assistant", self.other_than))

    def offer(self, position: Position, moves: list[int]) -> None:
        exhausted = self._eligible(position) & ~position.me.ready
        add_members(exhausted, position.move(verbs.REFRESH), moves)

    def choose(self, position: Position, move: Move) -> None:
        refresh(position, move.target)
        if self.other_than is None:
            position.push(RefreshTwo(position.rules.names.assistants[move.target]))

    def may_open(self, position: Position) -> bool:
        usable = position.me.ready & ~position.rules.main_action_assistants
        return usable & self._eligible(position) != 0

    def details(self) -> dict[str, Any]:
        return {"other_than": self.other_than}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        is_first = saved.field.get("other_than") is None
        return RefreshTwo(None if is_first else saved.name("other_than", "assistant"))


class BorrowAndBury(Borrow):
    """Use an assistant of the supply, which then goes under its stack."""

    kind: ClassVar = "borrow-and-bury"
    optional = True

    def choose(self, position: Position, move: Move) -> None:
        position.push(Bury(position.rules.names.assistants[move.target]))
        super().choose(position, move)


class Bury(Effect):
    kind: ClassVar = "bury"
    moves_a_piece = True

    def __init__(self, assistant: str) -> None:
        self.assistant = assistant

    def run(self, position: Position) -> None:
        assistant = position.rules.names.number("assistant", self.assistant)
        # An artifact that it bought may have led to its being recruited, and then it stays.
        for index, stack in enumerate(position.supply):
            if len(stack) > 1 and stack[-1] == assistant:
                position.set_supply_stack(index, (assistant, *stack[:-1]))
                known = position.extras.known_under_supply
                count = min(known[index] + 1, len(stack) - 1)
                position.own_extras().known_under_supply = replaced(known, index, count)
                position.revealed = True
                note(position, "bury", assistant=assistant)

    def details(self) -> dict[str, Any]:
        return {"assistant": self.assistant}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Bury(saved.name("assistant", "assistant"))


class TrackArtifact(Effect):
    kind: ClassVar = "track-artifact"
    moves_a_piece = True

    def run(self, position: Position) -> None:
        if position.extras.track_artifact != NONE:
            offer_artifact_effect(position, position.extras.track_artifact)


_ROWS: Final[list[TrackRow]] = [
    NO_REWARDS,
    TrackRow(Gain(COIN), 1, Recruit(), 0),
    TrackRow(BorrowAndBury(gold=False), 3, RecruitOrPromote(), 0),
    TrackRow(Gain(COMPASS), 4, Gain(3 * COIN), 1),
    TrackRow(TrackArtifact(), 5, RecruitOrPromote(), 2),
    TrackRow(Gain(COMPASS), 8, Activate("level-1"), 7),
    TrackRow(RecruitOrPromote(), 9, RefreshTwo(), 9),
    TrackRow(Gain(COMPASS), 15, Draw(1), 16),
]
_TWIN_BRIDGES: Final[list[Bridge]] = [
    Bridge(ARROWHEAD, CAR, side="left", origins=("2a", "2b")),
    Bridge(2 * TABLET, SHIP, side="right", origins=("2b", "2c")),
]
_SPACES: Final[dict[str, Space]] = {
    "start": Space(0, "1a 1b 1c"),
    "1a": Space(COMPASS + 2 * TABLET, "2a"),
    "1b": Space(JEWEL, "2a 2b"),
    "1c": Space(COMPASS + ARROWHEAD, "2b 2c"),
    "2a": Space(COIN + JEWEL, "3a"),
    "2b": Space(COMPASS + TABLET + ARROWHEAD, "3a"),
    "2c": Space(TABLET + JEWEL, "3a"),
    "3a": Space(_TWIN_BRIDGES, "4a", ONE_EACH, face_down=True, notebook_links="4b"),
    "4a": Space(
        2 * TABLET + ARROWHEAD,
        "5a",
        notebook_links="",
        rewards=TrackRow(TrackArtifact(), 5, None, 0),
    ),
    "4b": Space(JEWEL, "", notebook_links="4c", rewards=TrackRow(None, 0, RecruitOrPromote(), 2)),
    "4c": Space(
        TABLET + ARROWHEAD, "", notebook_links="5a", rewards=TrackRow(None, 0, Gain(COMPASS), 4)
    ),
    "5a": Space(COIN + TABLET + JEWEL, "6a 6b", ONE_EACH, face_down=True),
    "6a": Space([Bridge(JEWEL, discard=True)], "7a"),
    "6b": Space(COMPASS + TABLET + ARROWHEAD, "7a 7b"),
    "7a": Space([Bridge(2 * ARROWHEAD, PLANE)], "temple"),
    "7b": Space([Bridge(TABLET + JEWEL, PLANE)], "temple"),
    "temple": Space(2 * COIN + TABLET + JEWEL, ""),
}

MONKEY: Final = Manifest(
    "monkey",
    format=2,
    track=Track(
        "monkey",
        track_spaces(_SPACES, _ROWS),
        _ROWS,
        temple_costs(COIN + 2 * TABLET, JEWEL, COIN + ARROWHEAD),
        temple_rows=EARLY_TEMPLE_ROWS,
        artifact_cost=3,
    ),
    step_modules=[
        *modules_in("rules.effects", "bonus_stacks bridges"),
        *modules_in("content.leaders", "monkey"),
    ],
    choices=["left", "right"],
    unverified={"tracks": ["monkey"]},
)
