from dataclasses import replace

from meeplehall.puzzles import making
from meeplehall.puzzles.book import Book, shipped


def test_making_adds_to_a_file_and_goes_on_from_its_seed(run, tmp_path, monkeypatch):
    """The games are stood in for, since what bots play depends on their weights."""
    given, seeds = shipped("arkadia").puzzles[:2], []

    def candidates(_, seed):
        seeds.append(seed)
        yield [given[seed // 2 - 1].start()] if seed % 2 == 0 else []

    monkeypatch.setattr(type(making.endgame_of("arkadia")), "candidates", candidates)
    path = tmp_path / "mine.json.gz"
    assert "1 puzzles from 2 games" in run("puzzles", "arkadia", "--file", path, "--count", 1)
    assert "2 puzzles from 4 games" in run("puzzles", "arkadia", "--file", path, "--count", 2)
    assert seeds == [1, 2, 3, 4]
    made = Book.load("arkadia", path).puzzles
    assert [replace(p, solved_by=None) for p in made] == [replace(p, solved_by=None) for p in given]


def test_grading_again_changes_only_the_grades(run, tmp_path):
    puzzle, path = shipped("arkadia").puzzles[0], tmp_path / "mine.json.gz"
    trivial, impossible = replace(puzzle, goal=0), replace(puzzle, goal=puzzle.goal + 1)
    Book("arkadia", 3, [replace(each, solved_by="normal") for each in (trivial, impossible)]).save(
        path
    )
    printed = run("puzzles", "arkadia", "--file", path, "--regrade")
    assert "1 easy, 0 medium, 0 hard, 1 master" in printed
    regraded = [replace(trivial, solved_by="beginner"), replace(impossible, solved_by=None)]
    assert Book.load("arkadia", path).puzzles == regraded


def test_a_file_of_something_else_is_named_and_left_alone(run, tmp_path):
    text, other = tmp_path / "notes.txt", tmp_path / "arnak.json.gz"
    text.write_text("mine")
    Book("arnak").save(other)
    for path in (text, other):
        before = path.read_bytes()
        message = run.failing("puzzles", "arkadia", "--file", path, "--count", 1)
        assert f"{path} is not a file of arkadia's puzzles" in message
        assert path.read_bytes() == before
    assert "cannot read" in run.failing("puzzles", "arkadia", "--file", tmp_path / "none")
