"""One person's browser, with the steps that every game's tests share."""

import json
import time
import uuid
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.live_server import NETWORK_NAME
from tools.prepare import find_chromium

DESKTOP = {"width": 1440, "height": 900}
LAPTOP = {"width": 1366, "height": 650}
TABLET = {"width": 820, "height": 1180}
WIDE_TABLET = {"width": 1180, "height": 820}
PHONE = {"width": 390, "height": 844}
WIDE_PHONE = {"width": 844, "height": 390}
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
# With no memory for tiles nothing is rasterised, which is a third of the work. Layout, styles and
# hit testing are as ever, and only screenshots need the pixels.
_NO_PIXELS = "--force-gpu-mem-available-mb=0"
_MOST_LAPS = 20
# An empty page from which the site's storage can be reached while no client runs.
_NO_CLIENT = "/blank"
_TUTORIAL_STEP = "document.querySelector('[data-tutorial-step]')?.dataset.tutorialStep"

expect.set_options(timeout=PATIENCE_MS)


def launch_chromium(playwright, *, pixels=False):
    flags = (
        "--disable-gpu --disable-quic --no-first-run --disable-background-networking"
        " --disable-component-update --disable-sync --no-proxy-server"
    )
    # No other host resolves, so the browser cannot reach its maker's push service.
    rules = f"MAP {NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    mapping = f"--host-resolver-rules={rules}"
    arguments = [*flags.split(), mapping, f"--disable-features={_UNWANTED_FEATURES}"]
    arguments += [] if pixels else [_NO_PIXELS]
    return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


