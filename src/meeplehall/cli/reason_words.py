"""The coach's reasons in English, with the engine's own names for things."""

from typing import Any, Final

_WORDS: Final = {
    "close": "the plans are close",
    "only": "there is no other plan",
    "categories": "final points gained: {gains}, lost: {losses}",
    "outcome": "it scores {points} more, and the best opponent {opponent} less",
    "climbs": "the {token} reaches row {row} this round, not {instead}",
    "affords": "it lets you buy {card} this round",
    "more": "this round, {deed} x{count} in place of x{instead}",
    "taken": "otherwise seat {seat} takes {card}{site}{space}",
    "fear": "it takes {count} Fear fewer",
    "unused": "passing leaves cards ({cards}) and archaeologists ({archaeologists}) unused",
    "resources": "resources at the round's end, more: {more}, fewer: {fewer}",
    "completes": "you complete the {building}, for seals x{seals}",
    "opponent-completes": "otherwise seat {seat} completes the {building}, for seals x{seals}",
    "pays-opponent": "it pays seat {seat} seals x{instead}, not x{seals}",
    "price": "{colour} is left at {price}, not {instead}, with your {own} against {theirs}",
    "later-price": "{colour} ends near {price}, not {instead}, with your {own} against {theirs}",
    "sell-now": "it sells {count} {colour} at {price}, which later fetch about {later}",
    "wait": "it keeps {count} {colour}, now at {price}, which later fetch about {later}",
    "keeps-banner": "it does not spend a banner on {gold} gold",
    "workers": "it leaves more workers in hand: own {own}, neutral {neutral}",
    "earns": "over {turns} turns your seals rise by {own}, and opponents' fall by {opponent}",
}


def reason_text(reason: dict[str, Any]) -> str:
    return _WORDS[reason["kind"]].format(**{key: _text(value) for key, value in reason.items()})


def _text(value: object) -> str:
    if isinstance(value, dict):
        if "squares" in value:
            return f"{value['colour']} {value['shape']} at {value['squares'][0]}"
        value = [f"{count} {name}" for name, count in value.items()]
    if isinstance(value, list):
        return " and ".join(value) or "none"
    return "" if value is None else str(value)
