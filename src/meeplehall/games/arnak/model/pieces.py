"""What a player board has of its own, as data. Its powers are in `rules/leader.py`."""

from typing import Any, Final

from meeplehall.core.chance import Rng
from meeplehall.core.fields import Field
from meeplehall.games.arnak.model.names import Names

# How many `numbers` an observation has room for.
MOST_NUMBERS: Final = 8


class Pieces:
    """A leader's own pieces. They change in place, and are cloned with their player."""

    def clone(self) -> "Pieces":
        raise NotImplementedError

    def printed(self) -> dict[str, Any]:
        """What the board says of them, for the catalogue."""
        return {}

    def show(self, names: Names) -> dict[str, Any]:
        """What everyone may see."""
        return {}

    def save(self, names: Names) -> dict[str, Any]:
        """All of it. Pieces with a secret override this and `redeal`."""
        return self.show(names)

    def load(self, saved: Field, names: Names) -> None:
        """Take on what `save` wrote."""

    def redeal(self, rng: Rng, for_owner: bool) -> None:
        """Deal afresh what the owner, or another seat, cannot know."""

    def numbers(self) -> list[int]:
        """What is shown, apart from `holds`, as counts for an observation."""
        return []

    def holds(self, kind: str) -> list[int]:
        """The components of that kind that lie here, and so nowhere else."""
        return []

    def archaeologists_held(self) -> int:
        """How many are neither at home nor on the island."""
        return 0
