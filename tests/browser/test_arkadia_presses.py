"""On Arkadia's table nothing moves under the finger. Animations are on, and points are fixed."""

import pytest
from playwright.sync_api import expect

from tests.browser.arkadia_driver import Keyboard, Thumb
from tests.browser.hurry import Hurry
from tests.browser.visitor import PHONE, Visitor

HAND = ["smithy olive", "tavern red", "farm silver", "house red"]
SMITHY = '[data-move="card smithy olive"]'
AT_REST = "document.getAnimations().every((each) => each.constructor !== Animation)"


@pytest.fixture(scope="module")
def _animated(browser, server):
    visitor = Visitor(browser, server, size=PHONE, reduced_motion="no-preference")
    yield visitor
    visitor.context.close()


@pytest.fixture
def phone(_animated):
    _animated.page.set_viewport_size(PHONE)
    yield _animated
    assert _animated.errors == []


def sit(visitor, *moves, seats=("here", "random"), **setup):
    setup = {"seats": [{"hand": HAND, "seals": {"red": 3}}, {}]} | setup
    table = visitor.create("arkadia", seats, seed="1", options={"lot": "g5"}, setup=setup)
    if moves:
        visitor.send(table, *moves)
    visitor.go(f"/table/{table}")
    visitor.settle()
    return Thumb(visitor), Hurry(visitor)


def point(thumb, square):
    x, y, in_sight = thumb.point_of(square)
    assert in_sight, square
    return x, y


def workers(visitor):
    return {worker["square"] for worker in visitor.position()["view"]["workers"]}


@pytest.mark.parametrize("size", [PHONE, {"width": 320, "height": 640}], ids=["390", "320"])
def test_the_board_stays_still_through_a_turn(phone, size):
    phone.page.set_viewport_size(size)
    thumb, hurry = sit(phone)
    g4, h4 = point(thumb, "g4"), point(thumb, "h4")
    hurry.press(hurry.point("[data-crew=worker]"), g4, h4)
    assert workers(phone) == {"g4", "h4"}
    phone.until(AT_REST)
    assert point(thumb, "g4") == g4
    thumb.make(["done"])
    assert point(thumb, "g4") == g4


def wait_for_guest(visitor, house, workers):
    setup = {
        "buildings": [{"card": "house black", "squares": house}],
        "workers": workers,
        "seats": [{}, {"hand": HAND}],
    }
    table = visitor.create("arkadia", ("here", "invited"), options={"lot": "g5"}, setup=setup)
    guest = visitor.server.call("POST", "/keys")["key"]
    visitor.server.call("POST", f"/tables/{table}/sit", guest, json={"name": "Bo"})
    visitor.send(table, "worker g4", "done", "end-turn")
    visitor.go(f"/table/{table}")
    expect(visitor.main).to_have_attribute("data-phase", "waiting")
    visitor.page.evaluate("driver.frame().then(driver.frame).then(driver.frame)")
    return Thumb(visitor), table, guest


@pytest.mark.parametrize(
    ("build", "pans"), [("build h8 i8", False), ("build o12 p12", True)], ids=["near", "far"]
)
def test_an_opponents_building_ends_up_in_sight(phone, build, pans):
    thumb, table, guest = wait_for_guest(phone, "o11 p11", {})
    before = thumb.point_of("g5")

    phone.send(table, "card house red", build, seat=1, key=guest)
    building = phone.page.locator("[data-building='2']")
    expect(building).to_be_attached()
    phone.until(AT_REST)
    expect(building).to_be_in_viewport(ratio=0.99)
    assert (thumb.point_of("g5") != before) == pans


