"""Notices with the tab closed, the installable app, and a client that follows an upgrade."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.live_server import LiveServer
from tests.browser.visitor import PHONE
from tests.server.notices.club import SETUP
from tests.server.notices.stand_ins import PushService, mail_server
from tests.server.servers import eventually

# The browser's own would ask its maker's push service. The stand-in's address is given instead.
_SUBSCRIBE_AT_STAND_IN = """
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        const made = await subscribeAtStandIn(applicationServerKey);
        return { ...made, toJSON: () => made };
    };
"""
_HIDE = """(hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
}"""
# Only a person's own tap may open a window, so this notes which one would be opened.
_TAP = """async () => {
    const [notification] = await registration.getNotifications();
    const tap = new NotificationEvent('notificationclick', { notification });
    tap.waitUntil = () => {};
    return new Promise((opened) => {
        clients.openWindow = opened;
        dispatchEvent(tap);
    });
}"""
_SHOWN = "async () => (await registration.getNotifications()).map((n) => [n.title, n.body, n.data])"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with PushService() as push, mail_server() as mail:
        flags = ("--push-hosts", push.origin, "--mail", mail.url)
        with LiveServer(tmp_path_factory.mktemp("club"), *flags) as server:
            server.push, server.mail = push, mail
            yield server


def card(visitor, way):
    return visitor.page.locator(f"[data-way={way}]")


def turn_push_on(visitor, service):
    """Return the subscription, which stays the same whenever the page asks again."""
    made = []

    def subscribe(key):
        made[:] = made or [service.subscribe(key)]
        return made[0].json

    visitor.context.grant_permissions(["notifications"])
    visitor.context.expose_function("subscribeAtStandIn", subscribe)
    visitor.context.add_init_script(_SUBSCRIBE_AT_STAND_IN)
    visitor.page.goto("/")
    visitor.action("settings").click()
    visitor.action("notices").click()
    card(visitor, "push").locator("[data-action=on]").click()
    expect(card(visitor, "push")).to_have_attribute("data-status", "on")
    return made[0]


def deliver(page, origin, message):
    """Hand the service worker a decrypted push, as the browser's push client would."""
    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda x: found.extend(x["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.wait_for_timeout(50) or found)
    push = {"registrationId": found[0]["registrationId"], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", {"origin": origin, **push})


def test_a_turn_is_shown_with_no_tab_open_and_sent_for_a_hidden_tab_only(visit, club):
    bo = visit(server=club, locale="zh-CN")
    pushes = turn_push_on(bo, club.push)
    ann = club.call("POST", "/keys")["key"]

    def table_where_ann_is_to_move():
        seats = [{"kind": "here", "name": "Ann"}, {"kind": "invited"}]
        new = {"game": "arnak", "seats": seats, "setup": SETUP}
        table = club.call("POST", "/tables", ann, json=new)["id"]
        bo.call("POST", f"/tables/{table}/sit", json={"name": "Bo"})
        return table

    def ann_moves(table):
        bo.send(table, "dig camp-coins 1", "spend fear", "end-turn", key=ann)

    watched, other, hidden, closed = (table_where_ann_is_to_move() for _ in range(4))
    bo.go(f"/table/{watched}")
    expect(bo.main).to_have_attribute("data-phase", "waiting")
    ann_moves(watched)
    ann_moves(other)
    eventually(lambda: pushes.messages)
    bo.go(f"/table/{hidden}")
    expect(bo.main).to_have_attribute("data-phase", "waiting")
    bo.page.evaluate(_HIDE, True)
    ann_moves(hidden)
    eventually(lambda: len(pushes.messages) > 1)

    blank = bo.context.new_page()
    bo.page.close()
    ann_moves(closed)
    eventually(lambda: len(pushes.messages) > 2)
    assert [each["tag"] for each in pushes.messages] == [other, hidden, closed]
    deliver(blank, club.url, pushes.messages[-1])
    (worker,) = bo.context.service_workers
    shown = eventually(lambda: worker.evaluate(_SHOWN))
    assert shown == [["轮到你了", "阿纳克遗迹，对手：Ann", f"/table/{closed}"]]
    assert (
        worker.evaluate("async () => (await clients.matchAll({includeUncontrolled: true})).length")
        == 0
    )

    assert worker.evaluate(_TAP) == f"/table/{closed}"
    eventually(lambda: not worker.evaluate(_SHOWN))

    deliver(blank, club.url, pushes.messages[-1])
    eventually(lambda: worker.evaluate(_SHOWN))
    blank.goto(f"/table/{closed}")
    eventually(lambda: not worker.evaluate(_SHOWN))
    assert worker.evaluate("caches.keys()") == []


def test_mail_is_confirmed_tested_and_stopped_on_a_phone_and_the_channel_says_why_not(visit, club):
    bo = visit(server=club, size=PHONE)
    bo.expected.append("422")
    page, mail = bo.page, card(bo, "mail")
    bo.go("/notices")
    expect(card(bo, "channel")).to_contain_text("has not connected a channel")
    for typed, shown in (("bo@example", "should look like"), ("bo@example.org", "link was sent")):
        page.get_by_label("Mail address").fill(typed)
        page.keyboard.press("Enter")
        expect(mail).to_contain_text(shown)

    bo.go(f"/mail#confirm={club.mail.token('confirm')}")
    expect(bo.action("confirm")).to_be_visible()
    assert not bo.call("GET", "/me/notices")["mail"]["confirmed"]
    bo.action("confirm").tap()
    page.get_by_role("link", name="Notices with the tab closed").tap()
    mail.get_by_role("button", name="Send a test").tap()
    expect(mail).to_contain_text("Sent.")
    assert (bo.accessibility_faults(), bo.scrolls_sideways()) == ([], False)

    page.goto(club.mail.mails[-1]["List-Unsubscribe"].strip("<>"))
    bo.action("stop").tap()
    expect(page.get_by_text("No more mail will come")).to_be_visible()
    assert bo.call("GET", "/me/notices")["mail"]["address"] is None


def test_notices_are_offered_to_who_waits_for_people_until_they_are_on_or_declined(visit, club):
    bo = visit(server=club, size=PHONE)
    page, offer = bo.page, bo.page.locator("[data-notices-offer]")
    bo.create("arkadia")
    bo.go("/")
    expect(bo.own_tables()).to_have_count(1)
    expect(offer).to_have_count(0)
    table = bo.create("arkadia", ("here", "invited"))
    bo.go(f"/table/{table}")
    offer.get_by_role("link").tap()
    page.tap("[data-page=account]")
    expect(bo.action("add-device")).to_be_visible()

    turn_push_on(bo, club.push)
    bo.go(f"/table/{table}")
    expect(page.locator("[data-waiting-room]")).to_be_visible()
    expect(offer).to_have_count(0)

    bo.call("DELETE", "/me/notices/push")
    bo.go("/")
    bo.action("no-notices").tap()
    page.reload()
    expect(bo.own_tables()).to_have_count(2)
    expect(offer).to_have_count(0)


def test_the_app_can_be_installed_and_an_open_page_follows_an_upgrade(visit, club):
    visitor = visit(server=club)
    page = visitor.page
    page.clock.install()
    visitor.go("/notices")
    # Skipping time would time out a request that is under way.
    expect(page.get_by_label("Mail address")).to_be_visible()
    tools = visitor.context.new_cdp_session(page)
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["manifest"]["display"] == "kStandalone"

    def upgraded(route):
        route.fulfill(body=re.sub(r"/assets/index-[\w-]+\.js", "/new.js", route.fetch().text()))

    def comes_back_into_view():
        with page.expect_request_finished(lambda request: request.url == f"{club.url}/"):
            page.evaluate(_HIDE, False)

    page.evaluate("window.old = true")
    page.clock.fast_forward(60_000)
    comes_back_into_view()
    page.route(f"{club.url}/", upgraded)
    page.get_by_label("Mail address").fill("half-typed")
    comes_back_into_view()
    visitor.go("/credits")
    assert page.evaluate("window.old")
    with page.expect_event("load"):
        page.evaluate(_HIDE, False)
    assert not page.evaluate("window.old")
