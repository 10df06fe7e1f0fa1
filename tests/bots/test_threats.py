"""What Arkadia's network is told of the next action's prizes."""

from meeplehall.bots.arkadia.paydays import paydays
from meeplehall.bots.arkadia.survey import Town
from meeplehall.bots.arkadia.threats import Threats
from meeplehall.bots.positions import Positions
from tests.games.arkadia.table import HOUSE, arkadia

HOUSES = [HOUSE, {"card": "house olive", "squares": "j4 k4"}]
# This leaves i4, which both houses lack, and l4, which the olive one lacks too.
RING = dict.fromkeys(["f4", "g3", "h3", "j3", "k3", "k5"], "neutral")


def threat(**me):
    """How many bits tell of the gain by workers, and of the castle pieces that come with it."""
    position = arkadia(buildings=HOUSES, workers=RING, me=me).state.position
    out = Positions()
    Threats(position, 0, 1).write(paydays(position.board, Town(position.board).prospects), out)
    out.end(0, 0)
    (word,) = out.words
    return (word & 0xFFF).bit_count(), (word >> 12 & 7).bit_count()


def test_buildings_whose_gaps_lie_along_one_of_them_pay_together():
    board = arkadia(buildings=HOUSES, workers=RING).state.position.board
    found = paydays(board, Town(board).prospects)
    gaps = [(len(each.prospects), board.geometry.named(each.gaps)) for each in found]
    assert gaps == [(1, ["i4"]), (1, ["i4", "l4"]), (2, ["i4", "l4"])]


def test_a_threat_needs_the_workers_to_carry_it_out():
    assert threat(workers=0) == (0, 0)
    assert threat(workers=1)[1] == 1
    assert threat(workers=2)[1] == 2


def test_a_castle_piece_is_worth_more_to_whoever_holds_many_seals_of_one_colour():
    assert threat(workers=1, seals={"black": 12})[0] >= threat(workers=1)[0] + 3
