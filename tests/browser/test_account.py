"""One player on several devices."""

import json

from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def wipe_script_storage(visitor):
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.goto("/")


def test_games_on_two_devices_become_one_list_which_outlives_script_storage(visitor, visit):
    laptop, phone = visitor, visit(size=PHONE)
    phone.create("arkadia")
    table = laptop.open_table("arnak")
    laptop.action("menu").click()
    laptop.action("other-device").click()
    link = laptop.page.get_by_label("Open this on").input_value()

    phone.page.goto(link)
    expect(phone.page.locator("[data-join]")).to_contain_text("with 1 game")
    assert len(laptop.call("GET", "/tables")["tables"]) == 1
    phone.action("join").tap()
    expect(laptop.toast).to_contain_text("The other device has your games")
    expect(laptop.page.get_by_label("Open this on")).to_have_count(0)
    expect(phone.own_tables()).to_have_count(2)
    wipe_script_storage(phone)
    expect(phone.own_tables()).to_have_count(2)

    phone.go(f"/table/{table}")
    expect(phone.main).to_have_attribute("data-seat", "0")
    laptop.page.goto("/account")
    laptop.page.click("[data-device=other] [data-action=sign-out]")
    laptop.page.locator("dialog").get_by_role("button", name="Sign out").click()
    expect(phone.toast).to_contain_text("signed out")
    expect(phone.main).to_be_visible()
    expect(phone.main).not_to_have_attribute("data-seat", "0")
    expect(laptop.page.locator("[data-device]")).to_have_count(1)


def test_a_password_gets_in_from_a_new_browser_and_the_account_can_be_taken_away(visitor):
    page = visitor.page
    visitor.expected.append("403")

    def send(password):
        page.fill("[name=username]", "Dora")
        page.fill("[name=password]", password)
        visitor.action("send-sign-in").click()

    table = visitor.create("arkadia")
    visitor.go("/")
    visitor.action("account").click()
    page.fill("[name=player-name]", "Dora")
    visitor.action("save-name").click()
    visitor.action("choose-sign-in").click()
    send("a long password")
    expect(visitor.action("remove-sign-in")).to_be_visible()
    assert visitor.accessibility_faults() == []

    visitor.context.clear_cookies()
    wipe_script_storage(visitor)
    visitor.action("to-sign-in").click()
    send("another password")
    expect(page.locator("dialog .fault")).to_contain_text("wrong")
    send("a long password")
    expect(visitor.own_tables()).to_have_count(1)
    expect(visitor.action("to-sign-in")).to_have_count(0)
    visitor.go("/new/arnak")
    expect(page.get_by_role("textbox").first).to_have_value("Dora")

    visitor.action("account").click()
    with page.expect_download() as download:
        visitor.action("download-data").click()
    assert json.loads(download.value.path().read_bytes())["tables"][0]["id"] == table
    visitor.action("delete-me").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(visitor.toast).to_contain_text("deleted")
    expect(visitor.action("account")).to_have_text("Account")
    expect(visitor.own_tables()).to_have_count(0)


def test_the_operator_lets_a_player_back_in_and_removes_them(visitor, visit, server):
    lost, found = server.call("POST", "/keys")["key"], visit(size=PHONE)
    player = server.call("PATCH", "/me", lost, json={"name": "Lost Lena"})["id"]
    seats = [{"kind": "here"}, {"kind": "invited"}]
    server.call("POST", "/tables", lost, json={"game": "arkadia", "seats": seats})
    page, row = visitor.page, visitor.page.locator(f"[data-player={player!r}]")
    # With a table of their own, the operator is not taken for the last one who came.
    visitor.create("arkadia")
    page.goto(f"/club#operator={(server.folder / 'operator-key').read_text().strip()}")
    page.get_by_placeholder("Search by name").fill("Lost Lena")
    row.locator("[data-action=recover]").click()

    found.page.goto(page.get_by_label("Send this to Lost Lena").input_value())
    found.action("join").tap()
    expect(found.own_tables()).to_have_count(1)
    found.action("account").tap()
    expect(found.page.locator("[data-device=this]")).to_contain_text("recovery link")

    page.keyboard.press("Escape")
    row.locator("[data-action=remove-player]").click()
    page.locator("dialog").get_by_role("button", name="Remove").click()
    expect(row).to_have_count(0)
    # This page has no socket. It finds out when it is next looked at.
    found.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(found.toast).to_contain_text("signed out")
    expect(found.page.get_by_role("heading", level=1)).to_have_text("Your account")
