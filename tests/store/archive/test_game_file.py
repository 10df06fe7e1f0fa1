import json
from functools import cache
from random import Random

import pytest

import meeplehall
from meeplehall.store.archive.reader import read_game_file
from meeplehall.store.archive.writer import export_played_game, export_table
from meeplehall.store.errors import Refusal
from meeplehall.store.limits import MAX_EXPORT_BYTES
from meeplehall.store.queries import chat, history
from tests.damage import fuzz, spliced, tries
from tests.store.games import AWKWARD, GRANTS, QUIET_HAND, drafted, play_on


@cache
def short_file(game="arnak"):
    moves = [revision.moves[0] for revision in play_on(drafted(game), 12).revisions[1:]]
    return export_played_game(game, seed=7, moves=moves, names=["Ann", "林小美"])


def edited(change, game="arnak"):
    """A file changed by someone who, as the docs say, drops the digest."""
    file = json.loads(short_file(game))
    del file["digest"]
    change(file)
    return json.dumps(file).encode()


@pytest.mark.parametrize(("game", "moves"), [("arnak", 25), ("arnak", 9999), ("arkadia", 9999)])
def test_a_game_comes_back_from_its_file_as_a_new_table(tables, database, game, moves):
    old = tables.create(play_on(drafted(game), moves), GRANTS)
    chat.say(database, old.table.id, 1, AWKWARD, "r")
    data = export_table(tables, old)

    draft, lines = read_game_file(data)
    new = tables.create(draft, [], lines)

    assert (new.table.id != old.table.id, new.table.origin) == (True, "import")
    assert new.state.to_json() == old.state.to_json()
    for name in ("status", "to_move", "outcome", "seats", "seed", "options"):
        assert getattr(new.table, name) == getattr(old.table, name)
    assert history.stops(database, new) == history.stops(database, old)
    assert export_table(tables, new) == data


def test_undone_moves_are_not_exported(tables):
    draft = drafted(setup=QUIET_HAND)
    draft.play(0, ["play funding-car"])
    draft.play(0, ["play exploration-car"])
    draft.undo(0, draft.revisions[1], "u")

    data = export_table(tables, tables.create(draft, GRANTS))

    assert [step.get("moves") for step in json.loads(data)["steps"]] == [None, ["play funding-car"]]
    assert read_game_file(data)[0].state.to_json() == draft.state.to_json()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: f"\n  {text} \t\n\n".encode(),
        lambda text: f"\u3000{text}\xa0".encode("utf-32"),
        lambda text: text.replace("\n", "\n" + " " * 100_001).encode("utf-16"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(save):
    clean, other = (read_game_file(x)[0] for x in (short_file(), save(short_file().decode())))
    assert other.state.to_json() == clean.state.to_json()
    assert other.table.seats == clean.table.seats


def test_a_damaged_place_is_named_for_translation():
    with pytest.raises(Refusal) as refused:
        read_game_file(edited(lambda file: file["steps"][1].update(seat=1)))
    assert refused.value.values == {"where": "steps[1]"}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "it is empty"),
        (lambda: short_file()[:-40], "not JSON"),
        (lambda: b"\x89PNG\r\n\x1a\n\xff\xfe", "not UTF-8"),
        (lambda: b"[" * 100_000, "nested"),
        (lambda: b" " * (MAX_EXPORT_BYTES + 1), "at most 32 MB"),
        (lambda: meeplehall.new_game("arnak").to_json().encode(), "not an exported game"),
        (lambda: short_file().replace(b'"seat":0', b'"seat":1', 1), "digest"),
        (lambda: edited(lambda f: f.update(version=3)), "newer format"),
        (lambda: edited(lambda f: f["steps"][0]["state"].update(format=99)), "newer format"),
        (lambda: edited(lambda f: f.update(game="arkadia")), "at game: the steps are of arnak"),
        (lambda: edited(lambda f: f["seats"].pop()), "2 seats, not 1"),
        (lambda: edited(lambda f: f["seats"][1].update(kind="bot")), r"seats\[1\]: the bots are"),
        (lambda: edited(lambda f: f["seats"][0].update(name="x" * 41)), r"seats\[0\].name"),
        (lambda: edited(lambda f: f["steps"].pop(0)), "must be a `create`"),
        (lambda: edited(lambda f: f["steps"][-1].pop("state")), "must have a state"),
        (lambda: edited(lambda f: f["steps"][1].update(moves=["win"])), "no move called 'win'"),
        (lambda: edited(lambda f: f["steps"][1].update(seat=1)), "seat 1 is not to move"),
        (lambda: edited(lambda f: f["steps"][1].update(events=[{}])), "no type"),
        (lambda: edited(lambda f: f["steps"].append(f["steps"][0])), "does not belong"),
        (lambda: edited(lambda f: f["chat"].append({"seat": 3, "at": 0, "text": "x"})), "chat"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        read_game_file(make())


def ended(kind, seat):
    return lambda file: file["steps"].append({"kind": kind, "at": 0, "seat": seat})


@pytest.mark.parametrize(
    ("change", "where"),
    [
        (lambda file: file["seats"][1].update(resigned=True), "seats[1].resigned"),
        (lambda file: file.update(abandoned=True), "abandoned"),
        (ended("resign", 0), "seats[0].resigned"),
        (ended("abandon", None), "abandoned"),
    ],
)
def test_a_result_that_the_steps_do_not_bear_out_is_refused(change, where):
    with pytest.raises(Refusal, match="by the steps") as refused:
        read_game_file(edited(change))
    assert refused.value.values == {"where": where}


JUNK = "x" * 10_000


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda f: f["steps"][1].update(events=[{"type": JUNK}]), r"events\[0\]: .* 8 kB"),
        (lambda f: f["steps"][1].update(events=[{"type": "x"}] * 1001), "1,000 entries"),
        (lambda f: f["steps"][1].update(events=[{"type": JUNK[:5000]}] * 500), "2 MB in all"),
        (lambda f: f["steps"][1].update(values={JUNK: ""}), r"steps\[1\]: .* 8 kB"),
        (lambda f: f["steps"][0]["state"].update(junk=JUNK * 30), r"state: .* 256 kB"),
        (lambda f: f["steps"].extend([{}] * 50_000), "steps: .* 50,000 entries"),
        (lambda f: f["chat"].append(dict.fromkeys(range(2000))), r"chat\[0\]: .* 8 kB"),
        (lambda f: f["seats"][0].update(bot=JUNK), "seats: .* 8 kB"),
        (lambda f: f.update(dict.fromkeys(range(99))), "too many fields"),
    ],
)
def test_each_part_of_a_file_is_bounded(change, cause):
    with pytest.raises(Refusal, match=cause):
        read_game_file(edited(change))


