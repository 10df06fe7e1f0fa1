"""Puzzles and the memory aid, on the table itself."""

import json

from playwright.sync_api import expect

from meeplehall.puzzles.book import shipped
from tests.browser import arkadia_driver, arnak_driver
from tests.browser.live_server import THINKING_SECONDS
from tests.browser.visitor import PHONE


def card(visitor):
    return visitor.page.locator("[data-puzzle]")


def played(visitor):
    return json.loads(visitor.main.get_attribute("data-moves-played"))


def listed(visitor, game, puzzle):
    return visitor.page.locator(f'li a[href="/puzzles/{game}/{puzzle.id}"]')


def test_an_arnak_puzzle_is_missed_then_solved_with_hints_by_keyboard(visitor):
    page, keyboard = visitor.page, arnak_driver.Keyboard(visitor)
    puzzle = min(shipped("arnak").puzzles, key=lambda each: each.positions)
    visitor.go("/learn/arnak")
    visitor.action("puzzles").press("Enter")
    listed(visitor, "arnak", puzzle).press("Enter")
    expect(card(visitor)).to_contain_text(f"Score {puzzle.goal - puzzle.score} more points")
    keyboard.make("pass", "end-turn")
    expect(card(visitor)).to_contain_text(f"and {puzzle.goal} can be reached")
    expect(visitor.action("retry")).to_be_focused()

    visitor.action("where-wrong").press("Enter")
    visitor.action("go-back").press("Enter", timeout=THINKING_SECONDS * 1000)
    expect(visitor.main).to_have_attribute("data-moves-played", "[]")
    visitor.action("hint").press("Enter")
    expect(page.locator("main .highlighted").first).to_be_attached()
    assert visitor.highlighted[0] == puzzle.solution[0]
    visitor.action("follow").press("Enter")
    visitor.settle(after=0)
    so_far = played(visitor)
    page.reload()
    visitor.settle()
    assert played(visitor) == so_far != []
    keyboard.make(*puzzle.solution[len(played(visitor)) :])
    expect(card(visitor)).to_contain_text("Solved!")
    expect(visitor.action("next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(card(visitor)).to_have_attribute("data-puzzle", "open")
    visitor.action("puzzles").press("Enter")
    expect(listed(visitor, "arnak", puzzle)).to_have_attribute("data-status", "hinted")


def test_an_arkadia_puzzle_is_solved_on_a_phone(visit):
    visitor = visit(size=PHONE)
    thumb = arkadia_driver.Thumb(visitor)
    by_workers = [p for p in shipped("arkadia").puzzles if not p.solution[0].startswith("card")]
    puzzle = min(by_workers, key=lambda each: len(each.solution))
    visitor.go(f"/puzzles/arkadia/{puzzle.id}")
    expect(card(visitor)).to_contain_text(f"End with {puzzle.goal} gold")
    for move in puzzle.solution:
        thumb.make([move], puzzle.start().view(puzzle.seat))
    card(visitor).get_by_role("link", name="All puzzles").tap()
    expect(listed(visitor, "arkadia", puzzle)).to_have_attribute("data-status", "solved")
    assert visitor.accessibility_faults() == []
    assert not visitor.scrolls_sideways()


def test_the_memory_aid_is_fetched_only_when_it_is_opened(visitor):
    page, asked = visitor.page, []
    page.on("request", lambda request: "memory-aid" in request.url and asked.append(request))
    aid = page.locator("[data-memory-aid]")
    visitor.open_table("arnak", seed="7")
    assert asked == []
    visitor.action("memory-aid").click()
    expect(aid.locator("[data-card=fear]")).to_contain_text("100% (×2)")
    expect(aid.locator("[data-card=funding-car]")).to_contain_text("80%")
    aid.get_by_label("Items").check()
    expect(aid).to_contain_text("35 items not seen yet")
    page.keyboard.press("Escape")

    visitor.open_table("arkadia", seed="7", setup={"seats": [{}, {"seals": {"red": 3}, "gold": 5}]})
    visitor.action("memory-aid").click()
    expect(aid).to_contain_text("Gold and seals come to 11")
    expect(aid).to_contain_text("33 cards not seen yet")
    assert visitor.accessibility_faults() == []
