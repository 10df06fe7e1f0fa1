"""A second press never acts on what the player has not seen, and quick play is never lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.arnak_driver import maker, thing
from tests.browser.hurry import Hurry
from tests.browser.visitor import DESKTOP, PHONE, Visitor

END_TURN = "[data-end-turn]"
UNDO = "[aria-label=Undo]"
HAND = ["funding-car", "funding-car", "funding-ship", "exploration-car", "fear"]


@pytest.fixture(scope="module", params=[DESKTOP, PHONE], ids=["mouse", "finger"])
def _animated(request, browser, server):
    visitor = Visitor(browser, server, size=request.param, reduced_motion="no-preference")
    yield visitor
    visitor.context.close()


@pytest.fixture
def hurry(_animated):
    yield Hurry(_animated)
    assert _animated.errors == []


def sit(hurry, *moves):
    """The opponent has passed, so each turn follows the last at once."""
    me = {"hand": HAND, "resources": {"coins": 0}}
    setup = {"to_move": 0, "players": [me, {"passed": True}]}
    visitor = hurry.visitor
    table = visitor.create("arnak", seed="1", setup=setup)
    if moves:
        visitor.send(table, *moves)
    visitor.go(f"/table/{table}")
    visitor.settle()
    return visitor


def coins(visitor):
    return visitor.position()["view"]["players"][0]["resources"]["coins"]


def test_a_double_press_on_a_card_plays_one(hurry):
    visitor = sit(hurry)
    before = visitor.revision
    hurry.twice(thing("hand:funding-car"))
    assert (visitor.revision, coins(visitor)) == (before + 1, 1)


def test_a_double_press_pays_and_another_ends_the_turn_and_no_more(hurry):
    visitor = sit(hurry, "dig camp-tablets 1")
    before = visitor.revision
    hurry.twice("[data-action=pay]")
    assert visitor.revision == before + 1
    assert "end-turn" in visitor.legal
    hurry.twice(END_TURN)
    assert visitor.revision == before + 2
    expect(visitor.page.locator("dialog, .toast")).to_have_count(0)


def test_a_double_press_on_arkadias_done_leaves_the_turn_open(hurry):
    visitor = hurry.visitor
    visitor.open_table("arkadia", seed="1")
    before = visitor.revision
    visitor.send(visitor.table, next(move for move in visitor.legal if move.startswith("worker")))
    visitor.settle(after=before)
    end_turn = hurry.point(END_TURN)
    hurry.twice("[data-move=done]")
    assert visitor.revision == before + 2
    assert "end-turn" in visitor.legal
    assert hurry.point(END_TURN) == end_turn
    expect(visitor.page.locator("dialog")).to_have_count(0)


def test_a_double_press_on_pass_leaves_its_question_open(hurry):
    visitor = sit(hurry)
    hurry.twice(maker("pass"))
    expect(visitor.action("confirm")).to_be_visible()
    visitor.page.keyboard.press("Escape")
    assert "pass" in visitor.legal


def test_the_frames_buttons_keep_their_places_and_undo_can_be_repeated(hurry):
    visitor = sit(hurry)
    places = [hurry.point(END_TURN), hurry.point(UNDO)]
    opening = visitor.legal
    for move in ("play funding-ship", "dig camp-tablets 1", "spend fear"):
        before = visitor.revision
        visitor.send(visitor.table, move)
        visitor.settle(after=before)
        assert [hurry.point(END_TURN), hurry.point(UNDO)] == places
    hurry.press(*[places[1]] * 3)
    assert visitor.legal == opening


def test_a_press_elsewhere_waits_for_a_slow_reply_and_one_in_the_same_place_is_dropped(hurry):
    visitor = sit(hurry, "dig camp-tablets 1", "spend fear")
    card, other = (hurry.point(thing(f"hand:funding-{icon}")) for icon in ("car", "ship"))
    before = visitor.revision
    visitor.page.evaluate("driver.line.held = []")
    for point in (card, card, other):
        hurry.start(point)
    visitor.until("document.querySelector('main').ariaBusy === 'true'")
    visitor.page.evaluate("driver.release()")
    visitor.settle(after=before + 1)
    assert visitor.position()["view"]["private"][0]["hand"] == ["funding-car", "exploration-car"]


def test_enter_twice_or_held_makes_one_move(hurry):
    visitor = sit(hurry)
    before = visitor.revision
    visitor.page.focus(thing("site:camp-tablets"))
    hurry.press("Enter", "Enter")
    assert visitor.revision == before + 1
    hurry.hold("Enter")
    assert visitor.revision == before + 2
    assert "end-turn" in visitor.legal


@pytest.mark.parametrize("habit", ["twice", "slowly", "held"])
def test_the_last_players_enter_leaves_the_cover_on_and_nothing_of_theirs_behind(visitor, habit):
    me = {"hand": ["hat", "parrot", "fear"], "deck": ["sea-turtle"], "idols": 1}
    table = visitor.open_table("arnak", ("here", "here"), setup={"players": [me, {}], "to_move": 0})
    visitor.action("take-over").click()
    expect(visitor.main).to_have_attribute("data-phase", "your-turn")
    visitor.send(table, "idol draw", "pass")
    spoken = visitor.page.locator("[data-announcements]")
    expect(spoken).to_contain_text("Sea Turtle")

    hurry = Hurry(visitor)
    visitor.control("end-turn").focus()
    if habit == "held":
        hurry.hold("Enter")
    else:
        hurry.press("Enter", "Enter", "Enter", gap=200 if habit == "twice" else 2000)
    visitor.until("!document.querySelector('main').dataset.seat")
    assert visitor.settle() == "covered"
    expect(spoken).not_to_contain_text("Sea Turtle")
