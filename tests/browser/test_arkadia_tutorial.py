"""Whichever open action the learner takes, Arkadia's tutorial shows a way on."""

from playwright.sync_api import expect

from tests.browser.arkadia_driver import Thumb
from tests.browser.visitor import PHONE

# From here on, every building and then every move is open.
FREE_STEP = 12
# The coach's card changes height between these, while the learner taps square after square.
PLACING_STEPS = (5, 6)
# What a prompt says, and the button that must then be there to press.
NAMED = {
    "finish": "[data-move=done]",
    "done": "[data-move=done]",
    "end your turn": "[data-move=end-turn]",
    "use a banner": "[data-action=banner]",
    "sell seals": "[data-action=banner]",
}


def check_prompt(visitor):
    prompt = visitor.page.locator("[data-prompt]")
    words = prompt.locator("p").inner_text().lower()
    for phrase, button in NAMED.items():
        if phrase in words:
            assert prompt.locator(button).is_visible(), words
    expect(visitor.page.locator("main :is(.legal, .primary):visible").first).to_be_in_viewport()


def test_every_open_action_leads_on_and_no_prompt_names_a_hidden_button(visit):
    visitor = visit(size=PHONE)
    thumb = Thumb(visitor)
    places = set()
    for lap, decisions in enumerate(visitor.tutorial_laps("arkadia", FREE_STEP, by_place=True)):
        for step, move in decisions:
            check_prompt(visitor)
            if step in PLACING_STEPS:
                places.add((lap, round(thumb.point_of("g8")[1])))
            # A banner is used with no sale, which leaves the selling to a decision of its own.
            thumb.make(visitor.highlighted if move.startswith("card") else [move])
        assert visitor.position()["view"]["seats"][0]["gold"] > 0
    assert len(places) == lap + 1
    assert {"draw", "worker", "neutral", "castle", "banner", "sell"} <= thumb.verbs
