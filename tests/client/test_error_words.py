"""The client has words for each code with which the server refuses."""

import ast
import json
from pathlib import Path

from meeplehall.server.problems import STATUS

ROOT = Path(__file__).parents[2]


def codes_raised():
    for path in (ROOT / "src" / "meeplehall").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="Refusal"), args=[ast.Constant(value=code), *_]):
                    yield code


def test_every_error_code_has_words():
    """The client's own tests hold the other languages to the English."""
    topics = (ROOT / "web" / "src" / "shell" / "messages").glob("*.en.json")
    worded = [code for file in topics for code in json.loads(file.read_bytes()).get("error", {})]
    codes = {*codes_raised(), *STATUS}
    assert "nothing-to-review" in codes
    assert codes - set(worded) == set()
