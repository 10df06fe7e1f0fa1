"""The HTTP routes and the socket. A route that is not `async` runs in a thread."""

from meeplehall.server.routes import (
    coach,
    founding,
    health,
    lobby,
    past,
    play,
    seats,
    socket,
    tables,
)

# Moves come first, as routes are tried in order.
ROUTERS = [
    module.router for module in (play, socket, tables, seats, founding, lobby, past, coach, health)
]
