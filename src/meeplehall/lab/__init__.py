"""Tools for bot authors: bot matches, training, and adapters for other frameworks."""

# How long a bot may think over one move, unless its match says otherwise.
MOVE_SECONDS = 30.0
