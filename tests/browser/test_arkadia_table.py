"""What Arkadia's table shows before a move is made, and how it takes one."""

import pytest
from playwright.sync_api import expect

from tests.browser.arkadia_driver import Keyboard, Mouse, Thumb
from tests.browser.visitor import DESKTOP, PHONE, TABLET, WIDE_PHONE

# The black house lacks only h3 and i4; a camp lies on i4, and the lot runs from g5 to j7.
NEARLY_CLOSED = {
    "buildings": [{"card": "house black", "squares": "g4 h4"}],
    "workers": {"f4": 0, "g3": 1},
    "seats": [
        {
            "hand": ["tavern red", "smithy olive", "farm silver", "house red"],
            "seals": {"red": 3, "olive": 2},
        },
        {"seals": {"silver": 7}},
    ],
}
CLOSING_TAVERN = ["card tavern red", "build h3 i3 i4"]


def open_nearly_closed(visitor, seats=("here", "random"), **options):
    options = {"lot": "g5", **options}
    visitor.open_table("arkadia", seats, seed="1", options=options, setup=NEARLY_CLOSED, hints=True)


@pytest.fixture
def mouse(visitor):
    open_nearly_closed(visitor)
    return Mouse(visitor)


def test_a_building_turns_and_flips_by_wheel_key_and_button(mouse):
    page = mouse.page
    mouse.use('[data-move="card smithy olive"]')
    mouse.aim("c8")
    ghost = page.locator("[data-attempt]")
    expect(ghost).to_have_attribute("data-attempt", "build b8 b9 c8 d8")
    page.mouse.wheel(0, 100)
    expect(ghost).to_have_attribute("data-attempt", "build b7 c7 c8 c9")
    page.keyboard.press("f")
    expect(ghost).to_have_attribute("data-attempt", "build c7 c8 c9 d7")
    mouse.use("[data-action=turn]")
    mouse.aim("c8")
    expect(ghost).to_have_attribute("data-attempt", "build b8 c8 d8 d9")


def test_a_building_snaps_to_a_legal_place_nearby(mouse):
    mouse.use('[data-move="card farm silver"]')
    mouse.aim("h9")
    assert mouse.attempt == "build g8 h8 i8"


def test_the_prompt_offers_no_draw_from_an_empty_deck(visitor):
    setup = NEARLY_CLOSED | {"deck_size": 0}
    visitor.open_table("arkadia", options={"lot": "g5"}, setup=setup)
    Mouse(visitor).make(CLOSING_TAVERN)
    expect(visitor.page.locator("[data-prompt]")).to_contain_text("Take a face-up card.")


def test_a_place_that_is_not_legal_says_why_and_shows_nobody_the_card(mouse):
    before = mouse.visitor.revision
    mouse.use('[data-move="card farm silver"]')
    mouse.confirm("b11")
    expect(mouse.visitor.toast).to_contain_text("must share an edge")
    mouse.page.keyboard.press("Escape")
    mouse.use("[data-crew=neutral]")
    expect(mouse.visitor.toast).to_contain_text("no neutral workers")
    assert mouse.visitor.revision == before


def test_a_building_shows_its_camps_completions_and_seals_beforehand(mouse):
    mouse.try_building(*CLOSING_TAVERN)
    expect(mouse.page.locator("[data-covers]")).to_have_attribute("data-covers", "i4")
    expect(mouse.page.locator("[data-completes]")).to_have_count(1)
    lines = mouse.page.locator("[data-forecast] li")
    expect(lines.filter(has_text="Player 1").get_by_label("2 black seals")).to_be_visible()
    expect(lines.filter(has_text="Random bot").get_by_label("1 black seal")).to_be_visible()


def test_workers_show_the_payout_until_done_and_can_be_undone(mouse):
    mouse.make(["worker h3"])
    mouse.make(["worker i4"])
    expect(mouse.page.locator("[data-forecast]").get_by_label("4 black seals")).to_be_visible()
    mouse.visitor.action("undo").click()
    expect(mouse.page.locator("[data-worker=i4]")).to_have_count(0)
    expect(mouse.page.locator("[data-forecast]")).to_have_count(0)


