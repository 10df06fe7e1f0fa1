"""The HTTP routes and the socket. A route that is not `async` runs in a thread."""

from meeplehall.server.http.routes import (
    clocks,
    club,
    coach,
    devices,
    games,
    health,
    invitations,
    keys,
    lobby,
    lobby_socket,
    me,
    my_tables,
    new_tables,
    notices,
    play,
    players,
    replays,
    seats,
    session,
    sign_in,
    socket,
    tables,
    text_files,
)

# Moves come first, as routes are tried in order.
ROUTERS = [
    module.router
    for module in (
        play,
        socket,
        tables,
        seats,
        clocks,
        new_tables,
        games,
        keys,
        me,
        devices,
        session,
        sign_in,
        my_tables,
        lobby,
        lobby_socket,
        invitations,
        club,
        players,
        notices,
        text_files,
        replays,
        coach,
        health,
    )
]
