"""Whole games of Arnak, and its tutorial, played on the table."""

import random

from playwright.sync_api import expect

from tests.browser.arnak_driver import Keyboard, Mouse, Thumb
from tests.browser.visitor import PHONE

USUAL_MOVES = {"play", "dig", "buy", "pass", "end-turn"}


def assert_result_is_shown(visitor):
    view = visitor.position()["view"]
    assert (view["round"], view["to_move"]) == (5, None)
    for sheet in view["sheet"]:
        expect(visitor.page.locator("dialog")).to_contain_text(str(sum(sheet.values())))


def test_a_whole_bird_game_by_mouse(visitor):
    visitor.open_table("arnak", seed="3")
    player = Mouse(visitor)
    player.play_to_the_end(random.Random(1))
    assert player.verbs >= USUAL_MOVES
    assert_result_is_shown(visitor)


def test_a_whole_solo_snake_game_by_keyboard(visitor):
    visitor.open_table("arnak", ["here"], seed="4", options={"side": "snake", "difficulty": 3})
    player = Keyboard(visitor)
    player.play_to_the_end(random.Random(2))
    assert player.verbs >= USUAL_MOVES | {"discover", "research"}
    assert_result_is_shown(visitor)


def test_a_whole_game_by_touch_in_traditional_chinese(visit):
    visitor = visit(size=PHONE, locale="zh-TW")
    visitor.open_table("arnak", seed="6")
    expect(visitor.page.locator("[data-prompt]")).to_contain_text("主要行動")
    player = Thumb(visitor)
    player.play_to_the_end(random.Random(4))
    assert player.verbs >= USUAL_MOVES
    assert_result_is_shown(visitor)
    expect(visitor.page.locator("dialog")).to_contain_text("守護者")
    assert not visitor.scrolls_sideways()


def test_the_tutorial_teaches_each_action_whichever_open_one_is_taken(visitor):
    player = Mouse(visitor)
    made = set()
    for decisions in visitor.tutorial_laps("arnak"):
        assert sum(stack["count"] for stack in visitor.position()["view"]["supply"]) == 12
        for _, move in decisions:
            assert visitor.page.locator(".arnak .highlighted").first.is_visible()
            assert ("discard fear" in visitor.legal) == (visitor.highlighted == ["discard fear"])
            made.add(move)
            player.make(move)
        view = visitor.position()["view"]
        assert view["round"] == 2
        assert len(view["players"][0]["guardians"]) == 1
        assert "sea-turtle" in view["players"][0]["owned"]
    assert {"spend coins", "discard fear", "keep-rest"} <= made
    assert player.verbs >= USUAL_MOVES | {"discover", "overcome", "research", "recruit", "idol"}
    assert player.make("pass") == "your-turn"
