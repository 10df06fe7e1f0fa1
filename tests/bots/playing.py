"""Helpers for the tests of bots and the coach."""

import meeplehall

TABLES = [
    ("arnak", {"players": 1, "side": "snake", "difficulty": 3}),
    ("arnak", {"players": 3}),
    ("arkadia", {"players": 2}),
]
TABLE_IDS = [f"{game}-{options['players']}" for game, options in TABLES]


def play_turn(state, bot):
    """Let the bot finish the turn in place, and return the names of its moves."""
    turn, names = state.turn, []
    while state.turn == turn and state.to_move is not None:
        move = bot.choose(state.resample(state.to_move, seed=len(names)))
        names.append(state.move_name(move))
        state.apply(move)
    return names


def after_turns(game, options, turns, seed=5):
    """A game that `easy` bots have played for that many turns."""
    state = meeplehall.new_game(game, seed=seed, **options)
    for turn in range(turns):
        play_turn(state, meeplehall.new_bot("easy", seed=turn))
    return state


def twin_with_other_secrets(state):
    twin = state.resample(state.to_move, seed=99)
    assert twin.knowledge(state.to_move) == state.knowledge(state.to_move)
    assert twin.to_json() != state.to_json()
    return twin


def final_scores(game, levels, seed, **options):
    state = meeplehall.new_game(game, players=len(levels), seed=seed, **options)
    bots = [meeplehall.new_bot(level, seed=seed + seat) for seat, level in enumerate(levels)]
    while state.to_move is not None:
        play_turn(state, bots[state.to_move])
    return state.scores()
