"""One person's browser, with the steps that every game's tests share."""

import json
import time
import uuid
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.live_site import NETWORK_NAME
from tools.prepare import find_chromium

DESKTOP = {"width": 1440, "height": 900}
TABLET = {"width": 820, "height": 1180}
PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 30_000
AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

# A full Chromium spends about 2 s of CPU on each window's address bar, even headless. Naming any
# feature replaces Playwright's own list, so the rest are those of its list that matter here.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,"
    "MediaRouter,LensOverlay,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,"
    "AimEnabled,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync"
)
_SETTLED = """(after) => {
    const main = document.querySelector('main[data-phase]');
    const { phase, revision, link } = main?.dataset ?? {};
    return link === 'open' && main.ariaBusy !== 'true' && Number(revision) > after
        && ['your-turn', 'covered', 'over'].includes(phase) && phase;
}"""

expect.set_options(timeout=PATIENCE_MS)


def launch_chromium(playwright):
    flags = (
        "--disable-gpu --disable-quic --no-first-run --disable-background-networking"
        " --disable-component-update --disable-sync --no-proxy-server"
    )
    mapping = f"--host-resolver-rules=MAP {NETWORK_NAME} 127.0.0.1"
    arguments = [*flags.split(), mapping, f"--disable-features={_UNWANTED_FEATURES}"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


class Visitor:
    """`errors` collects console errors and uncaught exceptions, except those in `expected`."""

    def __init__(
        self, browser, site, *, size=DESKTOP, locale="en-GB", settings=None, key=None, **context
    ):
        self.site = site
        self.key = key or site.call("POST", "/keys")["key"]
        self.errors = []
        self.expected = []
        stored = {"key": self.key, "settings": {"pace": "instant", **(settings or {})}}
        storage = [{"name": f"meeplehall.{k}", "value": json.dumps(v)} for k, v in stored.items()]
        usual = {
            "has_touch": size != DESKTOP,
            "is_mobile": size != DESKTOP,
            "reduced_motion": "reduce",
            "storage_state": {"origins": [{"origin": site.url, "localStorage": storage}]},
        }
        self.context = browser.new_context(
            base_url=site.url, viewport=size, locale=locale, **(usual | context)
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", lambda line: line.type == "error" and self._note(line.text))
        self.context.on("weberror", lambda fault: self._note(fault.error.stack or str(fault.error)))
        self.page = self.context.new_page()

    def _note(self, error):
        if not any(text in error for text in self.expected):
            self.errors.append(error)

    # Arranging, through the API --------------------------------------------------------------

    def call(self, method, path, **request):
        return self.site.call(method, path, self.key, **request)

    def create(self, game, seats=("here", "random"), **table):
        """Make a table and return its id. A seat is `here`, `invited` or a bot's level."""
        kinds = [
            {"kind": seat} if seat in ("here", "invited") else {"kind": "bot", "bot": seat}
            for seat in seats
        ]
        body = {"game": game, "seats": kinds, "first": 0, **table}
        return self.call("POST", "/tables", json=body)["id"]

    def send(self, table, *moves, seat=0):
        """Make moves behind the page's back."""
        revision = self.call("GET", f"/tables/{table}")["revision"]
        body = {"id": uuid.uuid4().hex, "revision": revision, "moves": moves}
        return self.call("POST", f"/tables/{table}/seats/{seat}/moves", json=body)

    def position(self):
        """What the server says that the open table's seat sees: view, legal, proposal, previews."""
        seat = self.main.get_attribute("data-seat")
        query = {} if seat is None else {"seat": seat}
        return self.call("GET", f"/tables/{self.table}", params=query)["position"]

    # Using the page ----------------------------------------------------------------------------

    def open_table(self, game, seats=("here", "random"), **table):
        """Make a table as `create` does, open it, and wait until there is something to do."""
        self.page.goto(f"/table/{self.create(game, seats, **table)}")
        self.settle()
        return self.table

    def start_tutorial(self, game):
        self.page.goto("/")
        self.page.click(f"[data-game={game}] [data-action=tutorial]")
        self.settle()

    def action(self, name):
        """One of the shell's buttons: undo, confirm, next, take-over, hint, log, menu..."""
        return self.page.locator(f"[data-action={name}]")

    def control(self, move):
        """The button or the thing on the table that makes a move."""
        return self.page.locator(f'[data-move="{move}"], [data-moves*="|{move}|"]').first

    def click_move(self, move):
        """Make a move that takes one click, and return the phase that follows."""
        before = self.revision
        self.control(move).click()
        return self.settle(after=before)

    def flick(self, *strokes):
        """Draw a finger quickly along each stroke, `(start, end)`. Two strokes make a pinch."""
        screen, began = self.context.new_cdp_session(self.page), time.time()
        for step, phase in enumerate(["Start", "Move", "Move", "Move", "Move", "End"]):
            points = [
                {"id": finger, "x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
                for finger, ((x, y), (to_x, to_y)) in enumerate(strokes)
                if phase != "End"
            ]
            # With its own timestamps the speed is the same however busy the machine is.
            event = {"type": f"touch{phase}", "timestamp": began + step * 0.008}
            screen.send("Input.dispatchTouchEvent", event | {"touchPoints": points})
        screen.detach()

    def settle(self, after=-1):
        """Wait for a revision past `after`, and a phase of `your-turn`, `covered` or `over`."""
        return self.page.wait_for_function(_SETTLED, arg=after, polling=20).json_value()

    @property
    def main(self):
        return self.page.locator("main[data-phase]")

    @property
    def table(self):
        return self.page.url.split("/table/")[1].split("/")[0].split("#")[0]

    @property
    def revision(self):
        return int(self.main.get_attribute("data-revision"))

    @property
    def legal(self):
        return json.loads(self.main.get_attribute("data-legal"))

    @property
    def highlighted(self):
        return json.loads(self.main.get_attribute("data-highlighted"))

    @property
    def toast(self):
        return self.page.locator(".toast")

    # Checking ----------------------------------------------------------------------------------

    def accessibility_faults(self):
        """What axe-core finds serious or critical on the page as it stands."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
        return [
            f"{rule['id']}: {node['html'][:160]} {node['failureSummary']}"
            for rule in found["violations"]
            if rule["impact"] in ("serious", "critical")
            for node in rule["nodes"]
        ]

    def scrolls_sideways(self):
        width = self.page.viewport_size["width"]
        return self.page.evaluate("document.documentElement.scrollWidth") > width
