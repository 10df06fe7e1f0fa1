import json

from playwright.sync_api import expect

from meeplehall.store.archive.writer import export_played_game
from tests.store.games import QUIET_HAND, drafted, play_on


def test_a_long_log_opens_with_its_end_and_shows_the_rest_on_demand(visitor):
    table = visitor.create("arnak", setup=QUIET_HAND)
    path = f"/tables/{table}/seats/0"
    visitor.send(table, "play funding-car")
    # The recent part starts between a move and its undo.
    for revision in range(1, 203):
        step, moves = ("moves", {"moves": ["play funding-ship"]}) if revision % 2 else ("undo", {})
        visitor.call(
            "POST", f"{path}/{step}", json={"id": f"r{revision}", "revision": revision, **moves}
        )
    visitor.send(table, "play exploration-car")
    visitor.go(f"/table/{table}")
    visitor.action("log").click()
    log = visitor.page.locator("[data-log]")
    expect(log).to_contain_text("Exploration")
    expect(log).not_to_contain_text("Funding")

    visitor.action("earlier").click()

    expect(visitor.action("earlier")).to_have_count(0)
    assert log.inner_text().count("Funding") == 1


def test_arkadias_price_chart_reaches_back_past_the_recent_log(visitor):
    revisions = play_on(drafted("arkadia")).revisions[:-1]
    castles = [r.number for r in revisions for event in r.events if event["type"] == "castle"]
    assert castles
    moves = [move for revision in revisions for move in revision.moves]
    file = json.loads(export_played_game("arkadia", seed=7, moves=moves, names=["Ann", "Bo"]))
    file["steps"] += [{"kind": "hint", "seat": 0, "at": 0}] * 200
    del file["digest"]

    visitor.go(f"/table/{visitor.call('POST', '/import', json=file)['id']}")

    expect(visitor.page.locator("[data-chart]")).to_have_attribute(
        "data-chart", str(len(castles) + 1)
    )
