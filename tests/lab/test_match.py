import re
from collections import Counter

import pytest

import meeplehall
from meeplehall.bots.network import Network
from meeplehall.bots.planners import WEIGHTS
from meeplehall.lab.arena import play_match
from meeplehall.lab.errors import BadMatch
from meeplehall.lab.journal import Journal
from meeplehall.lab.match import Match, Outcome
from meeplehall.lab.standings import card_rates, standings, wilson_interval


@pytest.mark.parametrize(("bots", "players"), [(2, 2), (2, 3), (2, 4), (3, 4), (4, 4), (3, 1)])
def test_each_bot_gets_each_seat_of_each_deal(bots, players):
    match = Match.between("arnak", ["random"] * bots, players=players)
    numbers = match.whole_deals(2 * bots - 1)
    seats = Counter(
        (match.start(number).to_json(), seat, bot)
        for number in numbers
        for seat, bot in enumerate(match.seating(number))
    )
    assert len(numbers) == 2 * bots
    assert len(seats) == 2 * players * bots and set(seats.values()) == {1}


def test_a_game_can_be_replayed_from_its_outcome():
    match = Match.between("arnak", ["random", "random"], options={"side": "snake"}, seed=3)
    outcome = match.play(5)
    state = meeplehall.new_game("arnak", seed=match.deal_seed(5), side="snake")
    for move in outcome.moves:
        state.apply(state.parse_move(move))
    assert (state.winners(), state.score_breakdown()) == (outcome.winners, outcome.points)


