"""The rules notes keep up with the expansion."""

import re
from pathlib import Path

from tests.conformance.deals import Deal
from tests.games.arnak.content.leaders.profile import PROFILE
from tests.games.arnak.table import dealt

DOCS = Path(__file__).parents[5] / "docs"
NOTES = (DOCS / "rules-arnak-leaders.md").read_text(encoding="utf-8")


def test_they_name_every_card_that_is_left_out():
    missing = dealt(expansion=True).state.catalogue()["missing"]
    words = NOTES.lower().replace("'", "").replace(" ", "-")
    assert [name for name in missing["items"] + missing["artifacts"] if name not in words] == []


def test_they_name_the_steps_and_events_of_a_game_in_each_variant():
    page = (DOCS / "arnak-reference.md").read_text(encoding="utf-8")
    seen, events = set(), []
    for number in range(len(PROFILE.variants)):
        deal = Deal(PROFILE, "rich", number)
        state = deal.start()
        while state.to_move is not None:
            seen.add(state.view(None)["pending"]["do"])
            state.apply(deal.player(state, deal.rng), events)
    seen |= {event["type"] for event in events}
    assert "fill-slot" in seen and seen - set(re.findall("`([^`\n]+)`", page)) == set()
