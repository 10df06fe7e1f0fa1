"""Writing events. Callers pass plain numbers, so a move that nobody watches pays for no text."""

from meeplehall.core.events import Event
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.island import GUARDIAN_SITE_NAMES, site_of, space_number
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import amount_data
from meeplehall.games.arnak.model.travel import icon_data


def note(
    position: Position,
    kind: str,
    *,
    card: int = NONE,
    site: int = NONE,
    space: int = NONE,
    assistant: int = NONE,
    guardian: int = NONE,
    amount: int = 0,
    icons: int = 0,
    count: int = NONE,
    what: str = "",
    where: str = "",
    by_seat: bool = True,
) -> None:
    """Record a public event, by the seat to move unless `by_seat` is false."""
    events = position.events
    if events is None:
        return
    event: Event = {"type": kind}
    if by_seat:
        event["seat"] = position.seat
    if card != NONE:
        event["card"] = position.rules.cards[card].name
    if space != NONE:
        site = site_of(space)
        event["space"] = space_number(space)
    if site != NONE:
        event["site"] = GUARDIAN_SITE_NAMES[site]
    if assistant != NONE:
        event["assistant"] = position.rules.names.assistants[assistant]
    if guardian != NONE:
        event["guardian"] = position.rules.names.guardians[guardian]
    if amount:
        event["amount"] = amount_data(amount)
    if icons:
        event["icons"] = icon_data(icons)
    if count != NONE:
        event["count"] = count
    if what:
        event["what"] = what
    if where:
        event["where"] = where
    events.append(event)


def note_frame(position: Position) -> None:
    """Record the position as it stands, so that a client can pause here inside a move.

    `views.view.show_frames` replaces it with its public view before the events are given out.
    """
    if position.events is not None:
        position.events.append({"type": "frame", "view": position.clone()})


def note_drawn(position: Position, entries: list[int]) -> None:
    if position.events is not None:
        # The order in which cards of one draw came is no part of what a seat knows.
        note_privately(position, "drew", sorted([card_in(packed) for packed in entries]))


def note_privately(position: Position, kind: str, cards: list[int]) -> None:
    """Record cards that only the seat to move sees."""
    if position.events is not None:
        names = [position.rules.cards[card].name for card in cards]
        position.events.append(
            {"type": kind, "seat": position.seat, "cards": names, "only": position.seat}
        )
