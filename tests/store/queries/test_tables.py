import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, select, update

from meeplehall.store.db import schema
from meeplehall.store.db.migrate import open_database
from meeplehall.store.errors import Conflict, Refusal
from meeplehall.store.model import Seat, without_undone
from meeplehall.store.queries import chat, history, jobs, keys, listing
from meeplehall.store.queries.keys import HOST, Grant
from meeplehall.store.queries.tables import Tables
from tests.store import games
from tests.store.games import ANN, AWKWARD, BO, GRANTS, QUIET_HAND, drafted, play, play_on
from tests.store.postgres import shared_postgres


def undo(tables, live):
    draft = live.draft()
    earlier = history.position_at(tables.database, live, live.table.undo_to)
    draft.undo(0, earlier, f"undo-{live.table.revision}")
    return tables.append(live, draft)


@pytest.mark.parametrize("game", ["arnak", "arkadia"])
def test_a_fresh_process_finds_every_revision_as_it_was_stored(tables, database, game):
    live = tables.create(drafted(game), GRANTS)
    draft = play_on(live.draft(), 40)
    tables.append(live, draft)

    found, head = Tables(database).open(live.table.id, ANN)

    assert found.table == draft.table
    assert found.table.seats[0].name == AWKWARD
    assert found.state.to_json() == draft.state.to_json()
    assert head.roles == {HOST, 0}
    stored = history.revisions(database, found, 0, states="all")
    assert [(r.moves, r.events, r.state.to_json()) for r in stored] == [
        (r.moves, r.events, r.state.to_json()) for r in draft.revisions
    ]
    turns = sorted({live.state.turn, *(r.state.turn for r in draft.revisions)})
    starts = history.turn_starts(database, found)
    assert [history.state_at(database, found, n).turn for n in starts] == turns


def test_of_many_appends_to_one_revision_exactly_one_is_taken(tables, database):
    live = tables.create(drafted(setup=QUIET_HAND), GRANTS)

    def attempt(number):
        try:
            return play(Tables(database), live, "play funding-car", request_id=str(number))
        except Conflict:
            return None

    with ThreadPoolExecutor(6) as threads:
        assert sum(won is not None for won in threads.map(attempt, range(6))) == 1
    assert tables.open(live.table.id)[0].table.revision == 1


def test_a_failed_append_leaves_memory_equal_to_the_store(tables, database):
    live = tables.create(drafted(setup=QUIET_HAND), GRANTS)
    live = play(tables, live, "play funding-ship", request_id="same")
    before = live.state.to_json()

    # The table's row is updated first; then the repeated id makes the insert fail.
    with pytest.raises(Conflict):
        play(tables, live, "play funding-car", request_id="same")

    for reader in (tables, Tables(database)):
        found, _ = reader.open(live.table.id)
        assert (found.table.revision, found.state.to_json()) == (1, before)


def test_undo_goes_back_step_by_step_and_rewrites_nothing(tables, database):
    start = tables.create(drafted(setup=QUIET_HAND), GRANTS)
    one = play(tables, start, "play funding-car")
    live = play(tables, one, "play funding-ship", "play exploration-car")

    live = undo(tables, live)
    assert live.state.to_json() == one.state.to_json()
    live = undo(tables, play(tables, live, "play exploration-car"))
    assert [r.number for r in without_undone(history.revisions(database, live))] == [0, 1, 3, 5]
    live = undo(tables, live)

    assert (live.state.to_json(), live.table.undo_to) == (start.state.to_json(), None)
    assert [r.number for r in history.revisions(database, live)] == list(range(7))
    assert history.moves_between(database, live, 0, 6) == []


def test_a_reveal_and_a_new_turn_each_close_undo():
    draft = drafted(setup=QUIET_HAND)
    draft.play(0, ["play funding-car"])
    assert draft.table.undo_to == 0
    draft.play(0, ["play sea-turtle"])
    assert draft.table.undo_to is None

    draft = drafted(setup=QUIET_HAND)
    draft.play(0, ["pass"])
    assert draft.table.undo_to == 0
    draft.play(0, ["end-turn"])
    assert draft.table.undo_to is None


def test_chat_keeps_any_text_and_takes_a_repeated_request_once(tables, database):
    table_id = tables.create(drafted(), GRANTS).table.id
    with ThreadPoolExecutor(4) as threads:
        said = list(
            threads.map(lambda n: chat.say(database, table_id, 0, AWKWARD, f"r{n // 2}"), range(8))
        )

    lines = chat.lines(database, table_id, 0, 100)
    assert [(line.number, line.text) for line in lines] == [(n, AWKWARD) for n in (1, 2, 3, 4)]
    assert said[::2] == said[1::2]


