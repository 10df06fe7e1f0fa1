"""Friends on a home network: plain HTTP, on a name that is not localhost."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.live_server import NETWORK_NAME, LiveServer
from tests.browser.visitor import PHONE

PASSWORD = "開門 sesame"
LOST = ("ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION_REFUSED", "WebSocket")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("network")
    with LiveServer(folder, "--password", PASSWORD, host=NETWORK_NAME) as running:
        yield running


@pytest.fixture
def pair(visitor, visit):
    """A host in seat 0 and a guest in seat 1, both at a table of Arkadia."""
    host, guest = visitor, visit()
    table = host.create("arkadia", ("here", "invited"), password=PASSWORD)
    guest.call("POST", f"/tables/{table}/sit", json={"name": "Guest"})
    for person in (host, guest):
        person.page.goto(f"/table/{table}")
        expect(person.main).to_have_attribute("data-link", "open")
    return host, guest


def idle(visitor):
    """Click the move that does least: pass, end the turn, or keep the hand between rounds."""
    visitor.settle()
    legal = visitor.legal
    move = next(move for move in ("pass", "end-turn", "keep-rest") if move in legal)
    before = visitor.revision
    visitor.control(move).click()
    if move == "pass":
        visitor.action("confirm").click()
    visitor.until(f"document.querySelector('main').dataset.revision > {before}")


def test_two_browsers_play_a_game_while_one_goes_offline_and_returns(visitor, visit):
    host, guest = visitor, visit(size=PHONE, locale="zh-TW")
    host.expected.append("403")
    guest.expected += LOST
    host.page.goto("/new/arnak")
    assert not host.page.evaluate("isSecureContext")
    host.page.get_by_label("Name in seat 1").fill("Host")
    host.page.get_by_label("Who takes seat 2").select_option("invited")
    host.page.get_by_label("Who starts").select_option(index=1)
    host.action("start").click()
    host.page.get_by_label("asks for a password").fill(PASSWORD)
    host.page.keyboard.press("Enter")
    host.page.get_by_role("button", name="Copy").click()
    expect(host.toast).to_have_text("Link copied.")
    expect(host.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)

    guest.page.goto(host.page.get_by_label("Send this link").input_value())
    guest.page.get_by_label("你的名字").fill("小美")
    expect(host.page.get_by_text("Waiting for one more player")).to_be_visible()
    guest.action("sit").tap()
    expect(guest.page.locator("[data-prompt]")).to_contain_text("Host")
    expect(host.page).to_have_title(re.compile("Your turn"))
    expect(host.action("hint")).to_have_count(0)

    guest.context.set_offline(True)
    expect(guest.main).to_have_attribute("data-link", "lost")
    idle(host)
    expect(host.control("end-turn")).to_be_visible()
    idle(host)
    expect(host.page.locator("[data-prompt]")).to_contain_text("小美")
    guest.context.set_offline(False)
    expect(guest.page.locator("[data-missed]")).to_contain_text("你離開的這段時間")
    expect(guest.page.locator("[data-missed]")).to_contain_text("Host")
    heading, lines = guest.box("[data-missed] h2"), guest.box("[data-missed] [role=group]")
    assert heading["bottom"] <= lines["top"]

    while (table := host.call("GET", f"/tables/{host.table}")["table"])["status"] == "playing":
        mover = (host, guest)[table["to_move"]]
        mover.settle(after=table["revision"] - 1)
        idle(mover)
    scores = [str(score) for score in table["result"]["scores"]]
    for person in (host, guest):
        expect(person.page.locator("[data-result] [data-total]")).to_have_text(scores)


def test_a_game_resumes_in_mid_effect_after_the_server_is_killed(visitor, server):
    visitor.expected += LOST
    setup = {"to_move": 0, "players": [{"hand": ["ostrich", "fear"]}, {}]}
    visitor.open_table("arnak", setup=setup, password=PASSWORD)
    visitor.click_move("play ostrich")
    pending = visitor.position()
    assert pending["view"]["pending"]["do"] == "send"

    server.kill()
    expect(visitor.page.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    visitor.settle()
    assert visitor.position() == pending
    visitor.page.reload()
    visitor.settle()
    assert visitor.legal == pending["legal"]

    visitor.click_move("dig camp-coins 1")
    assert visitor.position()["view"]["players"][0]["at_home"] == 1


def test_chat_stays_text_and_an_input_method_never_sends_half_a_line(pair):
    host, guest = pair
    host.action("chat").click()
    entry = host.page.get_by_label("Message")
    entry.fill("<i>hi</i> ")
    keyboard = host.context.new_cdp_session(host.page)
    composing = {"text": "ni hao", "selectionStart": 6, "selectionEnd": 6}
    keyboard.send("Input.imeSetComposition", composing)
    # The Enter that picks a candidate, as Safari sends it: with the default action still to come.
    enter = {"key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    keyboard.send("Input.insertText", {"text": "你好"})
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", **enter})
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyUp", **enter})
    expect(entry).to_have_value("<i>hi</i> 你好")

    entry.press("!")
    entry.press("Enter")
    expect(guest.action("chat")).to_have_accessible_name("Chat (1)")
    guest.action("chat").click()
    expect(guest.page.locator("[data-chat] .line")).to_have_text(["Player 1 <i>hi</i> 你好!"])
    expect(guest.action("chat")).to_have_accessible_name("Chat")

    guest.action("settings").click()
    expect(guest.page.get_by_text("browsers allow them only over HTTPS")).to_be_visible()


def test_a_reissued_link_moves_a_seat_only_after_a_click(pair, visit):
    host, guest = pair
    host.action("menu").click()
    host.action("reissue").click()
    host.action("confirm").click()
    link = host.page.get_by_label("Open this on the other device").input_value()
    expect(guest.main).not_to_have_attribute("data-seat", "1")

    phone = visit()
    phone.page.goto(link)
    expect(phone.action("adopt")).to_be_visible()
    assert phone.call("GET", "/tables")["tables"] == []
    phone.action("adopt").click()
    expect(phone.main).to_have_attribute("data-seat", "1")
    assert "#" not in phone.page.url


def test_the_host_hands_a_seat_to_a_bot_abandons_and_deletes(pair):
    host, guest = pair
    host.action("menu").click()
    host.page.locator("li[data-seat='1'] [data-action=to-bot]").click()
    host.action("confirm").click()
    guest.action("menu").click()
    guest.action("take-back").click()
    expect(host.toast).to_contain_text("Guest is back")
    expect(guest.action("abandon")).to_have_count(0)

    host.action("abandon").click()
    host.action("confirm").click()
    for visitor in pair:
        expect(visitor.page.get_by_role("dialog", name="The game was abandoned")).to_be_visible()
    host.page.keyboard.press("Escape")
    host.action("menu").click()
    host.action("delete").click()
    host.action("confirm").click()
    expect(guest.page.get_by_text("There is no such table")).to_be_visible()


def test_only_the_real_operator_key_gives_the_operators_powers(visitor, server):
    table = visitor.create("arkadia", password=PASSWORD)
    stranger = server.call("POST", "/keys")["key"]
    visitor.page.goto(f"/#operator={stranger}")
    expect(visitor.toast).to_contain_text("This link does not work")
    assert server.call("GET", "/tables", stranger)["tables"] == []

    operator = (server.folder / "operator-key").read_text().strip()
    visitor.page.goto(f"/credits#operator={operator}")
    expect(visitor.page).to_have_url(f"{server.url}/credits")
    visitor.page.goto("/")
    expect(visitor.page.get_by_label("Show everyone’s tables")).to_be_visible()
    expect(visitor.page.locator(f"a[href='/table/{table}']")).to_contain_text("Your turn")
