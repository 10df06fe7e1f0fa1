"""Every page and dialog of the shell, for the accessibility test and the screenshots."""

import random

from tests.browser.live_server import THINKING_SECONDS

LAST_ROUND = {"round": 5}
HOUSE_RULES = {"arnak": {"arrowhead_camp": 2}, "arkadia": {"castle_supply": "heap"}}
_IDLE_MOVES = ("pass", "skip", "banner", "decline")


def play_turns(visitor, table, turns):
    """Play seat 0 through the API, eagerly but with no plan, for so many turns or to the end."""
    choices = random.Random(1)
    query = {"seat": 0}
    while True:
        sync = visitor.call("GET", f"/tables/{table}", params=query)
        legal = sync["position"]["legal"]
        if sync["table"]["status"] != "playing" or (legal and turns == 0):
            return
        query = {"seat": 0, "since": sync["revision"], "wait": 30}
        if legal:
            eager = [move for move in legal if move not in _IDLE_MOVES] or legal
            moves = sync["position"]["proposal"] or [choices.choice(eager)]
            visitor.send(table, *moves)
            turns -= moves[-1] == "end-turn"


def wasted_last_round(visitor, seats=("here", "random")):
    """A finished game of Arnak in which seat 0 passed at once with a full hand and purse."""
    rich = {"resources": {"coins": 5, "compasses": 6, "tablets": 3, "arrowheads": 3, "jewels": 2}}
    players = [rich] + [{}] * (len(seats) - 1)
    table = visitor.create("arnak", seats, setup={**LAST_ROUND, "to_move": 0, "players": players})
    visitor.send(table, "pass", "end-turn")
    play_turns(visitor, table, -1)
    return table


def crowded(visitor):
    """A game of Arnak with as much on the table as it will ever have to show."""
    guardians = (f"guardian-{number}" for number in range(1, 16))
    sites = {
        f"{row}-{column}": {"tile": f"{level}-{first + number}", "guardian": next(guardians)}
        for row, level, first in (("lower", "i", 1), ("summit", "ii", 1))
        for number, column in enumerate("abcd")
    }
    rich = {"coins": 12, "compasses": 10, "tablets": 11, "arrowheads": 10, "jewels": 10}
    assistants = [["pilot", "porter"], ["scout", "dealer"], ["banker", "scribe"], []]
    players = [
        {"resources": rich, "glass": "1a", "notebook": "1a", "idols": 1, "assistants": pair}
        | {"guardians": [next(guardians)], "spaces": [f"lower-{column} 1"]}
        for pair, column in zip(assistants, "abcd", strict=True)
    ]
    players[0]["hand"] = ["fear", "ostrich", "tent", "journal", "stone-jar", "hat", "whip"]
    players[2]["passed"] = True
    setup = {"round": 4, "to_move": 0, "sites": sites, "players": players}
    return visitor.create("arnak", ("here", "normal", "normal", "normal"), setup=setup)


def arrange(visitor, turns):
    """Make the tables that the scenes show, with games under way after so many turns."""
    tables = {}
    for game, options in HOUSE_RULES.items():
        seats = ("here", "random", "random", "random")
        tables[game] = visitor.create(game, seats, seed="11", options=options)
        play_turns(visitor, tables[game], turns)
    solo = visitor.create("arnak", ["here"], options={"side": "snake", "difficulty": 2})
    visitor.call("POST", f"/tables/{solo}/seats/0/resign")
    tables["solo"] = visitor.create("arnak", ["here"], options={"side": "snake"})
    play_turns(visitor, tables["solo"], turns)
    tables["crowded"] = crowded(visitor)
    tables["finished"] = wasted_last_round(visitor)
    tables["shared"] = visitor.create("arkadia", ("here", "here"))
    tables["waiting"] = visitor.create(
        "arnak", ("here", "invited", "invited", "hard"), title="Friday"
    )
    tables["online"] = visitor.create("arkadia", ("here", "invited"))
    guest = visitor.server.call("POST", "/keys")["key"]
    online = f"/tables/{tables['online']}"
    visitor.server.call("POST", f"{online}/sit", guest, json={"name": "小美"})
    visitor.server.call(
        "POST", f"{online}/chat", guest, json={"id": "1", "seat": 1, "text": "Hi 👋"}
    )
    invitation = {"game": "arkadia", "seats": [{"kind": "here"}, {"kind": "invited"}]}
    invitation |= {"title": "週五桌遊夜", "listed": True}
    tables["invitation"] = visitor.server.call("POST", "/tables", guest, json=invitation)["id"]
    return tables


