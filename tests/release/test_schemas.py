import re
from pathlib import Path

import pytest

from tests.conformance.deals import PROFILES, profile_of
from tests.release.schemas import MAY_BE_MISSING, MOST_GAMES, Schema, promised

every_game = pytest.mark.parametrize("game", PROFILES)


def promised_by(game):
    return {path: kinds for path, kinds in promised().items() if path.startswith(f"{game} ")}


@every_game
def test_no_key_is_removed_and_none_changes_its_type(game):
    """Plays every variant, and then on until the rarest key has been seen."""
    expected, schema = promised_by(game), Schema(game)
    for number in range(MOST_GAMES[game]):
        schema.watch(number)
        found = schema.found()
        removed = [
            p for p, kinds in expected.items() if kinds - MAY_BE_MISSING - found.get(p, set())
        ]
        if not removed and number >= len(profile_of(game).variants):
            break
    changed = {p: found[p] - kinds for p, kinds in expected.items() if found.get(p, set()) - kinds}
    assert expected and (removed, changed) == ([], {})


@every_game
def test_the_reference_names_every_event_and_every_key_of_a_view(game):
    docs = Path(__file__).parents[2] / "docs"
    pages = [docs / f"{profile_of(game).game}-reference.md", docs / "python-api.md"]
    quoted = {word for page in pages for word in re.findall("`([^`\n]+)`", page.read_text("utf-8"))}
    found = (re.fullmatch(r"\S+ (?:view\.(\w+)|event\((.+)\))", path) for path in promised_by(game))
    named = {match[1] or match[2] for match in found if match}
    assert named and named - quoted == set()
