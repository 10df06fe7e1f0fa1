import pytest

from tests.games.arnak.table import arnak


def test_after_round_1_the_only_artifact_and_the_two_nearest_items_are_exiled():
    game = arnak(red_staff=True)
    artifacts, items = (game.view[kind]["row"] for kind in ("artifacts", "items"))
    game.finish_round()
    assert sorted(game.view["exiled"]) == sorted(artifacts + items[:2])
    assert game.view["items"]["row"][:3] == items[2:]
    assert [len(set(game.view[kind]["row"]) - {None}) for kind in ("artifacts", "items")] == [2, 4]


@pytest.mark.parametrize("number", [2, 3, 4])
def test_after_later_rounds_two_cards_go_from_each_side(number):
    game = arnak(red_staff=True, round=number)
    artifacts, items = (game.view[kind]["row"] for kind in ("artifacts", "items"))
    assert sorted(game.finish_round().view["exiled"]) == sorted(artifacts[:2] + items[:2])