def test_a_castle_piece_previews_the_prices_and_a_sale_keeps_a_running_total(mouse):
    page = mouse.page
    mouse.make(CLOSING_TAVERN)
    mouse.make(["draw deck"])
    mouse.use("[data-piece=red]")
    mouse.aim("h5")
    expect(page.locator("[data-prices] [data-price=red]")).to_have_text("3▲")
    expect(page.locator("[data-prices] [data-price=olive]")).to_have_text("1▼")
    mouse.make(["castle red 2"])
    expect(page.locator("[data-castle='2']")).to_have_attribute("data-height", "1")

    mouse.use("[data-banners]")
    mouse.use("[data-sale=red] [data-all]")
    mouse.use("[data-sale=red] [data-fewer]")
    mouse.use("[data-sale=olive] [data-more]")
    expect(page.locator("[data-total]")).to_have_attribute("data-total", "7")
    assert mouse.visitor.accessibility_faults() == []
    mouse.use("[data-action=sell]")
    expect(page.locator("[data-gold]")).to_have_text("7")
    expect(page.locator("[data-held=red]")).to_have_text("×1")


def test_pieces_are_set_aside_from_the_heap_when_a_floor_fills(visitor):
    colours = ["red", "olive", "black", "silver"] * 2 + ["red"]
    castle = [f"{colour} {number}" for number, colour in enumerate(colours, 1)]
    options = {"lot": "g5", "castle_supply": "heap"}
    visitor.open_table("arkadia", options=options, setup=NEARLY_CLOSED | {"castle": castle})
    player = Mouse(visitor)
    player.make(CLOSING_TAVERN)
    for move in ["draw deck", "castle black 10", "reserve olive", "reserve olive"]:
        player.make([move])
    expect(visitor.page.locator("[data-pools] dl").get_by_label("3 olive")).to_be_visible()


@pytest.mark.parametrize("open_screens", [False, True])
def test_holdings_stay_behind_the_screen_unless_screens_are_open(visitor, open_screens):
    open_nearly_closed(visitor, open_screens=open_screens)
    opponent = visitor.page.locator("[data-players] [data-seat='1']")
    expect(opponent.get_by_label("7 silver seals")).to_have_count(int(open_screens))
    expect(opponent.locator("[data-screen]")).to_have_count(int(not open_screens))


def test_a_shared_screen_covers_the_hand_between_turns(visitor):
    open_nearly_closed(visitor, ("here", "here"))
    if visitor.settle() == "covered":
        visitor.action("take-over").click()
    expect(visitor.main).to_have_attribute("data-phase", "your-turn")
    player = Mouse(visitor)
    for move in ["worker h3", "done", "end-turn"]:
        player.make([move])
    expect(visitor.page.locator("[data-hand], [data-held]")).to_have_count(0)
    visitor.action("take-over").click()
    expect(visitor.page.locator("[data-held=silver]")).to_have_text("×7")


def test_a_hint_is_drawn_on_the_board(mouse):
    mouse.visitor.action("hint").click()
    expect(mouse.page.locator("[data-board] [data-plan]").first).to_be_visible()
    placing = ("build", "worker", "neutral", "castle")
    pieces = [move for move in mouse.visitor.highlighted if move.startswith(placing)]
    expect(mouse.page.locator("[data-board] [data-plan]")).to_have_count(len(pieces))


def test_a_finger_tries_a_building_drags_it_and_confirms_it(visit):
    visitor = visit(size=PHONE)
    open_nearly_closed(visitor)
    thumb, before = Thumb(visitor), visitor.revision
    thumb.use('[data-move="card farm silver"]')
    thumb.aim("h8")
    assert thumb.attempt == "build g8 h8 i8"
    visitor.flick((thumb.point_of("h8")[:2], thumb.point_of("i8")[:2]))
    expect(thumb.page.locator("[data-attempt]")).to_have_attribute("data-attempt", "build h8 i8 j8")
    assert visitor.revision == before
    thumb.use("[data-action=place]")
    expect(thumb.page.get_by_role("img", name="silver farm on h8 i8 j8")).to_be_visible()


