"""Try the last commit as users install it: `python -m tools.try_installs [PYTHON]`.

It is installed from a wheel, and then from a git URL, with the newest dependencies that it allows.
Each install must play every game and serve the client, outside the checkout. The engine must be
compiled, unless MEEPLEHALL_COMPILE is `never`.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any, Final
from urllib.request import ProxyHandler, Request, build_opener

from tools.install import ROOT, run_pip

_LOOPBACK: Final = build_opener(ProxyHandler({}))


def _output(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        sys.exit(f"{done.stdout}{done.stderr}`{' '.join(map(str, command))}` failed")
    return done.stdout.strip()


def _expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {fault}")


@contextmanager
def _serving(command: Path) -> Iterator[str]:
    serve = [str(command), "serve", "--port", "0", "--log-level", "warning"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = server.stdout.readline() if server.stdout else ""
            urls = re.findall(r"http://127\.0\.0\.1:\d+", said)
            _expect(urls, "the server did not start")
            yield urls[0]
        finally:
            server.terminate()


def _fetch(url: str, body: object = None, key: str = "") -> bytes:
    headers = {"Content-Type": "application/json"}
    if key:
        headers["Authorization"] = f"Bearer {key}"
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    with _LOOPBACK.open(request, timeout=120) as reply:
        content: bytes = reply.read()
    return content


def _try_client(site: str) -> None:
    files = re.findall(r'"(/assets/[^"]+\.(?:js|css))"', _fetch(f"{site}/").decode())
    _expect(files, "the first page names no script")
    for file in files:
        _expect(not _fetch(site + file).startswith(b"<"), f"{file} is missing")
    print(f"ok: the first page and its {len(files)} files")


def _try_game(command: Path, site: str, game: str) -> None:
    """The server's own bot plays one that joins it, which takes the store, a worker and weights."""

    def post(path: str, body: object, key: str = "") -> Any:
        return json.loads(_fetch(f"{site}/api/v1{path}", body, key))

    seats = [{"kind": "invited"}, {"kind": "bot", "bot": "easy"}]
    table = post("/tables", {"game": game, "seats": seats}, post("/keys", {})["key"])
    said = _output(command, "join", f"{site}/table/{table['id']}", "random")
    _expect("The game is over." in said, f"the game of {game} did not end:\n{said}")
    _output(command, "puzzles", game)
    print(f"ok: {game}, {'; '.join(said.splitlines()[-2:])}")


def _try_install(programs: Path, engine: str) -> None:
    command = programs / "meeplehall"
    version = _output(command, "--version")
    _expect(f"({engine} engine)" in version, f"the engine is not {engine}: {version}")
    print(f"ok: {version}")
    games = _output(programs / "python", "-c", "import meeplehall as m; print(*m.GAME_NAMES)")
    with _serving(command) as site:
        _try_client(site)
        for game in games.split():
            _try_game(command, site, game)


def _try_both(base_python: str, folder: Path) -> None:
    engine = "uncompiled" if os.environ.get("MEEPLEHALL_COMPILE") == "never" else "compiled"
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = str(programs / "python")
    _output(base_python, "-m", "venv", folder / "venv")

    print(f"A wheel, on {_output(python, '--version')}", flush=True)
    _output("git", "clone", ROOT, folder / "clone")
    run_pip("wheel", "--no-deps", "--wheel-dir", str(folder), str(folder / "clone"), python=python)
    run_pip("install", *map(str, folder.glob("*.whl")), python=python)
    _try_install(programs, engine)

    print("A git URL", flush=True)
    run_pip("uninstall", "--yes", "meeplehall", python=python)
    run_pip("install", f"git+{ROOT.as_uri()}", python=python)
    _try_install(programs, engine)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", nargs="?", default=sys.executable, help="by default, this one")
    python = _output(parser.parse_args().python, "-c", "import sys; print(sys.executable)")
    for name in list(os.environ):
        if name == "PYTHONPATH" or re.match("MEEPLEHALL_(?!COMPILE$)", name):
            del os.environ[name]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["MEEPLEHALL_DATA_DIR"] = str(Path(folder, "data"))
        os.environ["no_proxy"] = f"127.0.0.1,{os.environ.get('no_proxy', '')}"
        _try_both(python, Path(folder))


if __name__ == "__main__":
    main()
