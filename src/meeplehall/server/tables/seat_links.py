"""A new link for a seat whose old one is lost, for the host in a browser or on the command line."""

from meeplehall.server.tables.access import seat_at
from meeplehall.server.tables.service import Edit
from meeplehall.store.errors import Refusal
from meeplehall.store.queries.keys import Grant, hash_key, new_seat_key


def reissue(edit: Edit, seat: int) -> str:
    """Return the new key. The table is told, since whoever opens the link sees that hand."""
    edit.access.need_host()
    edit.need_room()
    need_person(edit, seat)
    key = new_seat_key()
    edit.revoke = seat
    edit.grants.append(Grant(hash_key(key), seat))
    edit.draft.change(host_links={**edit.live.table.host_links, seat: hash_key(key)})
    edit.draft.note("reissue", seat)
    return key


def need_person(edit: Edit, seat: int) -> None:
    if seat_at(edit.live.table, seat).kind != "person":
        raise Refusal("not-a-person", f"no person has sat in seat {seat}")
