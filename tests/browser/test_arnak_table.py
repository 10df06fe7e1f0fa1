"""What the Arnak table shows, and what each click costs."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.arnak_driver import Keyboard, Mouse, Thumb, maker, thing
from tests.browser.visitor import DESKTOP, LAPTOP, PHONE, TABLET, WIDE_PHONE, WIDE_TABLET

PLENTY = {"coins": 9, "compasses": 12, "tablets": 20, "arrowheads": 6, "jewels": 6}
SITES = {
    "lower-a": {"tile": "i-1"},
    "lower-b": {"tile": "i-3", "guardian": "guardian-2"},
    "lower-c": {"tile": "i-8", "guardian": "guardian-4"},
    "summit-c": {"tile": "ii-2", "guardian": "guardian-12"},
}
MID_GAME = {
    "hand": ["fear", "funding-car", "exploration-ship", "ostrich", "stone-jar"],
    "resources": {"coins": 4, "compasses": 2, "tablets": 1, "arrowheads": 1, "jewels": 1},
    "assistants": [{"name": "pilot", "gold": True}, "porter"],
    "guardians": ["guardian-3"],
    "idols": 1,
    "spaces": ["lower-c 1"],
}
_OFF_SCREEN = """() => [...document.querySelectorAll('.arnak [data-thing]')].filter((it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((it) => it.dataset.thing)"""
_TOO_SMALL = """(least) => [...document.querySelectorAll('.arnak [data-thing]')].filter((it) => {
    const { width, height } = it.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < least - 0.5;
}).map((it) => it.dataset.thing)"""
_SMALLEST_CARD_NAME = """() => Math.min(...[...document.querySelectorAll('.card .name span')]
    .map((it) => parseFloat(getComputedStyle(it).fontSize)))"""
_COVERED = """() => [...document.querySelectorAll('[data-area] [data-thing]')].filter((it) => {
    const { x, width, top, bottom } = it.getBoundingClientRect();
    const shows = (y) => it.contains(document.elementFromPoint(x + width / 2, y));
    return width > 0 && !(shows(top + 8) && shows(bottom - 8));
}).map((it) => it.dataset.thing)"""
_NOTE_WHAT_MOVES = """() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...how) {
        moved.push(this.dataset.glide ?? this.firstElementChild?.dataset.model);
        return animate.apply(this, how);
    };
}"""


def sit(visitor, me=MID_GAME, seats=("here", "random"), options=None, **setup):
    players = [me] + [{}] * (len(seats) - 1)
    position = {"to_move": 0, "sites": SITES, "players": players, **setup}
    visitor.open_table("arnak", seats, seed="1", options=options or {}, setup=position)
    return Mouse(visitor)


def board(visitor):
    return visitor.position()["view"]["players"][0]


def test_funding_takes_one_click_and_a_dig_or_a_purchase_two(visitor):
    player = sit(visitor, items=["hat"])
    player.make("play funding-car")
    assert (player.presses, board(visitor)["resources"]["coins"]) == (1, 5)

    player.presses = 0
    player.make("dig camp-tablets 1")
    expect(visitor.action("pay")).to_contain_text("Fear")
    player.accept_payment()
    assert (player.presses, board(visitor)["resources"]["tablets"]) == (2, 3)

    player.make("end-turn")
    player.presses = 0
    purchase = next(move for move in visitor.legal if move.startswith("buy"))
    player.make(purchase)
    assert player.presses == 2
    assert purchase.split()[1] in board(visitor)["owned"]


def test_the_proposed_payment_can_be_changed(visitor):
    player = sit(visitor)
    player.make("dig camp-tablets 1")
    expect(visitor.page.locator(".proposed")).to_have_attribute("data-thing", "hand:fear")
    player.make("spend pilot")
    assert "fear" in visitor.position()["view"]["private"][0]["hand"]
    assert not board(visitor)["assistants"][1]["ready"]
    expect(visitor.page.locator("[data-prompt]")).to_contain_text("left over")


def test_what_cannot_be_used_says_why(visitor):
    player = sit(visitor, {**MID_GAME, "glass": "1a", "notebook": "1a"})
    reasons = {
        "site:upper-a": "short of 1 compass",
        "guardian:lower-b": "need an archaeologist at that site",
        "second:camp-coins": "blocked",
        "hand:fear": "Fear has no effect",
        "boon:guardian-3": "travel icon",
        "stack:11": "must reach the temple",
    }
    for name, reason in reasons.items():
        player.press(thing(name))
        expect(visitor.toast.last).to_contain_text(reason)

    player = sit(visitor, {**MID_GAME, "glass": "1b", "notebook": "1a"})
    player.press(thing("track:2a"))
    expect(visitor.toast.last).to_contain_text("notebook cannot pass the glass")


@pytest.mark.parametrize(
    ("card", "clicked", "reason"),
    [
        ("dog", "site:camp-coins", "An archaeologist stands at that site"),
        ("dog", "second:camp-coins", "An archaeologist stands at that site"),
        ("binoculars", "site:summit-c", "cannot take that one"),
        ("binoculars", "site:upper-a", "not been discovered"),
        ("pathfinders-staff", "site:lower-a", "need an archaeologist at that site"),
    ],
)
def test_a_click_within_an_effect_is_refused_for_that_effects_reason(
    visitor, card, clicked, reason
):
    player = sit(visitor, {**MID_GAME, "hand": [card], "spaces": ["camp-coins 1", "lower-c 1"]})
    player.make(f"play {card}")
    player.press(thing(clicked))
    expect(visitor.toast.last).to_contain_text(reason)


def test_a_guardian_stands_for_its_site_when_one_is_to_be_activated(visitor):
    player = sit(visitor, {**MID_GAME, "hand": ["binoculars"]})
    player.make("play binoculars")
    before = visitor.revision
    player.press(thing("guardian:lower-c"))
    visitor.settle(after=before)
    assert board(visitor)["resources"]["jewels"] == 2


def test_a_phone_shows_the_whole_temple_under_a_tutorials_step(visit):
    visitor = visit(size=PHONE)
    visitor.start_tutorial("arnak")
    visitor.tap(*visitor.middle("[data-tab=temple]"))
    visitor.settle()
    assert visitor.page.evaluate(_COVERED) == []


def test_the_lost_temple_holds_four_glasses_on_a_laptop(visit):
    visitor = visit(size=LAPTOP)
    sit(visitor, seats=("here", *["random"] * 3), players=[{"glass": "temple"}] * 4)
    gate, first, last = (visitor.box(f".gate {part}") for part in ("", ".cost", ".bonuses"))
    assert gate["left"] <= first["left"] < last["right"] <= gate["right"]


def test_passing_warns_of_fear_and_of_what_is_unused(visitor):
    sit(visitor).press(maker("pass"))
    for warning in ("Fear card", "send an archaeologist", "cards that you can play"):
        expect(visitor.page.locator("dialog")).to_contain_text(warning)
    visitor.page.keyboard.press("Escape")
    assert not board(visitor)["passed"]

    player = sit(visitor, {"hand": [], "resources": {"coins": 0}})
    player.make("pass")
    assert player.presses == 1


def test_the_deck_and_the_exile_piles_can_be_looked_through(visitor):
    player = sit(visitor, {**MID_GAME, "deck": ["whip"]}, items=["hat"], exiled=["rope", "mortar"])
    player.make("buy hat")
    cards = "it => it.map(card => card.dataset.card)"
    visitor.action("deck").click()
    assert visitor.page.locator("[data-card]").evaluate_all(cards)[:2] == ["whip", "hat"]
    visitor.page.keyboard.press("Escape")
    visitor.action("exile-piles").click()
    assert visitor.page.locator("[data-card]").evaluate_all(cards) == ["mortar", "rope"]


def test_a_card_is_read_in_words_on_hover_and_on_focus(visitor):
    sit(visitor)
    tip = visitor.page.get_by_role("tooltip")
    visitor.page.hover(thing("hand:ostrich"))
    expect(tip).to_contain_text("Draw a card, then dig or discover, with 1 car off the cost.")
    visitor.page.keyboard.press("1")
    expect(tip).to_contain_text("Gain 1 coin.")
    visitor.page.keyboard.press("ArrowLeft")
    expect(tip).to_contain_text("No effect")


def test_a_dig_by_keyboard_leaves_the_focus_on_its_payment(visitor):
    sit(visitor)
    Keyboard(visitor).make("dig camp-coins 1")
    expect(visitor.action("pay")).to_be_focused()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_pieces_cross_the_table_unless_motion_is_reduced(visit, motion, moves):
    visitor = visit(reduced_motion=motion)
    player = sit(visitor)
    visitor.page.evaluate(_NOTE_WHAT_MOVES)
    player.make("dig camp-tablets 1", "spend fear")
    moved = set(visitor.page.evaluate("moved"))
    assert moved >= {"camp-tablets 1 0", "fear 0 of 0", "tablets"} if moves else not moved


def test_a_phone_pinches_and_drags_the_island_without_making_a_move(visit):
    visitor = visit(size=PHONE)
    sit(visitor)
    site, revision = thing("site:lower-a"), visitor.revision
    whole = visitor.box(site)
    visitor.flick(((165, 320), (135, 320)), ((225, 320), (255, 320)))
    near = visitor.box(site)
    assert near["width"] == pytest.approx(2 * whole["width"], rel=0.1)
    visitor.flick(((100, 320), (250, 320)))
    assert visitor.box(site)["x"] == pytest.approx(near["x"] + 150, abs=5)
    visitor.page.get_by_label("Show the whole board").tap()
    visitor.settle()
    assert visitor.box(site) == pytest.approx(whole, abs=1)
    assert visitor.revision == revision


def test_a_phone_on_its_side_keeps_the_prompt_and_the_hand_in_sight(visit):
    visitor = visit(size=WIDE_PHONE)
    sit(visitor)
    for part in ("[data-prompt]", thing("hand:stone-jar"), thing("site:camp-coins")):
        expect(visitor.page.locator(part)).to_be_in_viewport(ratio=0.95)
    Thumb(visitor).make("dig camp-coins 1", "spend fear")
    assert board(visitor)["resources"]["coins"] == 6


def test_the_rivals_panel_shows_its_tile_its_reasons_and_what_is_to_come(visitor):
    stack = ["dig-coin", "discover-green", "dig-compass"]
    played = ["dig-tablet", "dig-arrowhead", "dig-jewel", "research-green", "overcome-green"]
    rival = {"stack": stack, "played": [*played, "item-green", "artifact-green"]}
    sites = {"lower-a": {"tile": "i-2"}, "lower-d": {"tile": "i-5"}}
    player = sit(visitor, {"hand": ["fear"]}, ["here"], rival=rival, sites=sites)
    player.make("dig camp-tablets 1", "spend fear", "end-turn")
    last = visitor.page.locator("[data-rival=last]")
    expect(last).to_contain_text("dug at Lowland A (highest row, arrow left)")
    expect(visitor.page.locator("[data-rival=arrow]")).to_contain_text("arrow left")
    expect(visitor.page.locator("[data-rival=to-come] button")).to_have_count(2)


# Each of these asks a question of its own kind. Those that need an archaeologist come first.
ASKING_CARDS = [
    *("tent", "guardians-crown", "passage-shell", "pathfinders-staff", "guardians-ocarina"),
    *("bear-trap", "crystal-earring", "fishing-rod", "ornate-hammer", "ceremonial-rattle"),
    *("decorated-horn", "ancient-wine", "traders-coins", "journal", "army-knife"),
]


def test_every_move_within_a_cards_effect_has_something_to_click(visitor):
    me = {
        "hand": ASKING_CARDS,
        "deck": ["hat", "whip", "rope"],
        "resources": PLENTY,
        "assistants": [{"name": "scout", "ready": False}, {"name": "dealer", "ready": False}],
        "glass": "2a",
        "spaces": ["lower-c 1"],
    }
    player = sit(visitor, players=[me, {"passed": True}], exiled=["torch"])
    rng = random.Random(2)
    for card in ASKING_CARDS:
        player.make(f"play {card}")
        while "end-turn" not in visitor.legal:
            player.decide(rng)
        player.make("end-turn")
    assert player.verbs >= {"activate", "move", "lift", "keep", "release", "borrow", "upgrade"}


def test_a_draw_that_comes_second_waits_for_free_actions(visitor):
    me = {"glass": "1a", "idols": 1, "resources": {"jewels": 1}, "hand": [], "deck": ["whip"]}
    player = sit(visitor, me, bonus_tiles={"2a": ["draw"]})
    player.make("research glass 2a", "choose reward")
    expect(visitor.page.locator("[data-prompt]")).to_contain_text("second reward")
    player.make("accept")
    expect(visitor.page.locator(thing("hand:whip"))).to_be_visible()


def test_the_rescue_and_the_temples_tiles_are_laid_out_to_pick_from(visitor):
    me = {"resources": PLENTY, "idols": 1, "glass": "3a"}
    player = sit(visitor, me, options={"side": "snake"}, rescue=["banker", "scribe"])
    player.make("research glass 4a", "recruit scribe")
    assert board(visitor)["assistants"] == [{"name": "scribe", "gold": False, "ready": False}]

    player = sit(visitor, {**me, "glass": "7a"}, temple_bonus=["coin", "tablet"])
    player.make("research glass temple", "bonus tablet", "end-turn", "temple-tile 11")
    assert board(visitor)["temple_tiles"] == [11]


@pytest.mark.parametrize(
    ("size", "theme"),
    [
        (DESKTOP, "light"),
        (LAPTOP, "light"),
        (TABLET, "dark"),
        (WIDE_TABLET, "light"),
        (PHONE, "light"),
    ],
    ids=["desktop", "laptop", "tablet", "wide-tablet", "phone"],
)
def test_the_table_fits_the_screen_and_passes_axe(visit, size, theme):
    visitor = visit(size=size, settings={"theme": theme})
    sit(visitor, seats=("here", "random", "random", "random"))
    for _ in visitor.open_tabs():
        assert visitor.page.evaluate(_OFF_SCREEN) == []
        assert visitor.page.evaluate(_TOO_SMALL, 24 if size in (DESKTOP, LAPTOP) else 44) == []
        assert visitor.page.evaluate(_SMALLEST_CARD_NAME) >= 10.5
        assert visitor.accessibility_faults() == []
    assert not visitor.scrolls_sideways()


@pytest.mark.parametrize(
    ("locale", "query"), [("en-GB", "TURTLE"), ("zh-TW", "海龜"), ("zh-CN", "海龟")]
)
def test_the_reference_words_every_component_and_can_be_searched(visit, locale, query):
    visitor = visit(locale=locale)
    catalogue = visitor.call("GET", "/games/arnak/catalogue")
    visitor.page.goto("/reference/arnak")
    entries = visitor.page.locator("[data-entry]")
    expect(entries.first).to_be_visible()
    shown = set(entries.evaluate_all("all => all.map(it => it.dataset.entry)"))
    for kind in ("cards", "site_tiles", "guardians", "assistants", "rival_tiles"):
        assert shown >= set(catalogue[kind])
    assert not re.search(r"arnak\.|undefined|[{}]", " ".join(entries.all_text_contents()))
    visitor.page.fill("[type=search]", query)
    expect(entries).to_have_attribute("data-entry", "sea-turtle")
