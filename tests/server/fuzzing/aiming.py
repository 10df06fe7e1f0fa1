"""Putting real tables, moves, set-ups and files into generated requests, to get past the door."""

import json

import meeplehall
from meeplehall.puzzles.book import shipped
from tests.server.jobs.test_mistakes import BLUNDER, reviewed_blunder
from tests.server.people import HERE, INVITED, Person

LAYOUT = meeplehall.catalogue("arkadia")["layout_text"]
OPTIONS = {
    "arnak": [{}, {"leaders": "random", "track": "lizard", "expansion": True}, {"side": "snake"}],
    "arkadia": [{}],
}
CLOCK = {"kind": "live", "bank": 3600}
JUNK = [None, True, -1, 0, 1, 7, 99, 2**63, 0.5, "", "fear", "a1", "\0名", [], [[]], {}, {"a": 1}]
# The stage of a table at which a route has something to do, if it is not in play.
STAGES = {
    **dict.fromkeys(["rematch", "play-on", "export"], "over"),
    **dict.fromkeys(["sit", "invitation", "nudge"], "waiting"),
}


def spoiled(value, random):
    """A copy in which one part is junk, missing or there twice."""
    if isinstance(value, str) and value:
        at = random.randrange(len(value))
        return value[:at] + random.choice(["", "9", " ", "\n", "[", "名"]) + value[at + 1 :]
    if not (value and isinstance(value, (dict, list))) or random.random() < 0.1:
        return random.choice(JUNK)
    value = json.loads(json.dumps(value))
    at = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.7:
        value[at] = spoiled(value[at], random)
    elif isinstance(value, list) and random.random() < 0.5:
        value.append(value[at])
    else:
        del value[at]
    return value


def walk(state, random, most):
    """Play up to that many random moves, and return their names."""
    names = []
    while len(names) < most and state.to_move is not None:
        move = random.choice(state.legal_moves())
        names.append(state.move_name(move))
        state.apply(move)
    return names


class Aim:
    """For one request. A `sound` one is to be taken; in others a value may be nearly right."""

    def __init__(self, person, random, sound):
        self.person, self.random, self.sound = person, random, sound

    def at(self, case):
        path, body = case.path_parameters or {}, case.body if isinstance(case.body, dict) else {}
        self.game = "arkadia" if "option" in path else self.random.choice(meeplehall.GAME_NAMES)
        for fields in (path, body, case.query or {}):
            if "game" in fields:
                fields["game"] = self.game
        action = case.path.rpartition("/")[2]
        if "number" in path or (action == "review" and self.sound):
            self._mistake(path, body)
        elif "table_id" in path:
            self._table(action, path, body)
        elif "puzzle_id" in path:
            self._puzzle(path, body)
        elif "option" in path:
            self._file(path, body)
        elif "source" in body:
            self._spot(body)
        elif action == "view":
            body |= self._setup()[0]
        elif action in ("catalogue", "check") and body:
            body |= {"players": 2, "options": self._nearly(self.random.choice(OPTIONS[self.game]))}
        elif action == "import":
            chair, _ = self._new_table("over")
            case.body = self._nearly(self.person.get(f"{chair.table}/export"))
            case.media_type = "application/json"

    def _nearly(self, value):
        return value if self.sound or self.random.random() < 0.5 else spoiled(value, self.random)

    def _new_table(self, stage):
        """Return the first seat's chair, and the state."""
        options, seed = self.random.choice(OPTIONS[self.game]), self.random.randrange(1000)
        second = INVITED if stage == "waiting" else HERE
        clock = CLOCK if self.sound else self.random.choice([CLOCK, None])
        table = {"game": self.game, "options": options, "seed": str(seed), "clock": clock}
        chair = self.person.create(HERE, second, **table, hints=True, memory_aid=True)
        if stage == "over":
            self.person.post(f"{chair.path}/resign")
        return chair, meeplehall.new_game(self.game, 2, seed, **options)

    def _table(self, action, path, body):
        stages = [STAGES.get(action, "playing")] if self.sound else ["playing", "over", "waiting"]
        stage = self.random.choice(stages)
        chair, state = self._new_table(stage)
        path["table_id"] = chair.id
        for fields in (path, body):
            if fields.get("seat") in range(8):
                fields["seat"] = 0 if self.sound else self.random.choice([0, 0, 1, fields["seat"]])
        if "step" in path and (self.sound or self.random.random() < 0.5):
            path["step"] = 0
        if action == "invitation":
            path["seat"] = 1
        if action == "nudge" and stage == "waiting":
            Person(self.person.server).sit(chair.id)
            while state.to_move == 0:
                chair.play(*walk(state, self.random, 1))
        if action == "state":
            self.person.send("PUT", f"{chair.path}/program")
        if "revision" in body:
            body["revision"] = self._nearly(0)
        if action == "undo" and "revision" in body:
            chair.attempt(state.move_name(state.legal_moves()[0]))
            body["revision"] = self._nearly(1)
        if "moves" in body:
            body["moves"] = self._nearly(walk(state, self.random, 1 if self.sound else 3))

    def _mistake(self, path, body):
        path["table_id"] = reviewed_blunder(self.person.server).id
        if "number" in path and (self.sound or self.random.random() < 0.8):
            path["number"] = 0
        if "moves" in body:
            body["moves"] = self._nearly(BLUNDER)

    def _puzzle(self, path, body):
        puzzle = self._some_puzzle()
        path["puzzle_id"] = puzzle.id
        body["moves"] = self._nearly(walk(puzzle.start(), self.random, 200))

    def _some_puzzle(self):
        small = sorted(shipped(self.game).puzzles, key=lambda puzzle: puzzle.positions)[:20]
        return self.random.choice(small)

    def _file(self, path, body):
        path["option"] = "layout"
        if "file_id" in path:
            files = "/games/arkadia/options/layout/files"
            own = self.person.get(files)["own"] or [self.person.post(files, name="a", text=LAYOUT)]
            path["file_id"] = own[0]["id"]
        if "text" in body:
            body["text"] = self._nearly(LAYOUT)

    def _setup(self):
        """The start of a turn somewhere in a game, as a source and as a state."""
        players, options = self.random.randint(2, 4), self.random.choice(OPTIONS[self.game])
        state = meeplehall.new_game(self.game, players, self.random.randrange(1000), **options)
        found = state.as_setup() or {"options": options, "setup": None}
        for _ in range(self.random.randrange(100)):
            walk(state, self.random, 1)
            found = state.as_setup() or found
        state = meeplehall.new_game(self.game, players, 1, setup=found["setup"], **found["options"])
        source = {"kind": "setup", "game": self.game, "players": players, "seed": "1"}
        return source | found | {"setup": self._nearly(found["setup"])}, state

    def _spot(self, body):
        kind = "puzzle" if self.sound else self.random.choice(["puzzle", "setup", "replay"])
        if kind == "setup":
            body["source"], state = self._setup()
        elif kind == "replay":
            chair, state = self._new_table(self.random.choice(["over", "over", "playing"]))
            body["source"] = self._nearly({"kind": kind, "table": chair.id, "step": 0})
        else:
            puzzle = self._some_puzzle()
            body["source"] = {"kind": kind, "game": self.game, "id": puzzle.id}
            state = puzzle.start()
        count = 0 if self.sound else self.random.choice([0, 1, 5, 40])
        body["moves"] = self._nearly(walk(state, self.random, count))
        if body.get("seat") in range(8):
            body["seat"] %= 2
        following = walk(state, self.random, 1) or ["pass"]
        for name, value in (("move", following[0]), ("plan", following)):
            if name in body:
                body[name] = self._nearly(value)
