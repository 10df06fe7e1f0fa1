import pytest

TABLES = [
    ("arnak", {"players": 3}),
    ("arnak", {"players": 1, "side": "snake", "difficulty": 2}),
    ("arnak", {"leaders": "explorer mystic", "track": "lizard", "expansion": True}),
    ("arkadia", {"players": 2, "last_round": False}),
]
every_table = pytest.mark.parametrize(("game", "options"), TABLES)
