"""The numbering of a game's moves."""

from hashlib import blake2b


class MoveSpace:
    """Every move that a game can ever offer under one set of options, by number and by name."""

    def __init__(self, game: str, names: list[str]) -> None:
        self.names = names
        self.numbers: dict[str, int] = {name: number for number, name in enumerate(names)}
        if len(self.numbers) != len(names):
            raise ValueError(f"two moves of {game} share a name")
        self.id = f"{game}-{blake2b('|'.join(names).encode(), digest_size=6).hexdigest()}"
