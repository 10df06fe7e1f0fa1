"""With 200 ms of delay a press is acknowledged within a frame, and keeps its meaning."""

import pytest

from tests.browser.arkadia_driver import Mouse, Thumb, handle_of
from tests.browser.arnak_driver import thing
from tests.browser.hurry import Hurry
from tests.browser.visitor import DESKTOP, PHONE, Visitor

# Notes, for each click, whether the next frame has a mark where it fell.
WATCH_FRAMES = """() => {
    driver.line.delay = 200;
    if (!driver.marked) addEventListener('click', ({ x, y }) => requestAnimationFrame(() => {
        const boxes = [...document.querySelectorAll('[data-press-mark]')]
            .map((mark) => mark.getBoundingClientRect());
        const around = (box) => box.left < x && x < box.right && box.top < y && y < box.bottom;
        driver.marked.push(boxes.some(around));
    }));
    driver.marked = [];
}"""


@pytest.fixture(scope="module", params=[DESKTOP, PHONE], ids=["mouse", "finger"])
def visitor(request, browser, server):
    visitor = Visitor(browser, server, size=request.param, reduced_motion="no-preference")
    yield visitor
    assert visitor.errors == []
    visitor.context.close()


def press_ahead(visitor, *points):
    """Every press is made before the first is answered. Return which were marked."""
    visitor.page.evaluate(WATCH_FRAMES)
    visitor.page.evaluate("driver.line.held = []")
    for point in points:
        Hurry(visitor).start(point)
    visitor.until(f"driver.marked.length === {len(points)}")
    visitor.page.evaluate("driver.release()")
    visitor.answered()
    visitor.until("!document.querySelector('[data-press-mark]')")
    return visitor.page.evaluate("driver.marked")


def sent(visitor):
    return visitor.page.evaluate("driver.line.sent.splice(0).flatMap((each) => each.moves ?? [])")


def test_a_dig_its_payment_and_the_end_of_the_turn_need_no_wait(visitor):
    me = {"hand": ["funding-car", "funding-ship", "fear"]}
    visitor.open_table("arnak", seed="1", setup={"to_move": 0, "players": [me, {"passed": True}]})
    things = (thing("site:camp-tablets"), thing("hand:funding-ship"), "[data-end-turn]")

    marked = press_ahead(visitor, *map(Hurry(visitor).point, things))

    assert marked == [True] * 3
    assert sent(visitor) == ["dig camp-tablets 1", "spend funding-ship", "end-turn"]


def test_a_building_can_be_laid_before_its_places_have_come(visitor):
    setup = {"seats": [{}, {"hand": ["house red", "farm silver"]}]}
    table = visitor.create("arkadia", ("invited", "here"), options={"lot": "g5"}, setup=setup)
    guest = visitor.server.call("POST", "/keys")["key"]
    visitor.server.call("POST", f"/tables/{table}/sit", guest, json={"name": "Bo"})
    visitor.go(f"/table/{table}")
    visitor.until("document.querySelector('main[data-link=open]') !== null")
    visitor.send(table, "worker g4", "done", "end-turn", key=guest)
    visitor.settle()
    touch = visitor.page.evaluate("navigator.maxTouchPoints")
    square = tuple((Thumb if touch else Mouse)(visitor).point_of(handle_of("build h8 i8"))[:2])
    card = Hurry(visitor).point('[data-move="card house red"]')
    sent(visitor)

    marked = press_ahead(visitor, card, *[square] * (2 if touch else 1))

    assert all(marked)
    laid, build = sent(visitor)
    assert (laid, "h8" in build) == ("card house red", True)


def type_ahead(visitor, *keys):
    """Every key is pressed before the first is answered."""
    visitor.page.evaluate("(driver.line.delay = 200), (driver.line.held = [])")
    for key in keys:
        visitor.page.keyboard.press(key)
    visitor.page.evaluate("driver.release()")
    visitor.answered()


@pytest.mark.parametrize(
    ("keys", "paid"), [(["0"], "fear"), (["1", "Tab"], "funding-ship")], ids=["suggested", "picked"]
)
def test_keys_that_are_typed_ahead_lead_where_they_would_without_delay(visitor, keys, paid):
    me = {"hand": ["fear", "funding-ship"]}
    visitor.open_table("arnak", seed="1", setup={"to_move": 0, "players": [me, {"passed": True}]})
    visitor.page.focus(thing("site:camp-tablets"))
    sent(visitor)

    type_ahead(visitor, "Enter", *keys, "Enter", "0", "Enter")

    assert sent(visitor) == ["dig camp-tablets 1", f"spend {paid}", "end-turn"]
