import pytest

from tools import install

PIP = """\
import sys
print("Processing /somewhere/meeplehall")
print("  Collecting hatchling")
print("  Meeplehall's build: Building the client")
print("  vite says a great deal")
print("Collecting numpy")
print("Processing /cache/numpy-2.0-py3-none-any.whl (from rich)")
print("Collecting rich")
if "broken" in sys.argv:
    sys.exit("ERROR: No matching distribution found for rich")
print("Installing collected packages: numpy, rich")
"""


@pytest.fixture
def pip(tmp_path, monkeypatch):
    (tmp_path / "pip.py").write_text(PIP, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    return install.run_pip


def test_an_install_shows_its_steps_and_nothing_else(pip, capsys):
    pip("install")
    assert [line.split(maxsplit=1)[1] for line in capsys.readouterr().out.splitlines()] == [
        "Fetching the build tools",
        "Building the client",
        "Fetching Python packages",
        "Installing",
    ]


def test_a_failure_shows_what_was_said_in_that_step(pip):
    with pytest.raises(SystemExit) as failure:
        pip("install", "broken")
    said = failure.value.code
    assert "No matching distribution" in said and "vite" not in said
    assert said.endswith("at this step: Fetching Python packages.")


def test_the_tools_are_installed_without_building_the_package():
    names = {each.split(">")[0] for each in install.requirements("dev")}
    assert {"fastapi", "pytest", "psycopg[binary]", "gymnasium"} <= names
    assert not any(name.startswith("meeplehall") for name in names)
