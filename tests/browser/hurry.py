"""Someone in a hurry, who presses where a thing was a moment ago instead of finding it afresh.

Use it with animations on: `visit(reduced_motion="no-preference")`.
"""

DOUBLE_PRESS_MS = 200
_CENTRE = """(selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


class Hurry:
    """Each press of a run waits for the reply to the one before, which is the worst case."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page

    def point(self, selector):
        """Where the middle of a thing is now. Nothing is scrolled."""
        # A button sinks by a pixel while pressed, which lasts a moment after a tap.
        self.visitor.until("!document.querySelector('.btn:active')")
        return tuple(self.page.evaluate(_CENTRE, selector))

    def press(self, *presses, gap=DOUBLE_PRESS_MS):
        """Press each in turn, `gap` ms apart: a point of the screen, or the name of a key."""
        for press in presses:
            self.start(press)
            self.page.evaluate("(gap) => (driver.gap = gap)", gap)
            self.visitor.answered()
        self.page.evaluate("driver.gap = null")

    def twice(self, selector):
        point = self.point(selector)
        self.press(point, point)

    def start(self, press):
        """Tap, click or type, without waiting for what comes of it."""
        if isinstance(press, str):
            self.page.keyboard.press(press)
        elif self.page.evaluate("navigator.maxTouchPoints"):
            self.visitor.tap(*press)
        else:
            self.page.mouse.click(*press)

    def hold(self, key):
        """Keep a key down while it repeats, for longer than any double press."""
        for _ in range(4):
            self.page.keyboard.down(key)
            self.visitor.answered()
        self.page.keyboard.up(key)