def test_a_bot_cannot_touch_the_real_game(odd):
    meddled, plain = (
        Match.between("arkadia", [odd(name)]).play(0) for name in ("Meddler", "First")
    )
    assert meddled.forfeit is None and meddled.moves == plain.moves


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("Raises", r"raised ZeroDivisionError: .* \(odd_bots.py, line \d+\)"),
        ("Unborn", "raised OSError: no weights"),
        ("Exits", "raised SystemExit: 3"),
        ("Illegal", r"chose \d+, but '.+' is not legal now"),
        ("Silent", "chose None, but a move of arkadia is a whole number"),
        ("Dies", r"ended its process \(code 7\)"),
        ("Hangs", "took more than 1 s"),
    ],
)
def test_a_failing_bot_forfeits_and_the_run_goes_on(odd, bot, said):
    limit = 1 if bot == "Hangs" else 60
    match = Match.between("arkadia", ["random", odd(bot)], move_seconds=limit)
    needs_worker = bot in ("Dies", "Hangs")
    outcomes = list(
        play_match(match, [0, 1], workers=1) if needs_worker else map(match.play, [0, 1])
    )
    assert [(outcome.forfeit, outcome.winners) for outcome in outcomes] == [(1, [0]), (0, [1])]
    assert re.match(rf"game 0, seat 1, decision \d+: .*:{bot} {said}", outcomes[0].fault)
    assert [(row["wins"], row["forfeits"]) for row in standings(match, outcomes)] == [
        (2, 0),
        (0, 2),
    ]
    if needs_worker:
        assert (
            outcomes[0].moves == Match.between("arkadia", ["random", odd("Raises")]).play(0).moves
        )


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("perfect", "name one of random, beginner, easy"),
        ("missing.py:Bot", "cannot read missing.py"),
        ("no_such_module:Bot", "cannot load no_such_module: ModuleNotFoundError"),
        ("json:JSONDecoder", "no class JSONDecoder with a method choose"),
        ("tests.lab.odd_bots:Needy", "no argument but `seed`"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named(name, said):
    with pytest.raises(meeplehall.UnknownBot, match=said):
        Match.between("arkadia", ["random", name])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bot_file_reads_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "我的 bot.py"
    text = "# 機器人\nclass Bot:\n    def choose(self, state): return state.legal_moves()[0]\n"
    file.write_text(text, encoding=encoding, newline="\r\n")
    assert Match.between("arkadia", [f"{file}:Bot"]).play(0).forfeit is None
    file.write_text(text + "def (", encoding=encoding)
    with pytest.raises(meeplehall.UnknownBot, match=r"SyntaxError.*line 4"):
        Match.between("arkadia", [f"{file}:Bot"])


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-16"])
def test_a_bot_file_may_declare_its_encoding(tmp_path, encoding):
    declared = "gbk" if encoding == "utf-16" else encoding
    text = f"# coding: {declared}\nraise ValueError('林小美')\n"
    (tmp_path / "bot.py").write_text(text, encoding=encoding)
    with pytest.raises(meeplehall.UnknownBot, match="ValueError: 林小美"):
        Match.between("arkadia", [f"{tmp_path / 'bot.py'}:Bot"])


@pytest.mark.parametrize(
    ("keywords", "said"),
    [
        ({"players": 2}, "3 bots cannot share 2 seats"),
        ({"options": {"seed": "3"}}, "seed is not an option"),
        ({"move_seconds": float("nan")}, "more than 0 seconds"),
    ],
)
def test_an_impossible_match_is_refused(keywords, said):
    with pytest.raises(BadMatch, match=said):
        Match.between("arkadia", ["random"] * 3, **keywords)


def test_wilson_intervals_are_the_textbook_ones():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def sheets(*scores):
    return [{"cards": score - 1, "idols": 1} for score in scores]


def test_standings_follow_the_bots_through_the_seats():
    match = Match.between("arnak", ["easy", "random"])
    results = [([0], 30, 10), ([1], 20, 50), ([0, 1], 20, 20), ([0], 30, 20)]
    outcomes = [Outcome(n, won, sheets(*scores)) for n, (won, *scores) in enumerate(results)]
    easy, other = standings(match, reversed(outcomes))
    assert (easy["wins"], easy["win_rate"], other["wins"]) == (2.5, 0.625, 1.5)
    assert (easy["mean_score"], easy["best_score"], other["mean_score"]) == (30, 50, 20)
    assert easy["points"] == {"cards": 29, "idols": 1}
    # Its two deals average 40 and 20.
    assert easy["mean_score_margin"] == 19.6


def test_card_rates_count_games_and_their_buyers():
    bought = [[["whip"], ["dog"]], [[], ["whip"]], [["whip"], []], [[], []]]
    outcomes = [Outcome(n, [0], sheets(2, 1), bought=cards) for n, cards in enumerate(bought)]
    rows = card_rates(Match.between("arnak", ["random"], players=2), outcomes)
    assert [(row["card"], row["bought_rate"], row["win_rate"]) for row in rows] == [
        ("whip", 0.75, 0.6667),
        ("dog", 0.25, 0),
    ]


@pytest.fixture
def journal(tmp_path):
    match = Match.between("arkadia", ["random", "random"])
    journal = Journal(match, tmp_path / "results.jsonl")
    assert list(journal.open()) == []
    journal.played = [match.play(number) for number in range(3)]
    for outcome in journal.played:
        journal.add(outcome)
    return journal


@pytest.mark.parametrize(
    ("resave", "kept"),
    [
        (lambda text: text[:-40], 2),
        (lambda text: text[:-1], 3),
        (lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") + b"\r\n", 3),
    ],
)
def test_a_cut_or_resaved_journal_goes_on(journal, resave, kept):
    journal.path.write_bytes(resave(journal.path.read_bytes()))
    assert list(journal.open()) == journal.played[:kept]
    journal.add(journal.played[0])
    assert list(journal.open()) == [*journal.played[:kept], journal.played[0]]


def test_a_journal_of_something_else_is_left_alone(journal):
    text = journal.path.read_bytes()
    other = Journal(Match.between("arkadia", ["random", "random"], seed=9), journal.path)
    with pytest.raises(BadMatch, match="differs in: seed"):
        list(other.open())
    for damaged, said in (
        (b"notes", "not a file of"),
        (text.replace(b"[", b"(", 3), "not a file of"),
    ):
        journal.path.write_bytes(damaged)
        with pytest.raises(BadMatch, match=said):
            list(journal.open())
        assert journal.path.read_bytes() == damaged
    journal.path.write_bytes(text.replace(b'"number":1', b'"number":"x"'))
    with pytest.raises(BadMatch, match="line 3"):
        list(journal.open())


def test_a_level_plays_with_the_weights_that_were_named_when_the_match_began(tmp_path):
    file = tmp_path / "mine.npz"
    network = Network.load(WEIGHTS / "arnak-solo.npz")
    network.parameters[-2] *= -1
    network.save(file)
    contrary = Match.between("arnak", [f"easy:{file}"], players=1)
    file.write_bytes((WEIGHTS / "arnak-solo.npz").read_bytes())
    same, shipped = (Match.between("arnak", [bot], players=1) for bot in (f"easy:{file}", "easy"))
    assert same.play(0).moves == shipped.play(0).moves != contrary.play(0).moves
    assert Journal(same).path != Journal(contrary).path
    with pytest.raises(meeplehall.BadWeights, match="for arnak, not for arkadia"):
        Match.between("arkadia", [f"easy:{file}", "easy"])


def test_a_module_may_be_called_as_a_level_is():
    with pytest.raises(meeplehall.UnknownBot, match="random has no class Random with a method"):
        Match.between("arnak", ["random:Random"])
    with pytest.raises(meeplehall.BadWeights, match="cannot read weights from mine"):
        Match.between("arnak", ["hard:mine"])
