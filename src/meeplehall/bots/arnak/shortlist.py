"""The learned choice of the actions that a search tries, and what it is learned from."""

from meeplehall.bots.arnak.candidates import actions, costless_gain
from meeplehall.bots.arnak.gains import gains_of
from meeplehall.bots.arnak.lines import LOWEST, Explorer, Judge, Line
from meeplehall.bots.arnak.topics import topic_of
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules.actions import MainAction


def has_a_choice(position: Position, legal: list[int]) -> bool:
    """Whether it is a position that the policy is asked about."""
    is_open = isinstance(position.stack[-1], MainAction)
    return is_open and len(legal) > 3 and costless_gain(position, legal) == NONE


def shortlist(lines: list[Line], judge: Judge, margin: float) -> None:
    """Leave each line the actions whose log-odds are within `margin` of the best, and the pass.

    A margin of 0, or weights with no policy, leave them all.
    """
    if not margin or not judge.network.policy:
        return
    asking = [line for line in lines if has_a_choice(line.position, line.legal)]
    if not asking:
        return
    gains = gains_of(asking[0].position.rules)
    moves: list[int] = []
    topics: list[int] = []
    owners: list[int] = []
    for index, line in enumerate(asking):
        position = line.position
        for move in actions(position, line.legal):
            decoded = position.decode(move)
            topic = topic_of(position, decoded, gains)
            if topic == NONE or decoded.verb is verbs.PASS:
                line.shortlist.append(move)
            if topic != NONE:
                moves.append(move)
                topics.append(topic)
                owners.append(index)
    odds = judge.odds(asking, owners, topics)
    best = [LOWEST] * len(asking)
    for at, owner in enumerate(owners):
        best[owner] = max(best[owner], odds[at])
    pass_move = asking[0].position.move(verbs.PASS)
    for at, owner in enumerate(owners):
        if odds[at] >= best[owner] - margin and moves[at] != pass_move:
            asking[owner].shortlist.append(moves[at])


def action_values(root: Line, judge: Judge) -> dict[int, float]:
    """By topic, the value of each action when it is finished in its best way."""
    position, explorer = root.position, Explorer(stops_at_reveals=False)
    explorer.extend(root)
    judge.value(explorer.settled)
    values: dict[int, float] = {}
    for line in explorer.settled:
        topic = topic_of(position, position.decode(line.moves()[0]), gains_of(position.rules))
        if topic != NONE:
            values[topic] = max(line.value, values.get(topic, LOWEST))
    return values