@pytest.mark.parametrize("unit", ["{},", f'"🦖{JUNK}",'], ids=["objects", "wide strings"])
def test_a_file_that_would_fill_the_memory_is_refused_unparsed(unit):
    steps = unit.encode() * (MAX_EXPORT_BYTES // len(unit.encode()) - 99)
    data = b'{"format":"meeplehall-game","version":1,"steps":[%s{}]}' % steps
    with pytest.raises(Refusal, match="far more than any game"):
        read_game_file(data)


def test_a_full_chat_of_chinese_and_punctuation_is_read():
    lines = [{"seat": 0, "at": 0, "text": '林小美{,["\\美美' * 50}] * 10_000
    data = json.dumps(json.loads(short_file()) | {"chat": lines}, ensure_ascii=False).encode()
    assert [line.text for line in read_game_file(data)[1]] == [lines[0]["text"]] * 10_000


ODD_VALUES = [None, True, -1, 0, 1, 7, 2**70, 0.5, 1e308, "", "bot", "\x00", [], [[]], {}, {"a": 1}]


def damage(file, random):
    holder = file
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        inner = holder[key]
        if not (isinstance(inner, dict | list) and inner and random.random() < 0.85):
            break
        holder = inner
    if random.random() < 0.25:
        del holder[key]
    else:
        holder[key] = random.choice(ODD_VALUES)


@pytest.mark.parametrize("game", ["arnak", "arkadia"])
def test_a_fuzzed_file_is_refused_by_name_or_stored_whole(tables, database, game):
    random = Random(11)
    refused = 0
    for _ in range(count := tries(100)):

        def change(file):
            damage(random.choice([file, file["steps"], file["steps"][-1]]), random)

        try:
            draft, lines = read_game_file(edited(change, game))
        except Refusal as error:
            assert error.code in ("bad-export", "newer-format")
            refused += 1
            continue
        live = tables.create(draft, [], lines)
        assert read_game_file(export_table(tables, live))[0].table.status == live.table.status
        play_on(live.draft(), 3)
    assert count / 2 < refused < count


def test_fuzzed_bytes_are_refused_by_name_or_play_on():
    text = edited(lambda file: None).decode()
    files = [text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")]

    def spoil(rng):
        return spliced(rng.choice(files), rng)

    refused = fuzz(tries(200), spoil, read_game_file, lambda read, _: play_on(read[0], 3), Refusal)
    assert 0.5 < refused < 1
