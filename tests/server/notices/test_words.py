import json
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from meeplehall.games import GAME_NAMES
from meeplehall.server.notices import wording

WORDS = Path(wording.__file__).with_name("words")
GAMES = Path(__file__).parents[3] / "web" / "src" / "games"


def read(file):
    return json.loads(file.read_bytes())


def gaps(words):
    if isinstance(words, dict):
        return {name: gaps(each) for name, each in words.items()}
    return {name for _, name, _, _ in Formatter().parse(words) if name}


@pytest.mark.parametrize("language", get_args(wording.Language))
def test_each_language_has_what_english_has_and_names_games_as_the_client_does(language):
    words = read(WORDS / f"{language}.json")
    assert gaps(words) == gaps(read(WORDS / "en.json"))
    for game in GAME_NAMES:
        box = read(GAMES / game / "messages" / f"box.{language}.json")
        assert box["title"].startswith(words["games"][game])
