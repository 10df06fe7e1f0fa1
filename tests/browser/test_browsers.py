"""What other browsers lack or insist on, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.arkadia_driver import Thumb
from tests.browser.visitor import PHONE, WIDE_PHONE

# What the oldest supported browsers do not have, among the things that a client might reach for.
_OLDEST = """
    for (const name of ['showPopover', 'hidePopover', 'togglePopover']) {
        delete HTMLElement.prototype[name];
    }
    delete Element.prototype.checkVisibility;
    delete Object.groupBy, delete Map.groupBy, delete Promise.withResolvers, delete Array.fromAsync;
    delete AbortSignal.any, delete URL.canParse, delete URL.parse;
    delete window.requestIdleCallback;
    for (const name of ['union', 'intersection', 'difference']) delete Set.prototype[name];
    for (const name of ['map', 'filter', 'find', 'toArray']) delete Iterator.prototype[name];
"""
_NO_ZOOM_IN_THE_SCREEN_MATRIX = """
    const real = SVGGraphicsElement.prototype.getScreenCTM;
    SVGGraphicsElement.prototype.getScreenCTM = function () {
        return Object.assign(real.call(this), { a: 1, d: 1 });
    };
"""
_SOUND_AS_IN_WEBKIT = """
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        #allowed = false;
        get state() { return this.#allowed ? 'running' : 'suspended'; }
        resume() {
            this.#allowed ||= ['click', 'keydown'].includes(window.event?.type);
            return super.resume();
        }
    };
    OscillatorNode.prototype.start = function () { notes += this.context.state === 'running'; };
    OscillatorNode.prototype.stop = () => {};
"""


def test_the_oldest_browsers_get_tooltips_and_the_keyboard(visit):
    visitor = visit()
    visitor.context.add_init_script(_OLDEST)
    visitor.open_table("arnak")
    tooltip = visitor.page.get_by_role("tooltip", include_hidden=True)
    visitor.page.keyboard.press("ArrowRight")
    visitor.page.locator("main button.legal").first.focus()
    expect(tooltip).to_have_css("position", "fixed")


def test_a_tap_finds_its_square_on_a_zoomed_board_in_safari(visit):
    visitor = visit(size=PHONE)
    visitor.context.add_init_script(_NO_ZOOM_IN_THE_SCREEN_MATRIX)
    visitor.open_table("arkadia", options={"lot": "g5"})
    Thumb(visitor).make(["worker j8"])
    assert [worker["square"] for worker in visitor.position()["view"]["workers"]] == ["j8"]


def test_the_chime_sounds_where_only_a_click_may_start_sound(visit, server):
    visitor = visit()
    visitor.context.add_init_script(_SOUND_AS_IN_WEBKIT)
    table = visitor.create("arnak", ("here", "invited"), first=1)
    guest = server.call("POST", "/keys")["key"]
    server.call("POST", f"/tables/{table}/sit", guest, json={"name": "Guest"})
    visitor.go(f"/table/{table}")
    expect(visitor.main).to_have_attribute("data-phase", "waiting")
    visitor.action("log").click()
    seat = visitor.call("GET", f"/tables/{table}")["table"]["to_move"]
    visitor.send(table, "pass", "end-turn", seat=seat, key=guest)
    assert visitor.until("notes") == 2


@pytest.mark.parametrize(
    ("size", "insets"),
    [(WIDE_PHONE, {"left": 47, "right": 47}), (PHONE, {"bottom": 34})],
    ids=["on its side", "upright"],
)
def test_pages_and_dialogs_keep_clear_of_the_notch_and_the_home_bar(visit, size, insets):
    visitor = visit(size=size)
    visitor.go("/")
    screen = visitor.context.new_cdp_session(visitor.page)
    screen.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    visitor.action("settings").click()
    for selector in (".brand", "[data-action=settings]", "[data-game=arnak]", "dialog .body"):
        box = visitor.box(selector)
        assert insets.get("left", 0) <= box["left"], selector
        assert box["right"] <= size["width"] - insets.get("right", 0), selector
    assert visitor.box("dialog .body")["bottom"] <= size["height"] - insets.get("bottom", 0)
