"""What the server sends."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from meeplehall.server.http.schemas.clocks import ClockInfo
from meeplehall.store.model import Kind, KnownDeal, Origin, Status, Unrated

Json = dict[str, Any]


class Reply(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Problem(Reply):
    code: str = Field(description="Stable, for programs and for translation.")
    message: str = Field(description="The cause in English.")
    values: Json = Field(default_factory=dict, description="What a translation may mention.")


class OptionInfo(Reply):
    name: str
    kind: Literal["one", "several", "text"]
    values: list[bool | int | str]
    default: bool | int | str | None
    house_rule: bool
    solo_only: bool
    per_seat: bool = Field(
        default=False,
        description="A different value for each seat, in order. `random` stands for one or all.",
    )


class GameInfo(Reply):
    name: str
    min_players: int
    max_players: int
    options: list[OptionInfo]


class ServerInfo(Reply):
    version: str
    base_url: str = Field(description="What links for other people start with.")
    shared: bool = Field(description="Whether other machines can reach this server.")
    needs_password: bool = Field(description="Whether the caller needs one to create a table.")
    operator: bool = Field(description="Whether the caller's key is the operator's.")
    backup_failure: str | None = Field(description="For the operator: why the daily one failed.")
    games: list[GameInfo]
    bots: list[str]
    limits: dict[str, int]


class CheckedOptions(Reply):
    options: Json = Field(description="Every option, with the value that a table would get.")


class NewKey(Reply):
    key: str


class InvitationInfo(Reply):
    player: str
    name: str
    declined: bool = Field(description="If so, anyone may take the seat.")


class SeatInfo(Reply):
    kind: Literal["person", "open", "bot"]
    name: str | None
    bot: str | None = Field(description="Set for a bot, and for a person whom a bot replaces.")
    program: bool = Field(description="Whether a program plays this person's seat.")
    resigned: bool
    thought: float = Field(description="Seconds spent before the present wait.")
    vacated: float | None = Field(description="Its chat before this time is an earlier sitter's.")
    invitation: InvitationInfo | None = Field(description="For whom this open seat is kept.")


class Result(Reply):
    scores: list[int]
    breakdown: list[dict[str, int]]
    winners: list[int]
    places: list[int] = Field(description="From 1, indexed like `scores`; resigners come last.")
    by_resignation: bool


class You(Reply):
    seats: list[int]
    host: bool
    your_turn: bool
    may_see_all: bool = Field(description="Whether export, review and playing on are open.")


class LastTurn(Reply):
    seat: int
    at: float
    events: list[str] = Field(description="The types of that seat's public events, each once.")


class TableInfo(Reply):
    id: str
    game: str
    options: Json
    status: Status
    revision: int
    seats: list[SeatInfo]
    to_move: int | None
    waiting_since: float = Field(description="When the seat to move began to think.")
    created: float
    updated: float
    now: float = Field(description="The server's clock. All times are Unix seconds.")
    origin: Origin
    label: str | None
    title: str | None
    listed: bool
    rated: bool
    unrated: Unrated | None = Field(description="Why a rated game does not count after all.")
    round: int | None = Field(description="Null at a table of release 1.0, until play goes on.")
    last_turn: LastTurn | None
    chosen_seed: bool
    known_deal: KnownDeal | None = Field(description="How someone could know the hidden cards.")
    seed: str | None = Field(description="Given once the game is over.")
    hints: bool
    memory_aid: bool = Field(description="Whether each seat may fetch its memory aid.")
    result: Result | None
    rematch: str | None = Field(description="The id of the rematch, once someone asked for it.")
    clock: ClockInfo | None
    next_nudge: float | None = Field(description="From when the person to move can be nudged.")
    you: You


class TableList(Reply):
    tables: list[TableInfo]
    unreadable: list[str] = Field(description="The ids of damaged tables on this page.")
    more: bool


class Position(Reply):
    """The game as one seat sees it. The last four fields are empty unless that seat is to move."""

    view: Json
    to_move: int | None
    legal: list[str]
    proposal: list[str]
    previews: Json
    can_undo: bool


class KnownState(Reply):
    revision: int
    state: str = Field(description="For `meeplehall.from_json`. Its hidden parts are a guess.")


class LogEntry(Reply):
    revision: int
    kind: Kind
    seat: int | None
    at: float
    events: list[Json] = Field(description="The game's events that the viewer may see.")
    back_to: int | None = Field(description="For an undo: moves after this revision are void.")
    values: Json = Field(description="Details of an entry that is not a move.")


class Update(Reply):
    revision: int
    seat: int | None = Field(description="Whose eyes these are; null is a spectator.")
    entry: LogEntry
    position: Position | None = Field(description="Null in the waiting room.")


class ChatLine(Reply):
    number: int
    seat: int
    text: str
    at: float


class Sync(Reply):
    type: Literal["sync"] = "sync"
    revision: int
    seat: int | None
    table: TableInfo
    position: Position | None
    since: int | None = Field(description="The log holds what followed this; null means all.")
    log: list[LogEntry]
    chat: list[ChatLine]


class LogPage(Reply):
    since: int | None = Field(description="The page holds what followed this; null means all.")
    log: list[LogEntry]


class Updates(Reply):
    type: Literal["updates"] = "updates"
    updates: list[Update]
    table: TableInfo = Field(description="As it stands after the last of the updates.")


class Operation(BaseModel):
    """One of a JSON Patch (RFC 6902)."""

    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = None


class PatchStep(BaseModel):
    """A move or an undo. The last four fields are there if the viewer is then to move."""

    revision: int
    seat: int
    at: float
    events: list[Json] | None = Field(None, description="Only for a move.")
    back_to: int | None = Field(None, description="Only for an undo.")
    view: list[Operation]
    legal: list[str] | None = None
    proposal: list[str] | None = None
    previews: Json | None = Field(None, description="The brief ones; ask for any other.")
    can_undo: bool | None = None


class Patches(BaseModel):
    """Moves and undos, as changes to the view and the table that this socket last sent."""

    type: Literal["patches"]
    steps: list[PatchStep]
    table: list[Operation] = Field(
        description="Its `revision` is the last step's, whose `at` is its `updated` and `now`."
    )
    taken: str | None = Field(None, description="A request's id, in place of a `taken` message.")


class Taken(Reply):
    type: Literal["taken"] = "taken"
    id: str
    revision: int


class Declined(Reply):
    type: Literal["declined"] = "declined"
    id: str
    problem: Problem


class MovePreview(Reply):
    type: Literal["preview"] = "preview"
    id: str
    revision: int = Field(description="The last that this socket has sent.")
    preview: Json | None = Field(description="Null if the move has none, or is not open.")


class Chat(Reply):
    type: Literal["chat"] = "chat"
    lines: list[ChatLine]


class ListsChanged(Reply):
    type: Literal["changed"] = "changed"
    lobby: bool = Field(description="Whether to read the lobby again.")
    own: bool = Field(description="Whether a watched table changed, or an invitation came.")


class Pong(Reply):
    type: Literal["pong"] = "pong"


class Refused(Reply):
    type: Literal["refused"] = "refused"
    problem: Problem


class Why(Reply):
    reason: Json | None


class Link(Reply):
    key: str
    url: str
    qr: str = Field(description="The link as a QR code: an SVG in a data URL.")


class Adopted(Reply):
    tables: list[str]


class ReplayStep(Reply):
    revision: int
    turn: int
    to_move: int | None


class Replay(Reply):
    steps: list[ReplayStep] = Field(description="The start of each turn, then the last position.")


class ReplayFrame(Reply):
    step: int
    view: Json
    log: list[LogEntry] = Field(description="What happened since the step before.")


class MemoryAid(Reply):
    revision: int = Field(description="The revision that it is true of.")
    aid: Json = Field(description="Each game's rules page lists the keys.")


class RecordLine(Reply):
    game: str
    options: Json
    chosen_seed: bool
    hinted: bool = Field(description="Whether the player took a hint in these games.")
    exposed: bool = Field(description="Whether their secrets were shown before the end.")
    played: int
    wins: int
    ties: int
    losses: int
    best: int | None = Field(description="The best score in a game played to its end.")
    best_table: str | None


class Record(Reply):
    lines: list[RecordLine]