def test_a_list_holds_only_the_keys_own_tables_with_those_waiting_for_it_first(tables, database):
    def make(draft, *grants):
        return tables.create(draft, grants).table.id

    my_turn = make(drafted(), Grant(ANN, 0))
    their_turn = make(drafted(), Grant(ANN, 1))
    over = make(play_on(drafted()), Grant(ANN, 0))
    hosted = make(drafted(), Grant(ANN, HOST))
    make(drafted(), Grant(BO, 0))

    def ids(**filters):
        return [each.id for each in listing.list_tables(database, ANN, **filters)]

    assert ids() == [my_turn, hosted, their_turn, over]
    assert ids(status="over") == [over]
    assert ids(status="active", offset=1, limit=1) == [hosted]
    assert len(ids(everyone=True)) == 5


@pytest.mark.parametrize(
    ("table", "damage"),
    [
        (schema.tables, {"details": "{"}),
        (schema.tables, {"revision": 9}),
        (schema.revisions, {"state": b"not deflated"}),
        (schema.revisions, {"state": None}),
        (schema.revisions, {"details": '{"surprise": 1}'}),
    ],
)
def test_a_damaged_game_is_an_error_of_that_table_alone(tables, database, table, damage):
    broken, sound = (tables.create(drafted(), GRANTS).table.id for _ in range(2))
    with database.write() as connection:
        connection.execute(update(table).where(table.c[0] == broken).values(damage))

    with pytest.raises(Refusal, match=f"table {broken} cannot be read"):
        Tables(database).open(broken)
    assert Tables(database).open(sound)[0].table.id == sound
    assert {each.id for each in listing.list_tables(database, ANN)} == {broken, sound}


def test_deleting_a_table_removes_all_of_it_and_nothing_else(tables, database):
    def count_rows():
        with database.read() as connection:
            counts = (select(func.count()).select_from(t) for t in schema.metadata.sorted_tables)
            return [connection.scalar(count) for count in counts]

    tables.create(drafted(), GRANTS)
    before = count_rows()
    doomed = tables.create(drafted(seats=games.PERSON_AND_BOT[::-1]), GRANTS).table.id
    chat.say(database, doomed, 1, "bye", "r")

    tables.delete(doomed)

    assert count_rows() == before
    with pytest.raises(Refusal, match="no such table"):
        tables.open(doomed)


def test_a_key_can_share_one_seat_or_all_that_it_holds(tables, database):
    first, second = (tables.create(drafted(), GRANTS).table.id for _ in range(2))

    assert keys.share(database, ANN, "link", (first, [0, 1])) == [first]
    assert keys.share(database, ANN, "phone") == sorted([first, second])

    assert tables.head(first, "link").roles == {0}
    assert tables.head(second, "link").roles == set()
    assert tables.head(second, "phone").roles == {HOST, 0}


def test_a_bots_job_exists_exactly_while_a_bot_is_to_move(tables, database):
    live = tables.create(drafted(seats=games.PERSON_AND_BOT), GRANTS)
    seen = set()
    for seed in range(30):
        live = tables.append(live, play_on(live.draft(), 1, seed))
        assert jobs.waiting(database, "bot") == live.state.to_move
        seen.add(live.state.to_move)
    assert seen == {0, 1}


def test_a_job_has_one_owner_until_its_lease_runs_out(tables, database):
    table_id = tables.create(drafted(seats=games.PERSON_AND_BOT[::-1]), GRANTS).table.id
    with ThreadPoolExecutor(4) as threads:
        won = list(threads.map(lambda owner: jobs.claim(database, "bot", owner, 5), "abcd"))
    assert sorted(won) == [[], [], [], [table_id]]
    owner = "abcd"[won.index([table_id])]

    jobs.lease_for(database, "bot", "stranger", [table_id], 0)
    assert jobs.claim(database, "bot", "heir", 5) == []
    jobs.lease_for(database, "bot", owner, [table_id], 0)
    assert jobs.claim(database, "bot", "heir", 5) == [table_id]


def test_on_postgres_a_lease_goes_by_the_databases_clock_and_a_held_job_is_passed_over(monkeypatch):
    with closing(open_database(shared_postgres().new_database())) as database:
        bot_first = games.PERSON_AND_BOT[::-1]
        old, new = (Tables(database).create(drafted(seats=bot_first), GRANTS) for _ in range(2))
        with database.write() as connection:
            held = select(schema.jobs).where(schema.jobs.c.table_id == old.table.id)
            connection.execute(held.with_for_update())
            assert jobs.claim(database, "bot", "first", 5) == [new.table.id]

        an_hour_fast = time.time() + 3600
        monkeypatch.setattr(time, "time", lambda: an_hour_fast)
        assert jobs.claim(database, "bot", "second", 5) == [old.table.id]


def test_a_resigner_comes_last_whatever_the_score():
    draft = play_on(drafted("arkadia", [Seat(kind="person")] * 3))
    best = draft.table.outcome.winners[0]
    again = drafted("arkadia", [Seat(kind="person", resigned=n == best) for n in range(3)])

    outcome = play_on(again).table.outcome

    others = [n for n in range(3) if n != best]
    assert outcome.scores == draft.table.outcome.scores
    assert outcome.places[best] == 3
    assert outcome.winners == [max(others, key=outcome.scores.__getitem__)]
    assert not outcome.by_resignation
