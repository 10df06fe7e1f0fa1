"""What holds for every page: accessibility, fit, language and weight."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.visitor import PHONE, Visitor

FIRST_LOAD_BYTES = 300_000


@pytest.fixture(scope="module")
def arranged(browser, server):
    owner = Visitor(browser, server)
    owner.context.close()
    return owner.key, scenes.arrange(owner, turns=1)


@pytest.mark.parametrize(
    ("shown", "traits"),
    [
        (scenes.pages, {}),
        (scenes.pages, {"size": PHONE, "locale": "zh-TW", "color_scheme": "dark"}),
        (scenes.table_scenes, {"size": PHONE, "locale": "zh-CN"}),
    ],
    ids=["pages", "pages-phone-dark", "tables-phone"],
)
def test_every_scene_passes_axe_and_fits_the_screen(visit, arranged, shown, traits):
    key, tables = arranged
    visitor = visit(key=key, **traits)
    faults = []
    for name in shown(visitor, tables):
        faults += [f"{name}: {fault}" for fault in visitor.accessibility_faults()]
        if visitor.scrolls_sideways():
            faults.append(f"{name} scrolls sideways")
    assert not faults, "\n".join(faults)


def test_first_load_is_small_comes_from_one_host_and_holds_no_games_table(visit):
    visitor = visit()
    visitor.page.goto("/", wait_until="networkidle")
    expect(visitor.page.locator("[data-game]")).to_have_count(2)
    loaded = visitor.page.evaluate(
        """performance.getEntries().filter((entry) => 'transferSize' in entry)
            .map((entry) => [entry.name, entry.transferSize])"""
    )
    assert all(address.startswith(visitor.server.url) and size for address, size in loaded)
    assert not [address for address, _ in loaded if "/assets/ar" in address]
    assert sum(size for _, size in loaded) < FIRST_LOAD_BYTES


def test_language_follows_the_browser_and_switches_at_once(visit):
    page = visit(locale="zh-HK").page
    page.goto("/")
    expect(page.get_by_role("heading", name="阿納克遺蹟")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")

    page.get_by_label("語言").select_option("zh-Hans")
    expect(page.get_by_role("heading", name="阿纳克遗迹")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="阿纳克遗迹")).to_be_visible()


def test_reference_is_searched_whatever_the_case_or_width(visitor):
    visitor.page.goto("/reference/arnak")
    expect(visitor.page.get_by_text("Sea Turtle").first).to_be_visible()
    visitor.page.get_by_role("searchbox").fill("ＯＳＴＲＩＣＨ ")
    expect(visitor.page.get_by_text("Sea Turtle")).to_have_count(0)
    expect(visitor.page.get_by_text("Ostrich").first).to_be_visible()


def test_unknown_table_says_so(visitor):
    visitor.expected.append("404")
    visitor.page.goto("/table/nosuchtable1")
    expect(visitor.page.get_by_text("There is no such table")).to_be_visible()