class Visitor:
    """`errors` collects console errors and uncaught exceptions, except those in `expected`."""

    def __init__(
        self, browser, server, *, size=DESKTOP, locale="en-GB", settings=None, key=None, **context
    ):
        self.server = server
        storage = self._become(key, settings or {})
        usual = {
            "has_touch": size not in (DESKTOP, LAPTOP),
            "is_mobile": size not in (DESKTOP, LAPTOP),
            "reduced_motion": "reduce",
            "storage_state": {"origins": [{"origin": server.url, "localStorage": storage}]},
        }
        self.context = browser.new_context(
            base_url=server.url, viewport=size, locale=locale, **(usual | context)
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=Path(__file__).with_name("in_page.js"))
        self.context.on("console", lambda line: line.type == "error" and self._note(line.text))
        self.context.on("weberror", lambda fault: self._note(fault.error.stack or str(fault.error)))
        self.page = self.context.new_page()

    def _become(self, key, settings):
        """Be a new person, or the holder of `key`; return what their browser has stored."""
        self.key = key or self.server.call("POST", "/keys")["key"]
        self.errors = []
        self.expected = []
        stored = {"key": self.key, "settings": {"pace": "instant", **settings}}
        return [{"name": f"meeplehall.{k}", "value": json.dumps(v)} for k, v in stored.items()]

    def start_afresh(self):
        """Hand the window to a new person, which costs far less than opening another."""
        blank = {"content_type": "text/html", "body": '<link rel="icon" href="data:,">'}
        self.page.route(_NO_CLIENT, lambda route: route.fulfill(**blank))
        self.page.goto(_NO_CLIENT)
        self.page.unroute_all()
        self.page.mouse.move(0, 0)
        self.page.evaluate("(items) => driver.store(items)", self._become(None, {}))

    def _note(self, error):
        if not any(text in error for text in self.expected):
            self.errors.append(error)

    # Arranging, through the API --------------------------------------------------------------

    def call(self, method, path, **request):
        return self.server.call(method, path, self.key, **request)

    def create(self, game, seats=("here", "random"), **table):
        """Make a table and return its id. A seat is `here`, `invited` or a bot's level."""
        kinds = [
            {"kind": seat} if seat in ("here", "invited") else {"kind": "bot", "bot": seat}
            for seat in seats
        ]
        body = {"game": game, "seats": kinds, "first": 0, **table}
        return self.call("POST", "/tables", json=body)["id"]

    def send(self, table, *moves, seat=0, key=None):
        """Make moves behind the page's back, as this person or as the holder of `key`."""
        revision = self.call("GET", f"/tables/{table}")["revision"]
        body = {"id": uuid.uuid4().hex, "revision": revision, "moves": moves}
        return self.server.call(
            "POST", f"/tables/{table}/seats/{seat}/moves", key or self.key, json=body
        )

    def position(self):
        """What the server says that the open table's seat sees: view, legal, proposal, previews."""
        seat = self._shown("seat")
        query = {} if seat is None else {"seat": seat}
        return self.call("GET", f"/tables/{self.table}", params=query)["position"]

    # Using the page ----------------------------------------------------------------------------

    def open_table(self, game, seats=("here", "random"), **table):
        """Make a table as `create` does, open it, and wait until there is something to do."""
        self.go(f"/table/{self.create(game, seats, **table)}")
        self.settle()
        return self.table

    def go(self, address):
        """Go to a page as a link would, which is much cheaper than loading the client again."""
        if not self.page.url.endswith(("about:blank", _NO_CLIENT)):
            self.page.evaluate("(address) => driver.go(address)", address)
        else:
            self.page.goto(address)

    def start_tutorial(self, game):
        self.go("/")
        self.page.click(f"[data-game={game}] [data-action=tutorial]")
        self.settle()

    def follow_tutorial(self):
        """Go past each step that is only read, and yield whenever a move is wanted.

        No step may be left out, and none may find the game gone astray.
        """
        seen = set()
        while (step := self.page.evaluate(_TUTORIAL_STEP)) is not None:
            seen.add(int(step))
            if self.action("next").count():
                assert self.legal == [], f"step {step} cannot be followed"
                self.action("next").click()
                self.settle()
            else:
                yield
        assert seen == set(range(max(seen) + 1))

    def tutorial_laps(self, game, last_step=None, *, by_place=False):
        """Go through a tutorial again and again, until every action that it leaves open was taken.

        Yields each lap as its decisions, `(step, move to make)`, up to `last_step`. Moves that
        depend on what the opponent did can be told apart `by_place` among the open ones.
        """
        offered, taken = set(), set()

        def decisions(lap):
            for _ in self.follow_tutorial():
                step = int(self.page.evaluate(_TUTORIAL_STEP))
                if step == last_step:
                    return
                legal = self.legal
                decision = legal[0].split()[0], len(legal)
                actions = [
                    (step, (decision, at) if by_place else move) for at, move in enumerate(legal)
                ]
                offered.update(actions)
                untried = [at for at, action in enumerate(actions) if action not in taken]
                place = untried[0] if untried else lap % len(legal)
                taken.add(actions[place])
                yield step, legal[place]
            assert last_step is None

        for lap in range(_MOST_LAPS):
            self.start_tutorial(game)
            yield decisions(lap)
            if taken == offered:
                return
        raise AssertionError("the actions that are open differ from lap to lap")

    def own_tables(self):
        """The home page's rows, less the lobby's, where other tests may have listed a table."""
        own = "[data-tables]:not([data-tables=open], [data-tables=watch])"
        return self.page.locator(f"{own} [data-table]")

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

    def box(self, selector):
        return self.page.evaluate("(selector) => driver.box(selector)", selector)

    def middle(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, x, y):
        """Tap, and wait for the click, which the browser sends some time after the finger lifts."""
        clicks = self.page.evaluate("driver.clicks")
        self.page.touchscreen.tap(x, y)
        self.until(f"driver.clicks > {clicks}")

    def open_tabs(self):
        """Show each of a phone's tabs in turn and yield its name; elsewhere yield `None` once."""
        tabs = self.page.locator("[data-tab]:visible")
        for name in tabs.evaluate_all("all => all.map(tab => tab.dataset.tab)") or [None]:
            if name:
                self.tap(*self.middle(f"[data-tab={name}]"))
            yield name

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
        self.page.evaluate("driver.frame()")

    def settle(self, after=-1):
        """Wait for a revision past `after`, and a phase of `your-turn`, `covered` or `over`."""
        return self.until(f"driver.settled({after})")

    def answered(self):
        """Wait until nothing at the table waits for the server."""
        self.until("document.querySelector('main[data-phase]').ariaBusy !== 'true'")

    def until(self, condition):
        """Wait for a JavaScript expression to hold and the page to be laid out; give its value."""
        return self.page.evaluate(f"driver.until(() => {condition}, {PATIENCE_MS})")

    def _shown(self, name):
        return self.page.evaluate(f"document.querySelector('main[data-phase]').dataset.{name}")

    @property
    def main(self):
        return self.page.locator("main[data-phase]")

    @property
    def table(self):
        return self.page.url.split("/table/")[1].split("/")[0].split("#")[0]

    @property
    def revision(self):
        return int(self._shown("revision"))

    @property
    def legal(self):
        return json.loads(self._shown("legal"))

    @property
    def highlighted(self):
        return json.loads(self._shown("highlighted"))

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
