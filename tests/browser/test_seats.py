"""Putting seats right, and being told what has become of one's own."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def notice(visitor):
    return visitor.page.locator("[data-seat-notice]")


def seat(visitor, number):
    return visitor.page.locator(f"li[data-seat='{number}']")


def sit(guest, name):
    guest.page.get_by_label("Your name").fill(name)
    guest.action("sit").click()


@pytest.fixture
def guest(visit):
    return visit(size=PHONE)


def seated_pair(host, guest, seats=("here", "invited")):
    table = host.create("arnak", seats)
    guest.call("POST", f"/tables/{table}/sit", json={"name": "Bo"})
    for person in (host, guest):
        person.go(f"/table/{table}")
        expect(person.main).to_have_attribute("data-link", "open")
    return table


def test_a_guest_is_warned_renames_leaves_and_is_removed_in_the_waiting_room(visitor, guest):
    table = visitor.create("arnak", ("here", "invited", "invited"), setup={}, label="tutorial")
    for person in (visitor, guest):
        person.go(f"/table/{table}")
    expect(guest.page.locator("[data-known-deal]")).to_contain_text("may know the hidden cards")
    expect(guest.page.get_by_text("Random")).to_have_count(0)
    sit(guest, " player 1")
    expect(guest.page.locator(".fault")).to_contain_text("already has that name")
    sit(guest, "Bob")
    guest.action("rename").tap()
    guest.page.get_by_label("Name", exact=True).fill("Bo")
    guest.action("save-name").tap()
    expect(seat(visitor, 1).get_by_text("Bo", exact=True)).to_be_visible()
    guest.page.get_by_label("Message").fill("wrong table")
    guest.page.keyboard.press("Enter")
    expect(visitor.page.locator("[data-chat] .line")).to_have_text("Bo wrong table")

    guest.action("leave").tap()
    guest.action("confirm").tap()
    expect(seat(visitor, 1)).to_contain_text("Empty seat")
    expect(guest.page.get_by_label("Your name")).to_have_value("Bo")
    expect(notice(guest)).to_have_count(0)
    sit(guest, "Cy")
    visitor.action("empty").click()
    expect(visitor.page.locator("[data-chat] .line")).to_have_text("Earlier player wrong table")
    visitor.action("confirm").click()
    expect(notice(guest)).to_contain_text("Your seat was emptied")

    sit(guest, "Di")
    expect(notice(guest)).to_have_count(0)
    seat(visitor, 2).locator("[data-action=to-bot]").click()
    expect(guest.action("badges")).to_have_accessible_name("Prepared deal")
    expect(guest.page.locator("[data-tutorial-step]")).to_have_count(0)
    guest.action("log").tap()
    expect(guest.page.locator("[data-log] p")).to_contain_text(
        [
            *["Bob sat down.", "Bob is now called Bo.", "Bo gave up the seat.", "Cy sat down."],
            *["The host emptied the seat of Cy.", "Di sat down.", "A bot took an empty seat."],
        ]
    )


def test_an_importer_invites_a_friend_to_a_game_in_progress(visitor, guest):
    first = visitor.create("arnak", ("here", "here"))
    visitor.send(first, "pass", "end-turn")
    visitor.call("POST", f"/tables/{first}/abandon")
    file = {**visitor.call("GET", f"/tables/{first}/export"), "abandoned": False}
    file["steps"].pop()
    del file["digest"]
    visitor.go(f"/table/{visitor.call('POST', '/import', json=file)['id']}")
    visitor.action("menu").click()
    seat(visitor, 1).locator("[data-action=give]").click()
    visitor.action("confirm").click()

    guest.page.goto(visitor.page.get_by_label("Send this link").input_value())
    expect(notice(visitor)).to_have_count(0)
    expect(guest.page.locator("[data-known-deal]")).to_contain_text("Imported game")
    sit(guest, "Bo")
    assert guest.settle() == "your-turn"
    expect(visitor.main).to_have_attribute("data-seat", "0")
    expect(visitor.page.locator("[data-prompt]")).to_contain_text("Waiting for Bo")


def test_a_seat_with_a_bot_or_a_new_link_is_told_of_until_it_is_back(visitor, guest):
    table = seated_pair(visitor, guest)
    visitor.call("POST", f"/tables/{table}/seats/1/bot", json={})
    expect(notice(guest)).to_contain_text("A bot is playing for you.")
    guest.action("play-again").tap()
    expect(notice(guest)).to_have_count(0)

    link = visitor.call("POST", f"/tables/{table}/seats/1/reissue")["url"]
    expect(notice(guest)).to_contain_text("ask the host for the link")
    guest.page.reload()
    expect(notice(guest)).to_contain_text("The host made a new link for Bo")
    guest.page.evaluate("localStorage.clear()")
    guest.page.reload()
    guest.action("my-seat").tap()
    expect(guest.page.get_by_role("dialog")).to_contain_text("ask the host to choose “New link”")
    guest.page.keyboard.press("Escape")
    guest.page.goto(link)
    guest.action("adopt").tap()
    expect(guest.main).to_have_attribute("data-seat", "1")
    expect(notice(guest)).to_have_count(0)


def test_a_hosts_other_device_gets_the_hosts_tools_unless_they_are_left_out(visitor, server):
    table = visitor.open_table("arnak")
    visitor.action("menu").click()
    visitor.action("other-device").click()
    visitor.action("seat-link").click()
    for hosting in (True, False):
        visitor.page.get_by_label("Include the host’s tools").set_checked(hosting)
        key = visitor.page.get_by_label("Open this on").input_value().partition("#key=")[2]
        you = server.call("GET", f"/tables/{table}", key)["table"]["you"]
        assert (you["seats"], you["host"]) == ([0], hosting)


def test_only_a_resignation_that_leaves_two_in_the_game_promises_a_bot(visitor):
    visitor.open_table("arnak", ("here", "here", "here"))
    visitor.action("menu").click()
    for number, promise in ((2, "A bot plays on"), (1, "The game ends")):
        seat(visitor, number).locator("[data-action=resign]").click()
        expect(visitor.page.get_by_role("dialog", name="Resign")).to_contain_text(promise)
        visitor.action("confirm").click()
        expect(visitor.page.get_by_role("dialog", name="Resign")).to_have_count(0)
    expect(visitor.page.locator("[data-result]")).to_be_visible()


def test_lines_typed_while_one_is_on_its_way_arrive_apart_and_in_order(visitor):
    visitor.go(f"/table/{visitor.create('arnak', ('here', 'invited'))}")
    held = []
    visitor.page.route("**/chat", lambda route: route.continue_() if held else held.append(route))
    for word in ("one", "two", "three"):
        visitor.page.get_by_label("Message").press_sequentially(f"{word}\n")
    held[0].continue_()
    expect(visitor.page.locator("[data-chat] .line bdi:last-child")).to_contain_text(
        ["one", "two", "three"]
    )
    assert [line["text"] for line in visitor.call("GET", f"/tables/{visitor.table}")["chat"]] == [
        "one",
        "two",
        "three",
    ]
