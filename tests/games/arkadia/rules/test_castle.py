"""The castle, prices, banners and sales."""

from tests.games.arkadia.table import FLOOR, arkadia, colours, owing_pieces

HEAP = {"castle_supply": "heap"}


def test_all_prices_start_at_2_and_the_pools_hold_3_3_and_1_of_each_colour():
    game = arkadia()
    assert game.prices == (2, 2, 2, 2)
    assert game.view["castle"]["pools"] == [colours(n, n, n, n) for n in (3, 3, 1)]
    assert game.view["castle"]["heap"] is None


def test_a_payout_obliges_the_mover_to_add_any_piece_on_any_square():
    game = owing_pieces(1)
    assert len(game.offered("castle")) == len(game.offered()) == 40
    assert game.refusal("end-turn") == game.refusal("banner") == {"code": "castle-first"}
    game.play("castle red 3")
    assert game.refusal("castle red 4") == {"code": "no-piece-due"}


def test_a_price_is_the_number_of_squares_that_show_the_colour_from_above():
    game = owing_pieces(2)
    game.play("castle red 3")
    assert game.prices == (3, 2, 1, 2)
    game.play("castle red 5")
    assert game.prices == (4, 2, 1, 2)


def test_a_floor_is_filled_before_the_next_is_begun():
    game = owing_pieces(1, castle=["red 1"])
    assert game.refusal("castle olive 1") == {"code": "square-built", "number": 1, "floor": 1}


def test_a_piece_comes_from_the_pool_of_the_floor_being_built():
    game = owing_pieces(1, castle=["red 1", "red 2", "red 3"])
    assert game.refusal("castle red 4") == {"code": "not-in-pool", "colour": "red", "floor": 1}


def test_the_next_floor_begins_in_mid_turn_and_the_two_spare_pieces_join_pool_3():
    game = owing_pieces(2, castle=FLOOR[:9])
    assert game.offered() == ["castle olive 10", "castle black 10", "castle silver 10"]
    game.play("castle olive 10")
    assert game.view["castle"]["pools"] == [colours(), colours(3, 3, 3, 3), colours(1, 1, 2, 2)]
    game.play("castle black 1")
    assert game.view["castle"]["squares"][0]["pieces"] == ["red", "black"]
    assert game.prices == (2, 3, 3, 2)


def test_floor_3_is_built_from_pool_3():
    game = owing_pieces(2, castle=FLOOR + FLOOR[:9])
    game.play("castle olive 10", "castle red 2")
    assert game.view["castle"]["pools"] == [colours(), colours(), colours(0, 1, 3, 3)]
    assert game.prices == (4, 2, 2, 2)


def test_with_pool_3_empty_no_piece_is_added():
    top = [*FLOOR[:4], "black 5", "black 6", "silver 7"]
    game = owing_pieces(2, castle=FLOOR + FLOOR + top)
    game.play("castle silver 8")
    assert game.offered() == ["end-turn", "banner"]
    assert (len(game.told("no-piece")), game.seals()) == (1, {"red": 2, "olive": 2})


def test_with_a_heap_the_pools_hold_2_of_each_colour_and_the_heap_the_other_8():
    castle = arkadia(options=HEAP).view["castle"]
    assert castle["pools"] == [colours(n, n, n, n) for n in (2, 2, 1)]
    assert castle["heap"] == colours(2, 2, 2, 2)


def test_the_heap_is_closed_until_a_floors_ninth_piece():
    game = owing_pieces(2, castle=FLOOR[:7], options=HEAP)
    assert game.offered() == ["castle silver 8", "castle silver 9", "castle silver 10"]
    game.play("castle silver 8")
    assert (len(game.offered()), game.view["castle"]["source"]) == (8, "heap")


def test_whoever_fills_a_floor_moves_two_pieces_from_the_heap_to_pool_3_before_going_on():
    game = owing_pieces(2, castle=FLOOR[:9], options=HEAP)
    game.play("castle red 10")
    assert game.offered() == ["reserve olive", "reserve black", "reserve silver"]
    assert game.refusal("reserve red") == {"code": "not-in-heap", "colour": "red"}
    assert game.refusal("castle red 1") == {"code": "reserve-first"}
    game.play("reserve black", "reserve black", "castle red 2")
    assert game.view["castle"]["pools"][2] == colours(1, 1, 3, 1)
    assert game.view["castle"]["heap"] == colours(olive=2, silver=2)


def test_the_second_floor_empties_the_heap():
    castle = [*FLOOR, "reserve red", "reserve olive", *FLOOR[:8], "black 9"]
    game = owing_pieces(1, castle=castle, options=HEAP)
    assert game.refusal("castle red 10") == {"code": "not-in-heap", "colour": "red"}
    game.play("castle black 10", "reserve silver", "reserve silver")
    assert game.view["castle"]["heap"] == colours()
    assert game.refusal("reserve red") == {"code": "no-reserve-due"}


def after_action(**keywords):
    game = arkadia(**keywords)
    game.play("worker f5", "done")
    return game


def test_a_banner_is_used_up_and_gives_two_workers():
    game = after_action()
    game.play("banner")
    assert (game.seat()["banners"], game.seat()["workers"]) == (3, 4)
    assert game.offered() == ["end-turn"]
    assert game.refusal("banner") == {"code": "banner-used"}


def test_without_a_banner_nothing_is_sold_and_the_turn_must_still_be_ended():
    game = after_action(me={"banners": 0, "seals": {"red": 1}})
    assert game.offered() == ["end-turn"]
    assert game.refusal("banner") == {"code": "no-banners"}
    assert game.refusal("sell red 1") == {"code": "banner-first"}


def test_4_black_at_5_and_3_olive_at_1_bring_23_gold():
    seals = {"seals": {"black": 4, "olive": 3}}
    game = after_action(me=seals, castle=["black 2", "black 5", "black 10"])
    game.play("banner", "sell black 4", "sell olive 3")
    assert (game.seat()["gold"], game.seals()) == (23, {})


def test_any_number_of_seals_may_be_sold_once_per_colour():
    game = after_action(me={"seals": {"red": 3, "silver": 1}})
    game.play("banner")
    assert game.offered("sell") == ["sell red 1", "sell red 2", "sell red 3", "sell silver 1"]
    assert game.refusal("sell red 4") == {"code": "too-few-seals", "colour": "red", "held": 3}
    game.play("sell red 2")
    assert game.refusal("sell red 1") == {"code": "already-sold", "colour": "red"}
    assert (game.seat()["gold"], game.seals()) == (4, {"red": 1, "silver": 1})


def test_a_colour_can_be_sold_again_under_the_next_banner():
    game = after_action(me={"seals": {"red": 2}})
    game.play("banner", "sell red 1", "end-turn", "worker f6", "done", "end-turn")
    game.play("worker f7", "done", "banner", "sell red 1")
    assert game.seat()["gold"] == 4


def test_a_colour_that_shows_nowhere_sells_for_nothing():
    game = after_action(me={"seals": {"red": 2}}, castle=["olive 1", "olive 6"])
    game.play("banner", "sell red 2")
    assert (game.seat()["gold"], game.seals()) == (0, {})


def test_seals_of_this_turn_sell_at_the_prices_that_its_piece_made():
    game = owing_pieces(1)
    game.play("castle red 5", "banner", "sell red 2")
    assert game.seat()["gold"] == 6
