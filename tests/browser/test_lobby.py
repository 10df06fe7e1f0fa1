"""A club: its lobby, invitations, members, and going from game to game."""

import pytest
from playwright.sync_api import expect

from tests.browser.live_server import LiveServer
from tests.browser.visitor import PHONE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("club")) as running:
        yield running


def named(visitor, name):
    visitor.id = visitor.call("PATCH", "/me", json={"name": name})["id"]
    return visitor


def section(visitor, name):
    return visitor.page.locator(f"[data-tables={name}]")


def test_a_club_evening(visitor, visit, server):
    ann, bo = named(visitor, "Ann"), named(visit(size=PHONE), "Bo")
    bo.page.goto("/")
    expect(bo.page.locator("[data-game]")).to_have_count(2)
    expect(bo.page.locator("[data-tables]")).to_have_count(0)
    namesake = server.call("POST", "/keys")["key"]
    server.call("PATCH", "/me", namesake, json={"name": "bo"})

    ann.page.goto("/new/arkadia?players=3")
    ann.page.get_by_label("Who takes seat 2").select_option("invited")
    ann.page.get_by_label("Who takes seat 3").select_option("invited")
    ann.page.get_by_label("Title").fill("<b>Friday</b>")
    ann.page.get_by_label("List in the lobby").check()
    ann.action("start").click()
    expect(section(bo, "open")).to_contain_text("<b>Friday</b>")
    expect(section(bo, "open")).to_contain_text("2 free seats")

    def invite_bo():
        ann.action("invite").first.click()
        ann.page.get_by_role("button", name=f"#{bo.id[:4]}").click()
        expect(section(bo, "invitations")).to_contain_text("A seat is kept for you")

    invite_bo()
    bo.action("decline").tap()
    expect(ann.page.get_by_text("Bo declined")).to_be_visible()
    expect(section(bo, "open")).to_contain_text("2 free seats")
    invite_bo()
    server.call("POST", f"/tables/{ann.table}/sit", namesake, json={"name": "Cy"})
    expect(section(bo, "invitations")).to_contain_text("Cy")
    assert bo.accessibility_faults() == []
    bo.action("accept").tap()
    expect(bo.main).to_have_attribute("data-link", "open")
    expect(ann.page.locator("[data-prompt]")).to_be_visible()


def test_accepting_an_invitation_leaves_time_to_pick_a_leader(visitor, server):
    host = server.call("POST", "/keys")["key"]
    guest = {"kind": "invited", "player": named(visitor, "Flo").id}
    seats = [{"kind": "here", "name": "Gus"}, guest]
    options = {"leaders": ["captain", "random"]}
    body = {"game": "arnak", "seats": seats, "first": 0, "options": options}
    table = server.call("POST", "/tables", host, json=body)["id"]
    visitor.page.goto("/")
    visitor.action("accept").click()
    visitor.page.get_by_role("radio", name="Mystic").check()
    visitor.action("sit").click()
    expect(visitor.main).to_have_attribute("data-seat", "1")
    started = visitor.call("GET", f"/tables/{table}")["table"]
    assert started["options"]["leaders"] == ["captain", "mystic"]


def test_your_turn_comes_first_and_next_game_leads_through_it(visitor, server):
    rival = server.call("POST", "/keys")["key"]
    tables = [visitor.create("arnak", ("here", "invited"), title=title) for title in "AB"]
    for table in tables:
        server.call("POST", f"/tables/{table}/sit", rival, json={"name": "Di"})
    visitor.page.goto("/")
    expect(section(visitor, "turn").locator("strong")).to_have_text(["A", "B"])

    section(visitor, "turn").get_by_role("link").first.click()
    visitor.settle()
    expect(visitor.action("next-game")).to_have_count(0)
    visitor.send(tables[0], "pass", "end-turn")
    visitor.action("next-game").click()
    expect(visitor.page).to_have_url(f"/table/{tables[1]}")

    visitor.go("/")
    expect(section(visitor, "active")).to_contain_text("Waiting for Di")
    visitor.send(tables[0], "pass", "end-turn", seat=1, key=rival)
    expect(section(visitor, "turn").locator("strong")).to_have_text(["B", "A"])
    expect(section(visitor, "turn")).to_contain_text("Round 1 · Di passed · just now")


def test_the_operator_closes_the_club_and_removes_a_table_and_a_player(visitor, visit, server):
    olga, eve = visitor, named(visit(), "Eve")
    # One player alone is no club.
    server.call("PATCH", "/me", server.call("POST", "/keys")["key"], json={"name": "Flo"})
    table = eve.create("arnak", ("here", "invited"), listed=True, title="Spam")
    olga.page.goto(f"/#operator={(server.folder / 'operator-key').read_text().strip()}")
    olga.page.locator(f"[data-table={table!r}] [data-action=delete]").click()
    olga.action("confirm").click()
    expect(olga.page.get_by_text("Spam")).to_have_count(0)

    olga.action("players").click()
    olga.page.get_by_label("Members only").check()
    olga.page.get_by_label("The club’s password").fill("sesame")
    olga.action("save-password").click()
    expect(olga.toast).to_contain_text("saved")
    eve.expected.append("403")
    eve.page.goto("/")
    eve.action("club-door").click()
    for guess in ("barley", "sesame"):
        eve.page.get_by_label("The club’s password").fill(guess)
        eve.action("join-club").click()
        expect(eve.page.get_by_text("That is not the password")).to_have_count(
            int(guess == "barley")
        )
    expect(eve.page.locator("[data-player] bdi")).to_have_text(["Eve"])

    olga.page.locator(f"[data-player={eve.id!r}] [data-action=remove-player]").click()
    olga.action("confirm").click()
    expect(olga.page.get_by_text("Eve", exact=True)).to_have_count(0)


def test_a_newcomer_who_joins_the_club_is_asked_for_a_name(visitor, server):
    operator = (server.folder / "operator-key").read_text().strip()
    visitor.page.goto(f"/club#invitation={server.call('POST', '/club/link', operator)['code']}")
    visitor.page.get_by_label("Your name").fill("Newt")
    visitor.action("join-club").click()

    expect(visitor.toast).to_contain_text("Welcome")
    (newt,) = server.call("GET", "/players?search=newt", operator)["players"]
    assert newt["member"]


def test_the_home_page_tells_of_clocks(visitor, server):
    rival = server.call("POST", "/keys")["key"]
    table = visitor.create("arnak", ("here", "invited"), clock={"kind": "slow", "per_turn": 86400})
    note = visitor.page.locator(f"[data-table={table!r}] [data-clock]")
    visitor.page.goto("/")
    expect(note).to_have_text("Slow · 1 day a turn")

    server.call("POST", f"/tables/{table}/sit", rival, json={"name": "Di"})
    expect(note).to_have_text("23h left")
    server.call("POST", f"/tables/{table}/pause", rival)
    expect(note).to_have_text("You are asked to pause")
    visitor.call("POST", f"/tables/{table}/seats/0/bot", json={"bot": "random"})
    expect(note).to_have_text("A bot is playing for you")
