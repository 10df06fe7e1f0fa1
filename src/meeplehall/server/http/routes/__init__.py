"""The HTTP routes and the socket. A route that is not `async` runs in a thread."""

from meeplehall.server.http.routes import (
    clocks,
    coach,
    games,
    health,
    keys,
    me,
    my_tables,
    new_tables,
    play,
    replays,
    seats,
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
        my_tables,
        text_files,
        replays,
        coach,
        health,
    )
]
