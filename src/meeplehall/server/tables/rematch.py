"""The same people at a new table."""

from meeplehall.core.events import Event
from meeplehall.server.tables.new_game import deal, seating_order
from meeplehall.server.tables.seat_options import follow_seating
from meeplehall.store.db.database import Database
from meeplehall.store.draft import Draft, new_table
from meeplehall.store.model import Invitation, Seat
from meeplehall.store.players import roster
from meeplehall.store.queries import history
from meeplehall.store.queries.keys import HOST, Grant, grants_at, holder_of
from meeplehall.store.queries.tables import Live


def draft_rematch(
    database: Database, live: Live, asker: str, askers_seats: frozenset[int]
) -> tuple[Draft, list[Grant]]:
    """The host has seen every reissued link, so each stays behind or is told of in the new log."""
    table = live.table
    events: list[Event] = []
    state, seed = deal(table.game, len(table.seats), table.options, events=events)
    order = seating_order(state, None)
    state = follow_seating(state, seed, order, events)
    held = grants_at(database, table.id)
    # The seat of a player who has been deleted is open to someone else.
    deserted = set(table.people) - {role for _, role in held}
    seats = [
        Seat(
            kind="open" if entry in deserted else seat.kind,
            name=seat.name,
            bot=seat.bot if seat.kind == "bot" else None,
            player=None if entry in deserted else seat.player,
            invitation=seat.invitation if seat.kept_for else None,
        )
        for entry, seat in ((entry, table.seats[entry]) for entry in order)
    ]
    if table.rated:
        # Nobody's rating is put at stake, or their clock started, before they have agreed.
        agreed = min(askers_seats, default=None)
        held = [grant for grant in held if grant.role in (HOST, agreed)]
        seats = [
            seat if entry == agreed else _kept(database, seat)
            for entry, seat in zip(order, seats, strict=True)
        ]
    draft = new_table(
        state,
        seats,
        origin="new",
        seed=seed,
        chosen_seed=False,
        hints=table.hints,
        events=events,
        clock=table.clock.rule if table.clock else None,
    )
    draft.change(
        title=table.title, listed=table.listed, rated=table.rated, memory_aid=table.memory_aid
    )
    hosts = {key for key, role in held if role == HOST}
    grants = [Grant(key, HOST) for key in hosts]
    reissued = history.reissued_seats(database, live)
    for seat, entry in enumerate(order):
        keys = {key for key, role in held if role == entry}
        link_hash = table.host_links.get(entry)
        link = link_hash and holder_of(database, link_hash)
        # A link that nobody adopted, or that asks for the rematch, is its player's only key.
        if link and link != asker and len(keys) > 1:
            keys.discard(link)
        grants += [Grant(key, seat) for key in keys]
        # Of several keys that came from the link, any may be the host's.
        one_adopter = len(keys) == 1 and link is not None and link not in keys
        if entry in reissued and keys and not one_adopter and not keys <= hosts:
            if link_hash and link in keys:
                draft.change(host_links={**draft.table.host_links, seat: link_hash})
            draft.note("reissue", seat, carried="rematch")
    return draft, grants


def _kept(database: Database, seat: Seat) -> Seat:
    if seat.player is None:
        return Seat(kind="open", invitation=seat.invitation)
    with database.read() as connection:
        name = seat.name or roster.names(connection, [seat.player]).get(seat.player) or "?"
    return Seat(kind="open", invitation=Invitation(player=seat.player, name=name))
