"""Plays Arkadia on the table itself, by mouse, by touch or by keyboard."""

import math

_POINT_OF = """([x, y]) => {
    const board = document.querySelector('[data-board]').getBoundingClientRect();
    const svg = document.querySelector('[data-squares]');
    const [drawn, own] = [svg.getBoundingClientRect(), svg.viewBox.baseVal];
    const along = (axis, cell) =>
        drawn[axis] + ((cell + 0.5) * 60 - own[axis]) * drawn.width / own.width;
    const at = { x: along('x', x), y: along('y', y) };
    const clear = document.elementFromPoint(at.x, at.y)?.closest('[data-squares]');
    const inside = Math.min(at.x - board.left, board.right - at.x, at.y - board.top,
        board.bottom - at.y) > 20;
    return [at.x, at.y, Boolean(clear) && inside];
}"""
_ATTRIBUTE = "([selector, name]) => document.querySelector(selector).getAttribute(name)"
# Every way that a shape can face is among these steps.
_HANDLINGS = ["turn"] * 3 + ["flip"] + ["turn"] * 3


def cell_of(square):
    return ord(square[0]) - ord("a"), int(square[1:]) - 1


def handle_of(build):
    """The square by which the table carries a building: the first of the most central."""
    squares = build.split()[1:]
    middle = [sum(axis) / len(squares) for axis in zip(*map(cell_of, squares), strict=True)]
    return min(squares, key=lambda square: round(math.dist(cell_of(square), middle), 6))


def choose(position, legal, rng):
    """The moves of one gesture, by a player who completes buildings when it can."""
    view, previews = position["view"], position["previews"]
    mine = view["seats"][view["to_move"]]
    if "banner" in legal:
        sales = [f"sell {colour} {count}" for colour, count in mine["seals"].items() if count]
        return ["banner", *sales] if not mine["workers"] else ["end-turn"]
    if "end-turn" in legal:
        return ["end-turn"]
    gestures = []
    for move in legal:
        preview = previews.get(move, {})
        builds = preview.get("builds", {})
        gestures += [([move, build], outcome) for build, outcome in builds.items()]
        gestures += [] if builds else [([move], preview)]
    rng.shuffle(gestures)
    # Placing its first three workers at once makes sure that every game sees a banner too.
    spend_workers = mine["workers"] >= 3 or view["step"] == "workers"

    def merit(gesture):
        moves, outcome = gesture
        return len(outcome.get("completed", [])), spend_workers and moves[0].startswith("worker")

    return max(gestures, key=merit)[0]


class Player:
    """What is the same for every device: which part of the table makes which move."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.verbs = set()

    def play_to_the_end(self, rng):
        phase = self.visitor.settle()
        while phase != "over":
            position = self.visitor.position()
            phase = self.make(choose(position, position["legal"], rng), position["view"])

    def make(self, moves, view=None):
        """Make one move, a card with its building, or a banner with its sales; give the phase."""
        before = self.visitor.revision
        verb, *words = moves[0].split()
        if verb == "card":
            self.try_building(*moves)
            self.confirm(handle_of(moves[1]))
        elif verb in ("worker", "neutral"):
            self.pick(f"[data-crew={verb}]")
            self.place_worker(words[0])
        elif verb == "castle":
            view = view or self.visitor.position()["view"]
            square = view["castle"]["squares"][int(words[1]) - 1]["square"]
            self.pick(f"[data-piece={words[0]}]")
            self.aim(square)
            self.confirm(square)
        elif verb == "reserve":
            self.use(f"[data-piece={words[0]}]")
        elif verb in ("banner", "sell"):
            self.use("[data-banners]" if verb == "banner" else "[data-action=banner]")
            self.sell(dict(move.split()[1:] for move in moves if move != "banner"))
        else:
            self.use(f'[data-move="{moves[0]}"]')
        self.verbs.update(move.split()[0] for move in moves)
        return self.visitor.settle(before)

    def sell(self, counts):
        """The dialog may open with the counts that a hint or the tutorial suggests."""
        shown = self.page.locator("[data-sale] output").all_inner_texts()
        for colour, text in zip(("red", "olive", "black", "silver"), shown, strict=True):
            (now, stock), wanted = map(int, text.split("/")), int(counts.get(colour, 0))
            if now < wanted == stock:
                self.use(f"[data-sale={colour}] [data-all]")
                continue
            for _ in range(abs(wanted - now)):
                self.use(f"[data-sale={colour}] [data-{'more' if wanted > now else 'fewer'}]")
        self.use("[data-action=sell]")

    def read(self, selector, attribute):
        return self.page.evaluate(_ATTRIBUTE, [selector, attribute])

    def pick(self, selector):
        if self.read(selector, "aria-pressed") != "true":
            self.use(selector)
            self.visitor.answered()

    def try_building(self, card, build):
        self.pick(f'[data-move="{card}"]')
        self.aim(handle_of(build))
        for handling in _HANDLINGS:
            if self.attempt == build:
                break
            self.handle(handling)
        assert self.attempt == build

    @property
    def attempt(self):
        self.visitor.answered()
        return self.read("[data-attempt]", "data-attempt")

    def place_worker(self, square):
        self.aim(square)
        self.confirm(square)

    def point_of(self, square):
        """Where a square is on the screen, and whether it is in sight."""
        return self.page.evaluate(_POINT_OF, cell_of(square))


class Mouse(Player):
    def use(self, selector):
        self.page.mouse.click(*self.visitor.middle(selector))
        self.page.evaluate("driver.frame()")

    def aim(self, square):
        self.page.mouse.move(*self.point_of(square)[:2])

    def handle(self, handling):
        self.page.keyboard.press({"turn": "r", "flip": "f"}[handling])

    def confirm(self, square):
        self.page.mouse.click(*self.point_of(square)[:2])


class Thumb(Player):
    def use(self, selector):
        self.visitor.tap(*self.visitor.middle(selector))

    def aim(self, square):
        x, y, in_sight = self.point_of(square)
        if not in_sight:
            middle = self.visitor.middle("[data-board]")
            self.visitor.flick((middle, (2 * middle[0] - x, 2 * middle[1] - y)))
            x, y, in_sight = self.point_of(square)
        assert in_sight, f"{square} cannot be dragged into sight"
        self.visitor.tap(x, y)

    def handle(self, handling):
        self.use(f"[data-action={handling}]")

    def confirm(self, square):
        self.aim(square)

    def place_worker(self, square):
        self.aim(square)


class Keyboard(Player):
    _MOST_TABS = 60
    # Tab or Shift+Tab, whichever leads towards the target; null once it has the focus.
    _WAY_TO = """(selector) => {
        const [focused, target] = [document.activeElement, document.querySelector(selector)];
        if (focused.matches(selector)) return null;
        const behind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
        return behind ? 'Shift+Tab' : 'Tab';
    }"""

    def tab_to(self, selector):
        for _ in range(self._MOST_TABS):
            key = self.page.evaluate(self._WAY_TO, selector)
            if key is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {selector}")

    def use(self, selector):
        self.tab_to(selector)
        self.page.keyboard.press("Enter")

    def aim(self, square):
        assert self.page.evaluate("document.activeElement.matches('[data-board]')")
        x, y = cell_of(self.read("[data-cursor]", "data-cursor"))
        to_x, to_y = cell_of(square)
        steps = {"Right": to_x - x, "Left": x - to_x, "Down": to_y - y, "Up": y - to_y}
        for direction, count in steps.items():
            for _ in range(count):
                self.page.keyboard.press(f"Arrow{direction}")

    handle = Mouse.handle

    def confirm(self, square):
        self.page.keyboard.press("Enter")
