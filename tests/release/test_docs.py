"""The examples in the README and the docs work as they are printed."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from meeplehall.cli.app import app

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
# An example need not give a seed. NumPy and `new_game` both take theirs from `secrets`.
SEEDED = "import random, secrets; random.seed(0); secrets.randbits = random.Random(0).getrandbits"


def blocks(page, *languages):
    fenced = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [text for language, text in fenced if language in languages]


def commands(page):
    lines = "".join(blocks(page, "", "sh", "bash", "console")).replace("\\\n", " ").splitlines()
    found = (
        re.match(r"(?:\$ )?(?:[A-Z_]+=\S+ )*(?:[\w./]*/)?meeplehall( [^|>&]*|$)", line)
        for line in lines
    )
    return [shlex.split(match[1], comments=True) for match in found if match]


def pages_with(examples):
    chosen = [page for page in PAGES if examples(page)]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


@pages_with(lambda page: blocks(page, "python"))
def test_programs_run(page, tmp_path):
    program = "\n".join([SEEDED, *blocks(page, "python")])
    for module in "pyspiel", "pettingzoo":
        if module in program:
            pytest.importorskip(module)
    shutil.copy(ROOT / "src/meeplehall/games/arkadia/layout.txt", tmp_path / "my-box.txt")
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)


@pages_with(lambda page: blocks(page, "pycon"))
def test_sessions_print_what_they_show(page):
    session = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, "", "", 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert result.attempted and not result.failed


@pages_with(commands)
def test_commands_and_flags_exist(page):
    root = get_command(app)
    for words in commands(page):
        named = words and not words[0].startswith("-")
        command = root.commands[words[0]] if named else root
        flags = {flag for param in command.params for flag in param.opts + param.secondary_opts}
        used = {word.split("=")[0] for word in words if word.startswith("--")}
        assert used <= flags | {"--help"}, words


def links(page):
    """Each link within the repository, as its file and its anchor."""
    found = re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text(encoding="utf-8"))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.+)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pages_with(links)
def test_links_lead_somewhere(page):
    assert [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ] == []


def test_the_readme_lists_every_page():
    listed = {file.name for file, _ in links(ROOT / "README.md")}
    assert {page.name for page in PAGES} - listed == {"README.md"}
