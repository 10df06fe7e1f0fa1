"""What the reviews of single turns add up to."""

import pytest

import meeplehall
from meeplehall.review import summarise

FINAL = meeplehall.new_game("arnak", seed=1)


def summary_of(*missed):
    """Two seats take turns. Each argument is None, or the chances missed and the lead lost."""
    turns = []
    for index, miss in enumerate(missed):
        point, after = (
            {"expected": [70 - 2 * at, 60 + at], "win_chances": [0.5 - at / 50, 0.5 + at / 50]}
            for at in (index, index + 1)
        )
        chances, lead = miss or ("", 0)
        cost = {"lead": lead, "points": lead - 1, "win_chance": lead / 100}
        finding = {"chances": chances.split(), "kind": "details", "cost": cost}
        turns.append(
            {"seat": index % 2, "round": 1, "points": [], "loss": lead, "mistake": bool(miss)}
            | point
            | {"accuracy": 100 - 10 * lead, "after": after}
            | {"draws": {"points": 0.5, "win_chance": 0.01}}
            | {"findings": [finding] if miss else []}
        )
    return summarise(turns, FINAL)


def test_a_chance_missed_turn_after_turn_is_listed_once_at_its_costliest():
    summary = summary_of(
        *[("dig", 3), ("dig", 2), ("dig", 5), None, ("buy", 4), None, ("dig", 3)],
        *[None] * 7,
        ("dig", 6),
    )
    listed = [(each["turn"], each["also"]) for each in summary["mistakes"]]
    assert listed == [(14, []), (2, [0, 6]), (4, []), (1, [])]
    assert summary["costliest"] == [[14, 2, 4], [1]]
    assert [seat["kinds"] for seat in summary["seats"]] == [{"details": 3}, {"details": 1}]


def test_mistakes_that_share_any_name_missed_the_same_chance():
    summary = summary_of(("a b", 3), None, ("b c", 4), None, ("c", 3), None, ("", 3), None, ("", 2))
    listed = [(each["turn"], each["also"]) for each in summary["mistakes"]]
    assert listed == [(2, [0, 4]), (6, []), (8, [])]


def test_the_parts_add_up_to_the_chart_and_a_mistake_takes_no_more_than_it_fell():
    summary = summary_of(("dig", 3), None, ("dig", 8), None)
    first, second = summary["seats"]

    assert summary["final"]["expected"] == [62, 64]
    # Luck is two draws of half a point, and two opponent's turns that each took off two.
    # Apart from its draw, each own turn fell 2.5, of which the first mistake cost only 2.
    parts = {"mistakes": -4.5, "other_choices": -0.5, "luck": -3}
    assert first["points"] == {"start": 70, **parts, "end": 62}
    assert first["win_chance"]["mistakes"] == -0.06
    assert (first["accuracy"], second["accuracy"]) == (45, 100)
    for account in (second["points"], first["win_chance"], second["win_chance"]):
        assert sum(account.values()) == pytest.approx(2 * account["end"])
