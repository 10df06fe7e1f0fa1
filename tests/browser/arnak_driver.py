"""Players of Arnak who use the table itself: by mouse, by thumb or by keyboard."""

_OFFERED = """() => [...document.querySelectorAll('.arnak :is([data-moves], [data-move])')]
    .flatMap(({ dataset }) => dataset.move ?? dataset.moves.split('|').filter(Boolean))"""
_EXISTS = "selector => Boolean(document.querySelector(selector))"
_HAS_FOCUS = "selector => document.activeElement.matches(selector)"
_HIDDEN_AREA = "selector => document.querySelector(selector).closest('[hidden]')?.dataset.area"
_AREA_KEY = "selector => document.querySelector(selector).closest('[data-key]').dataset.key"
_MOST_TABS = 25

# How much an eager player likes each kind of move; passing and declining come last.
_APPETITE = {"discover": 30, "overcome": 30, "research": 20, "temple-tile": 20, "dig": 3}
_LAST_RESORTS = ("pass", "decline")


def thing(name):
    return f'[data-thing="{name}"]'


def maker(move):
    """Whatever on the table makes that move."""
    return f'.arnak :is([data-moves*="|{move}|"], [data-move="{move}"])'


def choose(legal, rng):
    moves = [move for move in legal if move not in _LAST_RESORTS] or legal
    return rng.choices(moves, [_APPETITE.get(move.split()[0], 2) for move in moves])[0]


class Player:
    """`presses` counts clicks, taps or Enters, and `verbs` the kinds of move made."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.presses = 0
        self.verbs = set()

    def _use(self, selector):
        raise NotImplementedError

    def press(self, selector):
        self.presses += 1
        self._use(selector)

    def make(self, *moves):
        """Make each move, answering any menu or question, and return the phase that follows."""
        for move in moves:
            revision = self.visitor.revision
            self.press(maker(move))
            follow_up = f'dialog[open] :is([data-move="{move}"], [data-action=confirm])'
            for _ in range(2):  # A menu can lead on to a question.
                if self.page.evaluate(_EXISTS, follow_up):
                    self.press(follow_up)
            self.verbs.add(move.split()[0])
            phase = self.visitor.settle(after=revision)
        return phase

    def accept_payment(self):
        revision = self.visitor.revision
        self.press("[data-action=pay]")
        return self.visitor.settle(after=revision)

    def decide(self, rng):
        """Check that the table offers exactly the legal moves, then make one of them."""
        legal = self.visitor.legal
        assert set(self.page.evaluate(_OFFERED)) == set(legal)
        move = choose(legal, rng)
        if move.startswith("spend") and rng.random() < 0.7:
            return self.accept_payment()
        return self.make(move)

    def play_to_the_end(self, rng):
        while self.decide(rng) != "over":
            pass


class Mouse(Player):
    def _use(self, selector):
        self.page.mouse.click(*_exposed_point(self.visitor.box(selector)))


class Thumb(Player):
    """Turns to the tab that holds a thing, and checks that the thing is big enough to tap."""

    def _use(self, selector):
        if area := self.page.evaluate(_HIDDEN_AREA, selector):
            self.visitor.tap(*self.visitor.middle(f"[data-tab={area}]"))
        box = self.visitor.box(selector)
        assert min(box["width"], box["height"]) >= 43.5, selector
        self.visitor.tap(*_exposed_point(box))


class Keyboard(Player):
    """Jumps to a thing's area with its digit, and goes on from there with Tab."""

    def _use(self, selector):
        if not self.page.evaluate(_HAS_FOCUS, selector) and not selector.startswith("dialog"):
            self.page.keyboard.press(self.page.evaluate(_AREA_KEY, selector))
        for _ in range(_MOST_TABS):
            if self.page.evaluate(_HAS_FOCUS, selector):
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {selector}")


def _exposed_point(box):
    """Low and to the left, as a guardian covers a site's top and the next card a card's right."""
    return box["x"] + min(box["width"] / 2, 22), box["y"] + box["height"] - 14
