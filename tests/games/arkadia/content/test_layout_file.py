"""Reading a layout as people save it, and naming what is wrong with a bad one."""

import codecs
import json
import pickle
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meeplehall
from meeplehall.games.arkadia.content.layout_faults import CAUSES, MAX_BYTES, BadLayout
from tests.conformance.deals import play_out
from tests.damage import tries
from tests.games.arkadia.layouts import HAMLET, REPEATABLE
from tests.games.arkadia.table import arkadia

OURS = meeplehall.catalogue("arkadia")["layout_text"]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def start(layout, players=2):
    return meeplehall.new_game("arkadia", players=players, seed=1, layout=layout)


SAVED = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16, big-endian with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-16 with no mark, full-width": lambda text: text.translate(FULL_WIDTH).encode("utf-16-le"),
    "UTF-16 with no mark, from a wide blank": lambda text: f"\u3000{text}".encode("utf-16-le"),
    "UTF-32, big-endian": lambda text: codecs.BOM_UTF32_BE + text.encode("utf-32-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
}
TYPED = {
    "a mark left in the text": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "tabs": lambda text: text.replace(" ", "\t"),
    "blanks and empty lines": lambda text: text.replace("\n", " \xa0\n\n  "),
    "lower case": str.lower,
    "upper case": str.upper,
    "full-width": lambda text: text.translate(FULL_WIDTH),
    "Chinese punctuation": lambda text: text.translate(str.maketrans(".,:/[]", "。，：、【】")),
    "a list with 、": lambda text: text.replace(", ", "、"),
    "a map with no blanks": lambda text: text.replace(" .", ".").replace(" T", "T"),
    "counts before colours": lambda text: re.sub(r"([a-z]+) (\d)\b", r"\2 \1", text),
    "row numbers with zeros": lambda text: re.sub(r"(?m)^ (\d) ", r"0\1 ", text),
    "some row numbers left out": lambda text: re.sub(r"(?m)^ [2-7] ", "", text),
    "a comment after the letters": lambda text: text.replace(" o p\n", " o p  # east\n"),
    "a block of comments among the shapes": lambda text: text.replace("##\n", "##\n#\n# Next\n#\n"),
    "a name with a blank": lambda text: text.replace("trade-centre", "Trade Centre"),
    "sections in another order": lambda text: (
        "[cards]".join(["", *text.split("[cards]")[:0:-1]]) + text.split("[cards]")[0]
    ),
}


@pytest.mark.parametrize("text", [OURS, HAMLET], ids=["ours", "hamlet"])
@pytest.mark.parametrize("way", [*SAVED, *TYPED])
def test_the_same_file_saved_or_typed_another_way_reads_the_same(text, way):
    other = (SAVED | TYPED)[way](text)
    assert start(other).to_json() == start(text).to_json()


def test_a_file_that_states_no_format_is_of_format_1():
    assert start("format: 1\n" + HAMLET).to_json() == start(HAMLET).to_json()


def test_our_file_gives_the_ordinary_game():
    assert start(OURS).to_json() == start(None).to_json()
    assert not start(OURS).view(None)["layout"]["custom"]


def test_a_layout_is_stored_with_its_game():
    state = meeplehall.from_json(start(HAMLET).to_json())
    layout = state.view(None)["layout"]
    assert (layout["width"], layout["height"], layout["custom"]) == (8, 6, True)
    assert layout["buildings"]["穀倉"]["shape"] == ["#", "#"]
    assert state.move_space_id == start(HAMLET).move_space_id != start(None).move_space_id


@pytest.mark.parametrize("name", ["mühle", "колодец", "कुआँ", "บ่อน้ํา", "deck", "7", "format"])
def test_a_building_may_be_named_in_any_script(name):
    state = start(HAMLET.replace("well", name))
    assert state.move_name(state.parse_move(f"draw {name} red")) == f"draw {name} red"


def test_buildings_of_one_shape_are_laid_by_the_same_moves():
    offered = []
    for card in ("barn red", "穀倉 black"):
        game = arkadia(me={"hand": [card]}, options={"layout": HAMLET, "lot": "c2"})
        game.play(f"card {card}")
        offered.append(game.offered())
    assert offered[0] == offered[1]


