"""What is stored about a table."""

from typing import Literal

Status = Literal["waiting", "playing", "finished", "abandoned"]
Origin = Literal["new", "setup", "import", "play-on"]
Kind = Literal[
    "create",
    "move",
    "undo",
    "sit",
    "resign",
    "bot",
    "return",
    "reissue",
    "hint",
    "fallback",
    "abandon",
    "rematch",
]
