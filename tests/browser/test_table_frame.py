"""What the shell does round any game's table."""

import re

from playwright.sync_api import expect

from tests.browser import scenes


def arnak_with(*hand, **holdings):
    return {"to_move": 0, "players": [{"hand": list(hand), **holdings}, {}]}


def test_undo_takes_a_move_off_the_table_and_out_of_the_log(visitor):
    visitor.open_table("arnak", setup=arnak_with("funding-car", "fear"))
    opening = visitor.legal
    visitor.action("log").click()
    visitor.click_move("play funding-car")
    log = visitor.page.locator("[data-log]")
    expect(log).to_contain_text("Funding")
    expect(visitor.page.locator("[data-announcements]")).to_contain_text("Funding")

    visitor.page.keyboard.press("Control+z")
    expect(log).not_to_contain_text("Funding")
    assert visitor.legal == opening
    expect(visitor.action("undo")).to_have_count(0)


def test_a_thing_that_cannot_be_used_gives_the_engines_reason(visitor):
    setup = {**arnak_with("fear", resources={"coins": 2}), "items": ["ostrich"]}
    visitor.open_table("arnak", setup=setup)
    visitor.page.locator('[data-thing="market:ostrich"]').click(force=True)
    expect(visitor.toast).to_contain_text("short of 1 coin")


def test_a_move_whose_reply_is_lost_is_made_once(visitor):
    visitor.expected.append("ERR_FAILED")
    visitor.open_table(
        "arnak", setup=arnak_with("funding-car", "funding-car", resources={"coins": 0})
    )
    sent = []

    def lose_first_reply(route):
        reply = route.fetch()
        sent.append(route.request.post_data_json["id"])
        route.abort() if len(sent) == 1 else route.fulfill(response=reply)

    visitor.page.route("**/moves", lose_first_reply)
    visitor.page.evaluate("driver.line.loseNext = true")
    visitor.click_move("play funding-car")
    assert sent == [visitor.page.evaluate("driver.line.sent.findLast((x) => x.moves).id")] * 2
    assert visitor.position()["view"]["players"][0]["resources"]["coins"] == 1


def test_the_turn_ends_by_itself_only_when_asked_and_nothing_else_is_possible(visit):
    visitor = visit(settings={"autoEndTurn": True})
    setup = {**arnak_with("funding-car", resources={"coins": 3}), "items": ["ostrich"]}
    visitor.open_table("arnak", ("here", "here"), setup=setup)
    visitor.action("take-over").click()
    expect(visitor.main).to_have_attribute("data-phase", "your-turn")
    before = visitor.revision
    visitor.send(visitor.table, "buy ostrich")
    visitor.settle(after=before)
    assert sorted(visitor.legal) == ["end-turn", "play funding-car"]

    visitor.control("play funding-car").click()
    expect(visitor.main).to_have_attribute("data-phase", "covered")


def test_a_shared_screen_covers_each_hand_until_its_owner_takes_over(visitor):
    hands = {"to_move": 0, "players": [{"hand": ["ostrich"]}, {"hand": ["sea-turtle"]}]}
    table = visitor.open_table("arnak", ("here", "here"), setup=hands)
    ostrich, turtle = (visitor.main.locator(f"[data-thing*={id}]") for id in ("ostrich", "turtle"))
    expect(ostrich).to_have_count(0)
    visitor.page.keyboard.press("Tab")
    visitor.page.keyboard.press("Enter")
    expect(ostrich.first).to_be_visible()

    visitor.send(table, "pass", "end-turn")
    expect(visitor.page.get_by_text("Pass the screen to Player 2")).to_be_visible()
    expect(ostrich).to_have_count(0)
    expect(turtle).to_have_count(0)
    visitor.action("take-over").click()
    expect(turtle.first).to_be_visible()


def test_the_rivals_turns_are_shown_one_by_one_and_can_be_skipped(visit):
    visitor = visit(settings={"pace": "slow"})
    table = visitor.open_table("arnak", ["here"], seed="3")
    visitor.action("log").click()
    visitor.send(table, "pass", "end-turn")
    expect(visitor.main).to_have_attribute("data-phase", "showing")
    turns = visitor.page.locator("[data-log] > li")
    shown = turns.count()
    assert visitor.legal == []

    visitor.action("skip").click()
    assert visitor.settle() == "your-turn"
    assert turns.count() > shown + 3


def test_a_finished_game_has_its_score_sheet_replay_and_rematch(visitor):
    page = visitor.page
    table = visitor.create("arnak", ("here", "random"), seed="5")
    visitor.call("POST", f"/tables/{table}/seats/0/bot", json={"bot": "random"})
    scenes.play_turns(visitor, table, -1)
    scores = visitor.call("GET", f"/tables/{table}")["table"]["result"]["scores"]
    page.goto(f"/table/{table}")
    expect(page.locator("[data-result] [data-total]")).to_have_text([str(n) for n in scores])

    page.get_by_role("link", name="Replay").click()
    visitor.action("forward").click()
    expect(visitor.main).to_have_attribute("data-step", "1")
    expect(page.locator("[data-log] p").first).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.locator("[data-prompt]")).to_contain_text("The game is over")

    page.get_by_role("link", name="Table", exact=True).click()
    visitor.action("rematch").click()
    expect(page).not_to_have_url(re.compile(table))
    assert visitor.settle() == "your-turn"
    expect(visitor.action("badges")).to_have_count(0)


def test_the_tutorial_keeps_its_place_across_a_reload_and_can_be_left(visitor):
    visitor.start_tutorial("arkadia")
    assert visitor.legal == []
    visitor.action("next").click()
    visitor.page.reload()
    expect(visitor.page.locator("[data-tutorial-step='1']")).to_be_visible()

    visitor.page.get_by_label("Leave the tutorial").click()
    visitor.action("confirm").click()
    expect(visitor.page.locator("[data-tutorial-step]")).to_have_count(0)
    assert sorted(visitor.legal) == sorted(visitor.position()["legal"])