def pages(visitor, tables):
    """Show each page but the tables in turn, and yield its name."""
    finished = f"/table/{tables['finished']}"
    addresses = {
        "home": ("/", "[data-tables=over]"),
        "new-arnak": ("/new/arnak?players=1&seed=2024&arrowhead_camp=2", "form"),
        "new-arkadia": ("/new/arkadia?players=4&last_round=false", "form"),
        "waiting-room": (f"/table/{tables['waiting']}", "[data-waiting-room]"),
        "invitation": (f"/table/{tables['invitation']}", "[data-action=sit]"),
        "club": ("/club", "[data-player]"),
        "profile": ("/profile", "[data-solo-record]"),
        "standings": ("/standings", "[data-standings]"),
        "review": (f"{finished}/review", "[data-review]"),
        "board-editor": ("/board/arkadia", "[data-map]"),
        "credits": ("/credits", "article"),
        "not-found": ("/nowhere", "h1"),
    }
    for game in HOUSE_RULES:
        addresses[f"learn-{game}"] = (f"/learn/{game}", "[data-action=rules]")
        addresses[f"puzzles-{game}"] = (f"/puzzles/{game}", "[data-grade]")
        addresses[f"rules-{game}"] = (f"/rules/{game}", ".prose")
        addresses[f"reference-{game}"] = (f"/reference/{game}", "[type=search]")
    for name, (address, ready) in addresses.items():
        visitor.go(address)
        visitor.page.wait_for_selector(ready, timeout=THINKING_SECONDS * 1000)
        yield name


def table_scenes(visitor, tables):
    """Show each table, and each thing that the shell lays over one, and yield its name."""
    page = visitor.page

    def at(name):
        visitor.go(f"/table/{tables[name]}")
        visitor.settle()

    for name in ("solo", "arnak", "crowded", "arkadia"):
        at(name)
        yield f"table-{name}"
    for action in ("scores", "menu"):
        visitor.action(action).click()
        yield action
        page.keyboard.press("Escape")
    visitor.action("menu").click()
    visitor.action("menu-settings").click()
    yield "settings"
    at("arnak")
    visitor.action("hint").click()
    page.wait_for_selector("[data-plan]", timeout=THINKING_SECONDS * 1000)
    yield "hint"
    visitor.action("log").click()
    yield "log"
    at("online")
    visitor.action("chat").click()
    yield "chat"
    at("shared")
    yield "cover"
    at("finished")
    yield "result"
    visitor.go(f"/table/{tables['finished']}/replay?step=0&eyes=0")
    page.wait_for_selector("[data-step]")
    yield "replay"
    visitor.action("analyse").click()
    page.wait_for_selector("[data-ranked]", timeout=THINKING_SECONDS * 1000)
    yield "analysis"
    visitor.action("line").click()
    yield "line"
    visitor.go("/puzzles/arnak/today")
    page.wait_for_selector("[data-puzzle]")
    yield "puzzle"
    for game in HOUSE_RULES:
        visitor.go(f"/editor/{game}")
        page.wait_for_selector("[data-phase=editor] .table button")
        page.click(".table [data-held=coins]" if game == "arnak" else ".table [data-banners]")
        yield f"editor-{game}"
        visitor.start_tutorial(game)
        yield f"tutorial-{game}"
        table = visitor.table
        visitor.go("/credits")
        visitor.call("DELETE", f"/tables/{table}")