def test_the_keyboard_jumps_between_legal_places_and_hears_of_each(visitor):
    open_nearly_closed(visitor)
    Keyboard(visitor).use("[data-crew=worker]")
    offered = {move.split()[1] for move in visitor.legal if move.startswith("worker")}
    visited = set()
    for _ in offered:
        visitor.page.keyboard.press("n")
        square = visitor.page.get_attribute("[data-cursor]", "data-cursor")
        expect(visitor.page.locator("[data-board] [aria-live=polite]")).to_contain_text(
            f"It can go on {square}."
        )
        visited.add(square)
    assert visited == offered


_SMALL_OR_CUT_OFF = """(least) => [...document.querySelectorAll('.arkadia-table button')]
    .filter((button) => button.getClientRects().length)
    .filter((button) => {
        const { left, right, bottom, width, height } = button.getBoundingClientRect();
        return Math.min(width, height) < least - 0.5
            || left < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((button) => button.ariaLabel ?? button.textContent)"""


@pytest.mark.parametrize(
    ("size", "locale", "scheme"),
    [(DESKTOP, "en-GB", "light"), (TABLET, "zh-CN", "dark"), (PHONE, "en-GB", "dark")],
)
def test_everything_is_in_reach_and_accessible(visit, size, locale, scheme):
    visitor = visit(size=size, locale=locale, color_scheme=scheme)
    open_nearly_closed(visitor)
    least = 24 if size == DESKTOP else 44
    for tab in visitor.open_tabs():
        assert bool(tab) == (size == PHONE)
        assert visitor.page.evaluate(_SMALL_OR_CUT_OFF, least) == []
    assert visitor.accessibility_faults() == []
    assert not visitor.scrolls_sideways()


_SPILT_OR_TINY = """() => {
    const faults = [];
    for (const panel of document.querySelectorAll('.arkadia-table > :is(section, .area-prompt)')) {
        const outer = panel.getBoundingClientRect();
        const scrolls = getComputedStyle(panel).overflowY === 'auto';
        if (outer.right > innerWidth || outer.bottom > innerHeight) faults.push(panel.className);
        for (const part of panel.querySelectorAll('button, b, small, p, dt, .name')) {
            const { left, right, top, bottom, width } = part.getBoundingClientRect();
            const spill = Math.max(outer.left - left, right - outer.right,
                scrolls ? 0 : Math.max(outer.top - top, bottom - outer.bottom));
            const tiny = parseFloat(getComputedStyle(part).fontSize) < 11;
            if (width && (spill > 1 || tiny)) faults.push(`${panel.className}: ${part.innerText}`);
        }
    }
    return faults;
}"""


def test_nothing_spills_or_is_tiny_on_any_phone(visit):
    visitor = visit(size=PHONE)
    open_nearly_closed(visitor)
    for width, height in [(320, 568), (360, 740), (390, 844), (844, 390)]:
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.settle()
        for tab in visitor.open_tabs():
            assert visitor.page.evaluate(_SPILT_OR_TINY) == [], (width, tab)
            assert visitor.page.evaluate(_SMALL_OR_CUT_OFF, 44) == [], (width, tab)


def test_a_phone_on_its_side_keeps_the_table_clear_of_the_notch(visit):
    visitor = visit(size=WIDE_PHONE)
    screen = visitor.context.new_cdp_session(visitor.page)
    insets = {"left": 47, "right": 47, "bottom": 21}
    screen.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    open_nearly_closed(visitor)
    table = visitor.box(".arkadia-table")
    assert (table["left"], table["right"], table["bottom"]) == (47, 844 - 47, 390 - 21)
    for tab in visitor.open_tabs():
        assert visitor.page.evaluate(_SPILT_OR_TINY) == [], tab


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (1366, 650), (1120, 700)])
def test_a_laptop_shows_the_whole_table_with_or_without_the_log(visit, width, height):
    visitor = visit()
    visitor.page.set_viewport_size({"width": width, "height": height})
    open_nearly_closed(visitor)
    # Having zoomed once must not stop the board from fitting its frame.
    for name in ("Zoom in", "Show the whole board"):
        visitor.page.get_by_role("button", name=name).click()
    for _ in range(2):
        visitor.action("log").click()
        visitor.settle()
        assert visitor.page.evaluate(_SPILT_OR_TINY) == []
        expect(visitor.page.locator("[data-squares]")).to_be_in_viewport(ratio=0.99)
