"""Whole games of Arkadia, and its tutorial, played on the table."""

import random

from playwright.sync_api import expect

from tests.browser.arkadia_driver import Mouse, Thumb, choose
from tests.browser.visitor import PHONE

USUAL_MOVES = {"card", "build", "draw", "worker", "done", "castle", "banner", "sell"}


def assert_result_is_shown(visitor):
    view = visitor.position()["view"]
    assert view["to_move"] is None
    own_score = sum(view["sheet"][0].values())
    expect(visitor.page.locator("dialog")).to_contain_text(str(own_score))


def test_a_whole_game_by_pointer(visitor):
    visitor.open_table("arkadia", ("here", "random", "random"), seed="5")
    player = Mouse(visitor)
    player.play_to_the_end(random.Random(1))
    assert player.verbs >= USUAL_MOVES
    assert_result_is_shown(visitor)
    squares = visitor.position()["view"]["castle"]["squares"]
    pieces = sum(len(square["pieces"]) for square in squares)
    expect(visitor.page.locator("[data-chart]")).to_have_attribute("data-chart", str(pieces + 1))


def test_a_whole_game_by_touch_in_traditional_chinese(visit):
    visitor = visit(size=PHONE, locale="zh-TW")
    visitor.open_table("arkadia", ("here", "random", "random", "random"), seed="5")
    expect(visitor.page.locator("[data-prompt]")).to_contain_text("建築牌")
    player = Thumb(visitor)
    player.play_to_the_end(random.Random(3))
    assert player.verbs >= USUAL_MOVES
    assert_result_is_shown(visitor)
    expect(visitor.page.locator("dialog")).to_contain_text("紅色勳章")
    assert not visitor.scrolls_sideways()


def test_the_tutorial_leads_into_a_free_game_on_a_phone(visit):
    visitor = visit(size=PHONE)
    visitor.start_tutorial("arkadia")
    player, rng = Thumb(visitor), random.Random(4)
    for _ in visitor.follow_tutorial():
        if asked := visitor.highlighted:
            player.make(asked if asked[0].startswith(("card", "banner")) else asked[:1])
        else:
            player.make(choose(visitor.position(), visitor.legal, rng))
    assert player.verbs >= USUAL_MOVES | {"neutral"}
    position = visitor.position()
    assert position["view"]["seats"][0]["gold"] >= 8
    assert visitor.legal == position["legal"] != []
