"""Using the position editor as a person does, and counting the clicks."""

from collections import Counter

from playwright.sync_api import expect

STARTING = ["fear", "fear", "funding-car", "funding-ship", "exploration-car", "exploration-ship"]


class Editor:
    def __init__(self, visitor):
        self.visitor, self.page, self.clicks = visitor, visitor.page, 0
        self.sheet = self.page.locator("[data-sheet]")
        self.fault = self.sheet.get_by_role("alert")

    def click(self, selector):
        self.clicks += 1
        self.page.locator(selector).first.click()

    def pick(self, field, choice):
        self.click(f'[data-field="{field}"] [data-choice="{choice}"]')

    def open(self, place, on=None):
        """Click that part of the table, or else "Next", unless the place is open already."""
        if self.sheet.get_attribute("data-sheet") != place:
            self.settle()
            self.click(f".table {on}" if on else "[data-action=next]")
            expect(self.sheet).to_have_attribute("data-sheet", place)

    def settle(self):
        expect(self.visitor.main).to_have_attribute("aria-busy", "false")

    def set(self, field, choice):
        """Pick it, unless the editor shows it already."""
        button = self.page.locator(f'[data-field="{field}"] [data-choice="{choice}"]')
        if button.get_attribute("aria-pressed") != "true":
            self.pick(field, choice)


def copy_arnak(editor, view):
    """Enter all that a table shows of the view of seat 0, and that player's own deck."""
    editor.open("game")
    editor.set("first_seat", view["first_seat"])
    editor.pick("round", view["round"])
    for card in reversed(view["artifacts"]["row"]):
        editor.pick("artifacts", card)
    for card in view["items"]["row"]:
        editor.pick("items", card)
    _copy_island(editor, view)
    while (place := editor.sheet.get_attribute("data-sheet")).startswith("bonus_tiles"):
        editor.pick("bonus_tiles", view["bonus_tiles"].get(place.split(".")[1], ["none"])[0])
    for stack in view["supply"]:
        editor.pick("top", stack["top"] or "none")
    for seat, board in enumerate(view["players"]):
        _copy_board(editor, seat, board)
        _copy_cards(editor, seat, board, view["private"][seat])
    for name, site in view["sites"].items():
        if name.startswith("camp") and isinstance(site["spaces"][0], int):
            editor.open(f"sites.{name}", f"[data-place={name}] button")
            editor.pick("space-1", site["spaces"][0])


def _copy_island(editor, view):
    for name, site in view["sites"].items():
        if site["idol"]:
            editor.pick("idol", site["idol"])
        elif not name.startswith("camp"):
            editor.pick("tile", site["tile"])
            if site["spaces"][0] is not None:
                editor.pick("space-1", site["spaces"][0])
            editor.pick("guardian", site["guardian"] or "none")


def _copy_board(editor, seat, board):
    editor.open(f"players[{seat}]", f'[data-owner="{seat}"] [data-action=holdings]')
    for name, count in board["resources"].items():
        editor.set(name, count)
    for name in ("idols", "filled_slots", "glass", "notebook"):
        editor.set(name, board[name])
    if seat and board["hand_count"] != 5 - len(board["play_area"]):
        editor.pick("hand_size", board["hand_count"])
    for each in board["assistants"]:
        editor.pick("assistants", each["name"])
        for state, holds in (("gold", each["gold"]), ("used", not each["ready"])):
            if holds:
                editor.pick("assistant-states", f"{state} {each['name']}")
    editor.set("guardians", sum(each["boon_used"] for each in board["guardians"]))
    for each in board["guardians"]:
        if not each["boon_used"]:
            editor.pick("boons", each["name"])


def _copy_cards(editor, seat, board, private):
    hand = private["hand"] if private else []
    if hand:
        editor.open(f"players[{seat}].hand")
    for card in hand:
        editor.pick("hand", card)
    if board["play_area"]:
        editor.open(f"players[{seat}].play_area")
    for card in board["play_area"]:
        editor.pick("play_area", card)
    if private:
        placed = Counter(hand + board["play_area"])
        deck, usual = Counter(board["owned"]) - placed, Counter(STARTING) - placed
        if deck != usual:
            editor.open(f"players[{seat}].owned", "[data-action=deck] .deck")
        for card in (deck - usual).elements():
            editor.pick("owned", card)
        for card in (usual - deck).elements():
            editor.click(f'[data-field=owned] [data-chosen="{card}"]')
