"""From the home page to a table: the form, deals, layout files, import and the solo record."""

import codecs

from playwright.sync_api import expect


def start(visitor):
    visitor.action("start").click()
    visitor.settle()
    return visitor.call("GET", f"/tables/{visitor.table}")["table"]


def pick_file(visitor, content):
    file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": content}
    visitor.page.locator("input[type=file]").set_input_files(file)


def test_form_makes_the_table_that_it_shows(visitor):
    page = visitor.page
    page.goto("/")
    page.click("[data-game=arkadia] a.primary")
    page.get_by_role("group", name="How many").get_by_label("3").check()
    page.get_by_label("Name in seat 1").fill(" <b>Zoë</b> ")
    for seat in (2, 3):
        page.get_by_label(f"Level of the bot in seat {seat}").select_option("random")
    page.get_by_label("Who starts").select_option(index=1)
    page.click("[data-preset]")
    table = start(visitor)

    assert [seat["name"] or seat["bot"] for seat in table["seats"]] == [
        "<b>Zoë</b>",
        "random",
        "random",
    ]
    assert (table["options"]["castle_supply"], table["options"]["last_round"]) == ("heap", False)
    expect(visitor.action("badges")).to_have_text("House rules")
    expect(visitor.action("scores")).to_contain_text("<b>Zoë</b>")


def test_a_seed_link_deals_a_friend_the_same_game(visitor, visit):
    host, friend = visitor, visit()
    host.page.goto("/new/arnak?players=1&side=snake&difficulty=3")
    host.page.get_by_text("Choose the deal").click()
    host.page.get_by_label("Seed").fill("twelve")
    expect(host.page.get_by_text("A seed is a whole number")).to_be_visible()
    host.page.get_by_label("Seed").fill(" １８446744073709551617")
    link = host.page.get_by_label("Link to this deal").input_value()
    assert "seed=18446744073709551617" in link
    start(host)

    friend.page.goto(link)
    assert start(friend)["options"]["difficulty"] == 3
    assert friend.position()["view"] == host.position()["view"]
    expect(friend.action("badges")).to_have_text("Chosen seed")


def test_a_wrong_file_is_refused_as_soon_as_it_is_picked(visitor):
    visitor.expected.append("422")
    visitor.page.goto("/new/arkadia")
    pick_file(visitor, "\n\n# 地图\n".encode("gbk"))
    expect(visitor.page.locator(".fault")).to_contain_text("Line 3")
    visitor.page.get_by_label("Remove the file").click()
    expect(visitor.page.locator(".fault")).to_have_count(0)

    pick_file(visitor, b"." * 600_000)
    expect(visitor.toast).to_contain_text("larger than the server accepts")


def test_options_at_odds_are_refused_in_the_readers_language(visit):
    visitor = visit(locale="zh-CN")
    visitor.expected.append("422")
    visitor.page.goto("/new/arnak?players=1&difficulty=3&red_tiles=item")
    visitor.action("start").click()
    expect(visitor.page.locator(".fault")).to_contain_text("你勾选了 1 个红色板块")


def test_one_click_solo_is_resumed_from_home_and_ends_in_the_record(visitor):
    page = visitor.page
    page.goto("/")
    visitor.action("solo").click()
    visitor.settle()
    expect(visitor.action("scores")).to_contain_text("Rival")

    page.get_by_role("link", name="Home").click()
    page.locator("[data-tables=turn] a", has_text="Your turn").click()
    visitor.action("menu").click()
    visitor.action("resign").click()
    visitor.action("confirm").click()
    expect(page.get_by_role("dialog", name="Rival wins")).to_be_visible()

    page.goto("/record")
    expect(page.locator("[data-solo-record] td")).to_have_text(["0", "0", "1", "–"])


def test_an_exported_game_is_imported_by_someone_else(visitor, visit):
    owner, other = visitor, visit()
    other.expected.append("Failed to load resource")
    owner.open_table("arkadia")
    owner.action("menu").click()
    with owner.page.expect_download() as download:
        owner.action("export").click()
    exported = download.value.path().read_bytes()

    other.page.goto("/")
    pick_file(other, exported[:-20])
    expect(other.toast).to_contain_text("not a game exported from Meeplehall")
    assert other.call("GET", "/tables")["tables"] == []
    pick_file(other, exported.replace(b'"seats"', b'"chairs"', 1))
    expect(other.toast).to_contain_text("changed or damaged, at")
    pick_file(other, codecs.BOM_UTF8 + exported)
    other.settle()
    assert other.table != owner.table
    assert other.position()["view"] == owner.position()["view"]
