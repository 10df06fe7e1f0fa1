"""Telling a player that it is their turn: by the tab's title, a sound and a notification."""

import pytest
from playwright.sync_api import expect

# Each call goes on to the browser's own. Playwright's pages always claim to have the focus.
_LISTEN = """(phone) => {
    window.alerts = [];
    // One that shares its tag with the last would be silent without `renotify`.
    const shown = (title, { body, renotify }) => renotify && alerts.push(`${title}: ${body}`);
    document.hasFocus = () => false;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
        alerts.push('note');
        start.call(this, when);
    };
    const { showNotification } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
        await showNotification.call(this, title, options);
        shown(title, options);
    };
    window.Notification = class extends Notification {
        constructor(title, options) {
            if (phone) throw new TypeError('Illegal constructor');
            super(title, options);
            shown(title, options);
        }
    };
}"""
TITLE, SOUND, NOTIFICATION = "Say so in the tab", "Play a sound", "Show a notification"
HEADING = "Lost Ruins of Arnak · Meeplehall"


def choose_alerts(visitor, *wanted):
    visitor.action("settings").click()
    for label in (TITLE, SOUND, NOTIFICATION):
        visitor.page.get_by_label(label).set_checked(label in wanted)
    visitor.page.keyboard.press("Escape")


@pytest.mark.parametrize("phone", [False, True], ids=["computer", "phone"])
def test_each_alert_comes_with_the_turn_and_can_be_switched_off(visitor, server, phone):
    visitor.context.grant_permissions(["notifications"])
    page = visitor.page
    setup = {"to_move": 0, "players": [{"hand": ["fear", "fear"]}] * 2}
    table = visitor.create("arnak", ("here", "invited"), setup=setup)
    guest = server.call("POST", "/keys")["key"]
    server.call("POST", f"/tables/{table}/sit", guest, json={"name": "Guest"})
    visitor.go(f"/table/{table}")
    visitor.settle()
    page.evaluate(_LISTEN, phone)

    def both_dig(own_camp, guests_camp):
        visitor.send(table, f"dig {own_camp} 1", "spend fear", "end-turn")
        expect(visitor.main).to_have_attribute("data-phase", "waiting")
        expect(page).to_have_title(HEADING)
        visitor.send(table, f"dig {guests_camp} 1", "spend fear", "end-turn", seat=1, key=guest)
        visitor.settle()

    choose_alerts(visitor, TITLE, SOUND, NOTIFICATION)
    both_dig("camp-coins", "camp-compasses")
    expect(page).to_have_title(f"● Your turn · {HEADING}")
    visitor.until("alerts.length > 2")
    assert page.evaluate("alerts.splice(0)") == ["note", "note", "Your turn: Lost Ruins of Arnak"]

    choose_alerts(visitor)
    both_dig("camp-tablets", "camp-arrowhead")
    assert page.title() == HEADING
    assert page.evaluate("alerts") == []
