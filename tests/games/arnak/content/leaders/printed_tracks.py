"""Checks that hold a research track to its printed table, by playing each step of it."""

from tests.games.arnak.table import RICH, Resources, amount, arnak


def before(track, token, origin, **given):
    """That token stands on `origin`, and nothing but the bridge can hold it back."""
    tokens = {"glass": origin} if token == "glass" else {"glass": "temple", "notebook": origin}
    return arnak(track=track, **{"has": RICH, "idols": 1} | tokens | given)


def check_toll(game, move, cost):
    """`cost` is resources, then perhaps `; car`, `; discard` or `; idol`."""
    resources, _, extra = cost.partition("; ")
    game.play(move)
    assert Resources(**game.told("pay")[0]["amount"]) == amount(resources)
    assert game.me.idols == (0 if extra == "idol" else 1)
    travel = game.view["pending"]["cost"] if game.pending == "pay-travel" else []
    assert travel == ([extra] if extra in ("boot", "car", "ship", "plane") else [])
    assert (game.pending == "discard") == (extra == "discard")


def points(track, **tokens):
    return arnak(track=track, **tokens).me.sheet["research"]


def gains(game):
    return [event["amount"] for event in game.told("gain")]
