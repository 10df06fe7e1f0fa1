from tests.games.arnak.content.leaders.leading import dealt_to, led_by
from tests.games.arnak.table import NOTHING, amount

ARCHIVE = ["stone-jar", "mortar", "war-mask"]
ARTIFACTS = ["sundial", "war-club", "star-charts", "stone-key", "sacred-drum"]


def professor(archive=ARCHIVE, compasses=0, tablets=0, restocked=False, **given):
    suitcase = {"compasses": compasses, "tablets": tablets}
    pieces = {"archive": archive, "suitcase": suitcase, "restocked": restocked}
    return led_by("professor", pieces=pieces, **{"artifacts": ARTIFACTS} | given)


def suitcase(game):
    return tuple(game.me.pieces["suitcase"].values())


def test_the_archive_is_the_top_three_artifacts_once_the_row_is_laid_and_is_not_his():
    game = led_by("professor", artifacts=ARTIFACTS)
    assert (game.view["artifacts"]["row"], game.me.pieces["archive"]) == (
        ["sundial"],
        ARTIFACTS[1:4],
    )
    assert (game.me.owned, game.me.sheet["cards"]) == ([], 0)


def test_the_suitcase_fills_by_round_and_keeps_its_contents():
    game = dealt_to("professor")
    held = [suitcase(game)] + [suitcase(game.finish_round()) for _ in range(4)]
    assert held == [(0, 0), (1, 0), (1, 1), (2, 1), (2, 2)]


def test_he_buys_from_the_archive_as_from_the_row_and_it_is_not_refilled():
    game = professor(has="3 compasses").play("buy war-mask", "accept", "end-turn")
    assert (game.me.resources, game.me.play_area) == (amount("1 arrowhead"), ["war-mask"])
    assert game.me.pieces["archive"] == ARCHIVE[:2]


def test_nobody_else_buys_from_the_archive():
    game = professor(others=[{"resources": {"compasses": 9}}]).play("pass", "end-turn")
    assert game.refuses("buy mortar") == "not-for-sale"


def test_an_effects_discount_holds_for_the_archive():
    game = professor(hand=["whip"], has="").play("play whip", "buy mortar")
    assert game.me.play_area == ["mortar"]


def test_the_first_time_it_is_empty_he_packs_a_compass_and_deals_three_before_the_effect():
    game = professor(["mortar"], has="3 compasses").play("buy mortar")
    assert (game.me.pieces["archive"], suitcase(game)) == (ARTIFACTS[1:4], (1, 0))
    assert game.revealed and game.pending == "may"


def test_the_second_time_it_stays_empty():
    game = professor(["mortar"], restocked=True, has="3 compasses").play("buy mortar")
    assert (game.me.pieces["archive"], suitcase(game)) == ([], (0, 0))


def test_the_refill_is_as_many_cards_as_the_deck_has(all_but):
    exiled = all_but("artifact", ["mortar", *ARTIFACTS[:2]])
    game = professor(["mortar"], has="3 compasses", exiled=exiled, artifacts=ARTIFACTS[:2])
    assert game.play("buy mortar").me.pieces["archive"] == ["war-club"]


def test_suitcase_compasses_buy_any_artifact_mixed_with_his_own_and_go_first():
    game = professor(compasses=1, has="3 compasses").play("buy sundial")
    assert (suitcase(game), game.me.resources) == ((0, 0), amount("2 compasses"))
    short = professor(compasses=1, has="1 compass")
    assert short.why("buy mortar") == {"code": "cannot-afford", "needs": {"compasses": 1}}


def test_suitcase_tablets_pay_for_playing_an_artifact():
    game = professor([], 0, 2, True, hand=["war-mask"], has="").play("play war-mask")
    assert (suitcase(game), game.gained) == ((0, 1), amount("1 arrowhead"))


def test_the_suitcase_pays_for_nothing_else_and_cannot_be_upgraded():
    game = professor(compasses=9, tablets=9, hand=["funding-car", "preservation"], has="")
    assert game.options("discover") == game.options("research") == set()
    assert game.play("play preservation", "choose upgrade").options("upgrade") == set()


def test_preservation_gives_a_compass_or_an_upgrade():
    def played():
        return professor(hand=["preservation"], has="1 tablet").play("play preservation")

    assert played().play("choose compasses").gained == amount("1 compass")
    assert played().play("choose upgrade", "upgrade tablet").me.resources == amount("1 arrowhead")


def test_arnakology_gives_a_compass_and_may_swap_two_artifacts_into_each_others_places():
    game = professor(hand=["arnakology"], round=3).play("play arnakology")
    assert game.options("swap") == set(ARCHIVE) and "decline" in game.moves
    game.play("swap mortar", "swap war-club")
    assert game.me.pieces["archive"] == ["stone-jar", "war-club", "war-mask"]
    assert game.view["artifacts"]["row"] == ["sundial", "mortar", "star-charts"]
    assert (game.gained, game.pending) == (amount("1 compass"), "main-action")


def test_linguistics_goes_by_the_artifacts_in_his_play_area():
    def played(cards):
        return professor(hand=["linguistics"], play_area=cards).play("play linguistics")

    assert played(["whip"]).gained == amount("1 coin")
    assert played(["serpent-idol"]).options("choose") == {"coins", "suitcase"}
    assert suitcase(played(["serpent-idol"]).play("choose suitcase")) == (1, 0)
    game = played(["serpent-idol", "guiding-stone"]).play("choose suitcase-both")
    assert (suitcase(game), game.gained) == ((1, 1), NOTHING)


def test_linguistics_counts_an_artifact_that_was_just_bought():
    game = professor(hand=["linguistics"], has="2 compasses")
    assert "suitcase" in game.play("buy stone-jar", "decline", "play linguistics").options("choose")
