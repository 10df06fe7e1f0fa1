"""A player's devices: bringing another in, listing them and signing one out."""

from meeplehall.server.http.links import join_url, qr_picture
from meeplehall.server.http.routes.common import BaseUrl, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.players import Code, Devices, Join, JoinLink, JoinPreview, Me
from meeplehall.server.players.personal_data import devices_of
from meeplehall.server.runtime import Runtime
from meeplehall.server.tables.access import Caller
from meeplehall.store.club import invitees
from meeplehall.store.errors import Refusal
from meeplehall.store.players import devices, joining, roster, seats, sign_ins
from meeplehall.store.players.joining import Offer

router = api_router()


@router.post("/me/links")
def link_for_another_device(runtime: TheRuntime, caller: Who, base_url: BaseUrl) -> JoinLink:
    """Whoever uses it first, within ten minutes, is this player too."""
    player = runtime.callers.player_of(caller)
    return _link(runtime, base_url, Offer(player, "link"), caller.key_hash)


@router.post("/players/{player}/recovery")
def recovery_link(player: str, runtime: TheRuntime, caller: Who, base_url: BaseUrl) -> JoinLink:
    """For a player who has lost every device. Their list of devices shows who came by it."""
    caller.need_operator()
    return _link(runtime, base_url, Offer(player, "recovery"), None)


@router.post("/me/join/preview")
def preview_join(body: Code, runtime: TheRuntime, caller: Who) -> JoinPreview:
    """What to ask a person before joining. The code stays good."""
    own = runtime.callers.player_of(caller)
    with runtime.database.read() as connection:
        player = roster.find(connection, joining.offer_of(connection, body.code).player)
        return JoinPreview(
            player=Me(id=player.id, name=player.name),
            own_tables=len(seats.held_by(connection, own)),
            own_ways_in=len(devices.of(connection, own)) - 1 + bool(sign_ins.of(connection, own)),
        )


@router.post("/me/join")
def join(body: Join, runtime: TheRuntime, caller: Who) -> Me:
    """Make the caller's key that player's. Its own games and its other devices come along."""
    _need_key_of_ones_own(runtime, caller)
    before = runtime.callers.player_of(caller)
    with runtime.database.write() as connection:
        device = devices.find(connection, caller.need_key())
        if device is None:
            raise devices.signed_out()
        offer = joining.use_up(connection, body.code)
        invited_at = invitees.tables_of(connection, device.player, offer.player)
        joining.join(connection, device, offer, merge=body.merge)
        player = roster.find(connection, offer.player)
    runtime.player_changed(before)
    runtime.player_changed(player.id)
    for table_id in invited_at:
        runtime.table_rewritten(table_id)
    return Me(id=player.id, name=player.name)


@router.get("/me/devices")
def my_devices(runtime: TheRuntime, caller: Who) -> Devices:
    caller = runtime.callers.enrol(caller)
    with runtime.database.read() as connection:
        return devices_of(connection, caller)


@router.delete("/me/devices/{device_id}", status_code=204)
def sign_out(device_id: str, runtime: TheRuntime, caller: Who) -> None:
    """Its key then holds nothing, and its sockets close."""
    player = runtime.callers.player_of(caller)
    with runtime.database.write() as connection:
        found = [each for each in devices.of(connection, player) if each.id == device_id]
        if not found:
            raise Refusal("no-such-device", "the player has no such device")
        devices.sign_out(connection, found[0])
    runtime.player_changed(player)


def _need_key_of_ones_own(runtime: Runtime, caller: Caller) -> None:
    """Whoever else has the key would become the player too."""
    if caller.by_seat_link or caller.key_hash == runtime.callers.operator_hash:
        message = "a seat's link or the operator's key cannot join a player; use a key of your own"
        raise Refusal("shared-key", message)


def _link(runtime: Runtime, base_url: str, offer: Offer, maker: str | None) -> JoinLink:
    with runtime.database.write() as connection:
        code = joining.new_code(connection, offer, maker)
    url = join_url(base_url, code)
    return JoinLink(code=code, url=url, qr=qr_picture(url), seconds=joining.CODE_SECONDS)