def test_an_opponents_castle_piece_leaves_their_building_in_sight_if_both_fit(phone):
    thumb, table, guest = wait_for_guest(
        phone, "l5 l6", dict.fromkeys(["k5", "k6", "m5", "m6", "l4"], "neutral")
    )
    phone.send(table, "card house red", "build l7 m7", "draw deck", seat=1, key=guest)
    expect(phone.page.locator("[data-building='2']")).to_be_in_viewport(ratio=0.99)
    phone.send(table, "castle red 2", seat=1, key=guest)
    expect(phone.page.locator("[data-castle='2']")).to_have_attribute("data-height", "1")
    phone.until(AT_REST)
    assert all(thumb.point_of(square)[2] for square in ("g5", "l7", "m7"))


@pytest.mark.parametrize("width", [390, 320])
def test_turn_and_flip_keep_their_places_and_lay_nothing(phone, width):
    phone.page.set_viewport_size({"width": width, "height": 740})
    thumb, hurry = sit(phone)
    before = phone.revision
    thumb.use(SMITHY)
    buttons = [f"[data-action={name}]" for name in ("turn", "flip", "place")]
    places = turn, flip, _ = [hurry.point(button) for button in buttons]
    hurry.press(flip)
    first = thumb.attempt
    hurry.press(flip, flip)
    assert thumb.attempt == first
    ways = []
    for _ in range(4):
        hurry.press(turn)
        ways.append(thumb.attempt)
        assert [hurry.point(button) for button in buttons] == places
    assert len(set(ways)) == 4 and ways[-1] == first
    hurry.press(*[turn] * 4)
    assert (thumb.attempt, phone.revision) == (first, before)


@pytest.mark.parametrize(("square", "covered"), [("i4", True), ("f6", True), ("g5", False)])
def test_a_second_tap_on_the_same_square_lays_the_building_shown(phone, square, covered):
    thumb, hurry = sit(phone)
    thumb.use(SMITHY)
    there = point(thumb, square)
    hurry.press(there, there)
    squares = thumb.attempt.split()[1:]
    assert (square in squares) == covered
    assert phone.position()["view"]["buildings"] == [], "a double tap is no confirmation"
    hurry.press(there)
    assert [each["squares"] for each in phone.position()["view"]["buildings"]] == [squares]


def test_a_double_tap_finishes_sells_or_ends_the_turn_and_no_more(phone):
    thumb, hurry = sit(phone, "worker g4")
    dialog = phone.page.locator("dialog")
    hurry.twice("[data-move=done]")
    assert "banner" in phone.legal
    expect(dialog).to_have_count(0)

    hurry.twice("[data-action=banner]")
    phone.until(AT_REST)
    hurry.twice("[data-sale=red] [data-more]")
    expect(dialog.locator("[data-sale=red] output")).to_have_text("2/3")
    hurry.twice("[data-action=sell]")
    assert phone.legal == ["end-turn"]
    expect(phone.page.locator("dialog, .toast")).to_have_count(0)

    hurry.twice("[data-end-turn]")
    phone.settle()
    assert (phone.position()["view"]["step"], thumb.read(SMITHY, "aria-pressed")) == (
        "action",
        "false",
    )


def test_a_double_tap_on_a_card_to_draw_does_not_reach_the_hand_that_takes_its_place(phone):
    _, hurry = sit(phone, "card house red", "build h8 i8")
    before = phone.revision
    hurry.twice("[data-slot='2']")
    assert phone.revision == before + 1
    expect(phone.page.locator("dialog, .toast")).to_have_count(0)


def test_done_follows_the_board_and_takes_the_focus_after_the_last_worker(visitor):
    sit(visitor)
    keyboard, done = Keyboard(visitor), visitor.page.locator("[data-move=done]")
    keyboard.make(["worker g4"])
    visitor.page.keyboard.press("Tab")
    visitor.page.keyboard.press("Tab")
    expect(done).to_be_focused()
    keyboard.tab_to("[data-board]")
    keyboard.make(["worker h4"])
    keyboard.make(["worker j4"])
    expect(done).to_be_focused()
    Hurry(visitor).press("Enter", "Enter")
    expect(visitor.control("end-turn")).to_be_focused()
