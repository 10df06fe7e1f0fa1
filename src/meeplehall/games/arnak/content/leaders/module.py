"""The expansion's options, and the manifests that they pick."""

from typing import Any, Final

from meeplehall.core.options import Option
from meeplehall.games.arnak.model.manifest import ContentModule, Manifest

_RED_STAFF: Final = Manifest("red-staff", format=2, staff_reach=2)


def _manifests(options: dict[str, Any]) -> list[Manifest]:
    picked: list[Manifest] = []
    if options["red_staff"]:
        picked.append(_RED_STAFF)
    return picked


EXPEDITION_LEADERS: Final = ContentModule(
    [
        Option("red_staff", (False, True), False),
    ],
    _manifests,
)