def test_the_option_is_text_and_never_a_path(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(HAMLET, encoding="utf-8")
    with pytest.raises(BadLayout, match="line 1: expected a heading"):
        start(str(path))
    with pytest.raises(meeplehall.BadOption, match="must be text"):
        start(path)


def test_the_example_in_the_manual_is_a_layout():
    page = (Path(__file__).parents[4] / "docs" / "layout-file.md").read_text(encoding="utf-8")
    example = page.split("```text\n")[1].split("```")[0]
    assert start(example, players=4).view(None)["layout"]["custom"]


LABELLED = """\
[map]
  a b c d e
1 T . . . .
2 . . . . .
3 . . . . .
4 . . . . T
[shapes]
hut: #
[cards]
hut: red 20
"""


def changed(line, text, layout=HAMLET):
    lines = layout.splitlines()
    lines[line - 1] = text
    return "\n".join(lines)


FAULTS = [
    ("encoding", 4, changed(4, ". . \ufffd")),
    ("encoding", 4, changed(4, "# \0")),
    ("encoding", 4, changed(4, "# \udc80")),
    ("too-large", 20, HAMLET + "#" * MAX_BYTES),
    ("newer-format", 1, "format: 2\n" + HAMLET),
    ("newer-format", 3, "[rivers]\n~ ~\nFormat 10  # with rivers"),
    ("no-section", 1, changed(1, "My layout")),
    ("unknown-section", 8, changed(8, "[tiles]")),
    ("repeated-section", 8, changed(8, "[map]")),
    ("missing-section", 13, HAMLET.split("[cards]")[0]),
    ("missing-section", 1, ""),
    ("map-character", 3, changed(3, ". . x . . . . .")),
    ("map-character", 3, changed(3, "# . . . . . . .")),
    ("ragged-map", 5, changed(5, ". . .")),
    ("ragged-map", 2, changed(2, ". . .")),
    ("ragged-map", 3, changed(3, "1 T . . .", LABELLED)),
    ("ragged-map", 3, LABELLED.replace(" .\n", "\n")),
    ("row-number", 4, LABELLED.replace("2 . . . . .\n", "")),
    ("row-number", 5, changed(5, "2 . . . . .", LABELLED)),
    ("row-number", 3, changed(3, "0 T . . . .", LABELLED)),
    ("row-number", 3, changed(3, "9" * 9000 + " T . . . .", LABELLED)),
    ("dot-after-number", 3, re.sub(r"(?m)^(\d)", r"\1.", LABELLED)),
    ("dot-after-number", 3, re.sub(r"(?m)^(\d)", r"\1.", changed(2, "", LABELLED))),
    ("column-letter", 2, changed(2, "a b c d f", LABELLED)),
    ("column-letter", 2, changed(2, "b c d e f", LABELLED)),
    ("column-count", 2, changed(2, "a b c d e f", LABELLED)),
    ("column-count", 2, changed(2, "a b c d", LABELLED)),
    ("map-character", 2, changed(2, "T o o o o o o T")),
    ("too-many-columns", 2, changed(2, "." * 27)),
    ("too-many-rows", 28, changed(2, "........\n" * 27)),
    ("no-room-for-lot", 1, changed(4, "T T T T T T T T")),
    ("bad-name", 9, changed(9, "<b>: #")),
    ("bad-name", 9, changed(9, "#.")),
    ("bad-name", 9, changed(9, "St. Anne: #")),
    ("long-name", 9, changed(9, "The Old Well by the Eastern Gate: #")),
    ("shape-on-two-lines", 10, changed(10, "#.")),
    ("shape-on-two-lines", 10, changed(9, "well: #.#\n      ###")),
    ("shape-on-two-lines", 10, changed(9, "well:\n##\n#.")),
    ("shape-on-two-lines", 10, changed(9, "well: ##\n      #")),
    ("shape-on-two-lines", 10, changed(9, "well: #\n      #\n      ##")),
    ("bad-shape", 9, changed(9, "well: xx")),
    ("bad-shape", 9, changed(9, "well: ..")),
    ("ragged-shape", 9, changed(9, "well: ## / #")),
    ("disconnected-shape", 9, changed(9, "well: #. / .#")),
    ("shape-too-large", 9, changed(9, "well: ### / ### / ###")),
    ("shape-off-map", 6, "[map]\n....\n....\n....\n[shapes]\nwall: #####\n[cards]\nwall: red 20"),
    ("repeated-shape", 10, changed(10, "Well: ##")),
    ("too-many-shapes", 33, changed(9, "\n".join(f"s{n}: #" for n in range(25)))),
    ("bad-cards", 15, changed(15, "well 3")),
    ("bad-cards", 15, changed(15, "well: red olive")),
    ("bad-cards", 15, changed(15, "well: red -3")),
    ("unknown-shape", 15, changed(15, "pond: red 3")),
    ("unknown-colour", 15, changed(15, "well: blue 3")),
    ("repeated-cards", 16, changed(16, "well: red 1")),
    ("too-many-cards", 15, changed(15, "well: red " + "9" * 9000)),
    ("shape-without-cards", 12, changed(18, "")),
    ("too-few-cards", 9, changed(10, "hut: red 10", LABELLED)),
]


@pytest.mark.parametrize(("code", "line", "text"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_a_fault_is_reported_with_its_line_and_cause(code, line, text):
    with pytest.raises(BadLayout, match=f"^layout, line {line}: ") as caught:
        start(text)
    reason = pickle.loads(pickle.dumps(caught.value)).reason
    assert (reason["code"], reason["line"]) == (code, line)


def test_a_slip_at_the_end_of_a_long_line_of_cards_is_quoted():
    with pytest.raises(BadLayout, match=r"not 'silver 3 each'$"):
        start(changed(15, "well: red 3, olive 3, black 3, silver 3 each"))


def test_every_cause_has_a_case():
    assert {code for code, _, _ in FAULTS} == set(CAUSES)


@pytest.mark.parametrize("locale", ["en", "zh-Hans", "zh-Hant"])
def test_the_browser_words_every_cause_with_the_engines_values(locale):
    path = Path(__file__).parents[4] / f"web/src/games/arkadia/messages/box.{locale}.json"
    messages = json.loads(path.read_text(encoding="utf-8"))
    for code, cause in CAUSES.items():
        ours, theirs = (set(re.findall(r"{(\w+)", x)) for x in (cause, messages[f"layout.{code}"]))
        assert theirs == ours | {"line"}, code


def test_the_cards_must_do_for_the_number_of_players():
    text = "\n\n" + changed(15, "well: red 3")
    assert start(text, players=3).view(None)["deck"] == 0
    with pytest.raises(BadLayout, match=r"line 16: .* 4 players need 19, there are 15"):
        start(text, players=4)


@pytest.mark.parametrize("encoding", ["big5", "gbk"])
def test_a_file_in_another_encoding_is_refused_at_its_first_unreadable_line(encoding):
    with pytest.raises(BadLayout, match=r"line 11: .* save the file as UTF-8"):
        start(HAMLET.encode(encoding))


def test_a_file_past_the_size_limit_is_refused_unread():
    with pytest.raises(BadLayout, match="larger than 32,768 bytes"):
        start(b"\xff" * (MAX_BYTES + 1))


SCRAPS = st.binary(max_size=6) | (st.text("#./:T[]\n -09²٣", max_size=8) | st.text(max_size=4)).map(
    str.encode
)


@settings(REPEATABLE, max_examples=tries(400))
@given(st.lists(st.tuples(st.integers(0, 330), st.integers(0, 20), SCRAPS), min_size=1, max_size=3))
def test_a_fuzzed_file_is_read_or_refused_by_name(edits):
    data = HAMLET.encode()
    for at, length, scrap in edits:
        data = data[:at] + scrap + data[at + length :]
    try:
        state = start(data)
    except BadLayout as error:
        assert error.reason["code"] in CAUSES
        assert error.reason["line"] >= 1
    else:
        assert meeplehall.from_json(state.to_json()).to_json() == state.to_json()
        assert all(state.parse_move(state.move_name(move)) == move for move in state.legal_moves())
        assert play_out(state, Random(0)).winners()
