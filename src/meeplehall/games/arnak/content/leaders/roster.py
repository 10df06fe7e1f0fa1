"""The six leaders, and who takes which."""

from typing import Any, Final

from meeplehall.core.chance import pile_rng
from meeplehall.core.options import RANDOM, Option
from meeplehall.games.arnak.content.leaders.baroness import BARONESS
from meeplehall.games.arnak.content.leaders.boards import SHARED
from meeplehall.games.arnak.content.leaders.captain import CAPTAIN
from meeplehall.games.arnak.content.leaders.explorer import EXPLORER
from meeplehall.games.arnak.content.leaders.falconer import FALCONER
from meeplehall.games.arnak.content.leaders.mystic import MYSTIC
from meeplehall.games.arnak.content.leaders.professor import PROFESSOR
from meeplehall.games.arnak.model.manifest import Manifest

# From the easiest to play.
_LEADERS: Final[list[Manifest]] = [CAPTAIN, FALCONER, BARONESS, PROFESSOR, EXPLORER, MYSTIC]
_NAMES: Final[list[str]] = [leader.name for leader in _LEADERS]

# All six are in every game with leaders, so that its move numbers do not depend on the draw.
LEADER_MANIFESTS: Final[list[Manifest]] = [SHARED, *_LEADERS]
LEADERS_OPTION: Final = Option("leaders", tuple(_NAMES), kind="several", per_seat=True)


def leaders_by_seat(options: dict[str, Any], players: int, seed: int) -> list[str]:
    asked = [RANDOM] * players if options["leaders"] == RANDOM else options["leaders"]
    if asked is None:
        return []
    spare = [name for name in _NAMES if name not in asked]
    pile_rng(seed, "leaders").shuffle(spare)
    return [spare.pop() if name == RANDOM else name for name in asked]
