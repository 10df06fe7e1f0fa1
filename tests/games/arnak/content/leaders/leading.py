"""Set-up games in which seat 0 has a named leader."""

from tests.games.arnak.table import arnak, dealt

LEADERS = ["captain", "falconer", "baroness", "professor", "explorer", "mystic"]


def _seats(leader, players):
    return [leader, *[other for other in LEADERS if other != leader]][:players]


def led_by(leader, players=2, **given):
    return arnak(players, leaders=_seats(leader, players), **given)


def dealt_to(leader, **options):
    return dealt(leaders=_seats(leader, 2), **options)
