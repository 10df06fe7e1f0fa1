import pytest

from tests.games.arnak.content.leaders.leading import dealt_to, led_by
from tests.games.arnak.table import amount

SITES = {"lower-a": {"tile": "i-10"}, "summit-a": {"tile": "ii-3"}}
GUARDIANS = ["guardian-1", "guardian-2", "guardian-3"]


def falconer(eagle=0, **given):
    return led_by("falconer", pieces={"eagle": eagle}, **given)


def eagle(game):
    return game.me.pieces["eagle"]


def test_the_eagle_flies_at_the_start_of_every_round_and_stops_on_space_4():
    game = dealt_to("falconer")
    assert [eagle(game)] + [eagle(game.finish_round()) for _ in range(4)] == [1, 2, 3, 4, 4]


def test_space_1_gives_a_coin_as_a_free_action():
    game = falconer(1).play("eagle 1")
    assert (game.gained, eagle(game), game.pending) == (amount("1 coin"), 0, "main-action")


def test_space_2_gives_a_tablet_and_a_plane_as_a_free_action():
    game = falconer(2).play("eagle 2")
    assert (game.gained, game.view["icons"]) == (amount("1 tablet"), ["plane"])
    assert game.pending == "main-action"


@pytest.mark.parametrize(
    ("space", "site", "gain"), [(3, "lower-a", "1 jewel"), (4, "summit-a", "1 arrowhead, 1 jewel")]
)
def test_spaces_3_and_4_activate_a_site_even_an_occupied_one_as_the_main_action(space, site, gain):
    game = falconer(space, sites=SITES, others=[{"spaces": [f"{site} 1"]}]).play(f"eagle {space}")
    assert (game.gained, eagle(game), game.is_resolved) == (amount(gain), 0, True)


def test_she_may_choose_a_lower_space_but_no_higher_one():
    game = falconer(3)
    assert (game.options("eagle"), game.refuses("eagle 4")) == ({"1", "2", "3"}, "eagle-too-low")
    assert eagle(game.play("eagle 1")) == 0


def test_after_the_main_action_only_the_free_spaces_are_open():
    game = falconer(4).play("pass")
    assert (game.options("eagle"), game.refuses("eagle 3")) == ({"1", "2"}, "main-action-done")


def test_she_is_warned_of_a_recall_with_no_site_to_activate():
    previews = falconer(4, sites={"lower-a": {"tile": "i-10"}}).state.previews()
    assert (previews.get("eagle 3"), previews["eagle 4"]["futile"]["code"]) == (
        None,
        "not-discovered",
    )


def test_the_eagle_is_home_before_its_effect_so_a_flight_during_it_counts():
    game = falconer(3, sites=SITES, hand=["falconry"]).play(
        "eagle 3", "play falconry", "choose fly"
    )
    assert (eagle(game.play("activate lower-a")), game.gained) == (1, amount("1 jewel"))


def test_any_unused_boon_may_fly_the_eagle_instead_and_it_may_be_recalled_again():
    game = falconer(1, guardians=GUARDIANS[:2]).play("eagle 1", "fly guardian-1", "eagle 1")
    assert (game.gained, game.refuses("fly guardian-1")) == (amount("2 coins"), "boon-used")
    game.play("fly guardian-2")
    assert (eagle(game), game.pending) == (1, "main-action")


def test_no_boon_is_wasted_on_an_eagle_that_can_fly_no_farther():
    assert falconer(4, guardians=GUARDIANS).refuses("fly guardian-1") == "eagle-at-end"


def test_falconry_gives_a_compass_or_a_flight():
    game = falconer(hand=["falconry"]).play("play falconry", "choose compasses")
    assert (game.gained, eagle(game)) == (amount("1 compass"), 0)
    assert eagle(falconer(hand=["falconry"]).play("play falconry", "choose fly")) == 1


def test_animal_bond_goes_by_the_guardians_overcome():
    def bond(count):
        return falconer(hand=["animal-bond"], guardians=GUARDIANS[:count]).play("play animal-bond")

    assert bond(0).gained == amount("1 coin")
    assert bond(2).options("choose") == {"coins", "exile"}
    assert bond(2).refuses("choose fly") == "too-few-guardians"
    assert bond(1).play("choose exile").pending == "exile"
    game = bond(3).play("choose fly")
    assert (game.gained, eagle(game)) == (amount("1 coin"), 1)


def tracker(**given):
    given = {"guardian_stack": GUARDIANS, "level_1": ["i-10"]} | given
    return falconer(hand=["tracking", "funding-car"], has="3 compasses", **given)


DISCOVER = ["discover lower-a", "spend funding-car"]


def test_tracking_shows_everyone_two_guardians_and_the_other_goes_under_the_stack():
    game = tracker().play("play tracking", *DISCOVER)
    assert game.revealed and game.view["players"][0]["pieces"]["guardians"] == GUARDIANS[:2]
    game.play("wake guardian-2")
    assert (game.site("lower-a").guardian, game.me.resources.compasses) == ("guardian-2", 1)
    assert (game.view["guardians_at_bottom"], game.view["guardians_left"]) == (["guardian-1"], 14)
    twins = [type(game)(game.state.resample(1, seed)) for seed in range(5)]
    assert {twin.saved["guardian_stack"][-1] for twin in twins} == {"guardian-1"}


def test_tracking_lasts_only_for_the_turn():
    game = tracker(items=["hat"], assistants=["banker"])
    game.play("play tracking", "assistant banker", "buy hat").skip_to_my_turn().play(*DISCOVER)
    assert game.site("lower-a").guardian == "guardian-1"


def test_tracking_does_nothing_for_a_discovery_that_is_under_way():
    game = tracker(sites={"lower-a": {"idol": "exile"}}).play(*DISCOVER, "play tracking", "decline")
    assert game.site("lower-a").guardian == "guardian-1"


def test_with_one_guardian_left_she_takes_that_one():
    taken = [f"guardian-{number}" for number in range(2, 16)]
    game = tracker(guardian_stack=None, others=[{"guardians": taken}])
    assert game.play("play tracking", *DISCOVER).site("lower-a").guardian == "guardian-1"
