"""The combinations that break implementations: nested effects, and effects with no target."""

from random import Random

import pytest

from tests.games.arnak.table import BOX, CAMPS, NOTHING, RICH, Game, amount, arnak, gold

WITH_EFFECTS = [name for name, card in BOX["cards"].items() if card["effect"]]
ARTIFACTS = [name for name, card in BOX["cards"].items() if card["kind"] == "artifact"]
FULL_CAMPS = [{"spaces": [f"{camp} 1" for camp in CAMPS[n : n + 2]]} for n in (0, 2, 4)]


def free_artifact(artifact, has="", **position):
    """Take that artifact as the notebook's reward on row 6 of the Bird track, and use it."""
    game = arnak(
        has=amount(has) + amount("1 compass, 1 jewel"),
        notebook="5a",
        artifacts=[artifact],
        **{"glass": "7a", "bonus_tiles": {"6a": ["tablet"]}} | position,
    )
    return game.play("research notebook 6a", "choose reward", f"buy {artifact}", "accept")


def test_a_reward_that_researches_again_resumes_level_by_level():
    game = free_artifact(
        "inscribed-blade",
        "1 coin, 1 tablet",
        bonus_tiles={"6a": ["tablet"], "7a": ["exile"]},
        spaces=["lower-a 1"],
        sites={"lower-a": {"tile": "i-2", "guardian": "guardian-1"}},
    )
    game.play("choose arrowheads", "research notebook 7a", "choose bonus")
    game.play("exile play inscribed-blade")
    assert (game.pending, game.me.resources) == ("overcome-free", NOTHING)
    assert game.play("overcome lower-a").me.resources == amount("1 tablet") and game.is_resolved


def test_a_reward_that_reaches_the_temple():
    game = free_artifact("idol-of-ara-anu", "1 coin, 1 compass", temple_bonus=["coin", "draw"])
    game.play("research glass temple", "bonus coin")
    assert (game.me.resources, game.me.sheet["research"]) == (amount("1 coin, 1 tablet"), 23 + 8)


def test_a_reward_that_passes_still_lets_the_bonus_be_taken():
    game = free_artifact("sundial").play("choose pass")
    assert (game.me.resources, game.me.passed) == (amount("1 tablet, 1 jewel"), True)
    assert game.play("end-turn", "pass", "end-turn").view["round"] == 1
    assert game.pending == "keep-cards"


def test_a_reward_that_sends_an_archaeologist():
    game = free_artifact("passage-shell").play("dig camp-coins 1", "accept")
    assert (game.me.resources, game.me.at_home) == (amount("4 coins, 1 tablet"), 1)


@pytest.mark.parametrize("artifact", ARTIFACTS)
@pytest.mark.parametrize("crowded", [False, True], ids=["bare", "crowded"])
def test_whatever_a_reward_does_the_bonus_tile_follows_and_the_turn_ends(artifact, crowded):
    position = {"supply": [[], [], []], "fear_supply": 0}
    if crowded:
        position = {
            "has": "5 coins, 5 compasses, 5 tablets, 5 arrowheads",
            "hand": ["watch", "fear"],
            "deck": ["hat", "dog", "rope"],
            "assistants": ["porter", "curator"],
            "idols": 1,
            "spaces": ["lower-a 1"],
            "sites": {"lower-a": {"tile": "i-1", "guardian": "guardian-7"}},
        }
    start = free_artifact(artifact, **position)
    for seed in range(3):
        game, rng = Game(start.state.clone()), Random(seed)
        while not game.is_resolved:
            game.play(rng.choice(sorted(game.moves)))
        taken = [event["where"] for event in start.told("bonus") + game.told("bonus")]
        assert taken.count("6a") == 1 and game.play("end-turn").state.to_move == 1


def test_artifacts_may_buy_one_another_through_the_discount_assistant():
    game = arnak(
        round=3,
        has="7 compasses",
        artifacts=["ancient-wine", "coconut-flask", "serpents-gold"],
        supply=[["bargainer"], [], []],
    )
    for artifact in "ancient-wine", "coconut-flask", "serpents-gold":
        game.play(f"buy {artifact}", "accept")
    assert game.me.resources == amount("7 coins, 1 compass") and game.is_resolved


def test_the_hammer_can_salvage_the_whip_that_bought_it():
    game = arnak(hand=["whip"], artifacts=["ornate-hammer"])
    assert game.play("play whip", "buy ornate-hammer", "accept", "buy whip").me.deck == ["whip"]


def test_a_guiding_stone_may_give_a_free_item():
    game = arnak(hand=["guiding-stone"], has=RICH, level_1=["i-1"], items=["tent"])
    assert game.play("play guiding-stone", "choose buy", "buy tent").me.deck == ["tent"]


def test_a_drawn_card_can_pay_for_the_mounts_journey():
    game = arnak(hand=["ostrich"], deck=["dog"], has=NOTHING, sites={"summit-a": {"tile": "ii-3"}})
    assert game.play("play ostrich", "dig summit-a 1", "spend dog").is_resolved


def test_a_new_idol_can_be_slotted_before_the_sites_choice():
    game = arnak(has=RICH, level_1=["i-1"]).play("discover lower-a", "spend coins", "idol tablets")
    assert (game.me.filled_slots, game.pending) == (1, "choice")


def test_a_guardian_shifted_to_a_camp_frightens_both_who_dig_there_and_can_be_overcome():
    sites = {"camp-coins": {"guardian": "guardian-8"}}
    position = {"spaces": ["camp-coins 1", "camp-coins 2"], "blocked": [], "sites": sites}
    assert arnak(**position).finish_round().me.owned == ["fear", "fear"]
    assert arnak(has=RICH, **position).play("overcome camp-coins").finish_round().me.owned == []


def test_an_archaeologist_recalled_can_be_sent_again():
    game = arnak(hand=["guardians-ocarina"], has=RICH, spaces=["camp-coins 1", "camp-jewel 1"])
    game.play("play guardians-ocarina", "lift camp-coins 1").skip_to_my_turn()
    assert "dig camp-coins 1" in game.moves


def test_a_promotion_or_recruit_with_nobody_to_take_is_skipped():
    game = arnak(has=RICH, glass="3a", notebook="2a", assistants=[gold("bargainer")])
    assert game.play("research notebook 3a").is_resolved
    assert arnak(has=RICH, glass="1a", supply=[[], [], []]).play("research notebook 1a").is_resolved


def test_a_set_up_player_never_gains_a_third_assistant():
    position = {"has": RICH, "assistants": ["banker", "scribe"], "glass": "3a", "idols": 1}
    assert arnak(**position).play("research notebook 1a").is_resolved
    assert arnak(side="snake", **position).play("research glass 4a").is_resolved


@pytest.mark.parametrize("card", WITH_EFFECTS)
def test_any_card_can_be_played_with_nothing_to_act_on(card, all_but):
    """No deck, hand, market, assistant, Fear supply or free camp; every way through must end."""
    start = arnak(
        4,
        hand=[card],
        has="1 tablet",
        exiled=all_but("item", [card]) + all_but("artifact", [card]),
        supply=[[], [], []],
        fear_supply=0,
        blocked=CAMPS,
        others=FULL_CAMPS,
    ).play(f"play {card}")
    for seed in range(3):
        state, rng = start.state.clone(), Random(seed)
        for _ in range(12):
            if state.turn == start.state.turn:
                state.apply(rng.choice(state.legal_moves()))
        assert state.to_move == 1
