"""Find or install the programs that the tests need besides Python's packages."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tools import client

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)
_OWN_POSTGRES = Path(__file__).resolve().parents[1] / "build" / "postgres"


def find_chromium() -> str | None:
    """The Chromium on the PATH; without one, the tests use Playwright's."""
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def find_postgres() -> Path | None:
    """The folder that holds `initdb` and `pg_ctl`."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    roots = (Path(Path.cwd().anchor), _OWN_POSTGRES)
    folders = (found for root in roots for glob in _POSTGRES_FOLDERS for found in root.glob(glob))
    return next((folder for folder in folders if (folder / "initdb").exists()), None)


def _can_install_from_debian() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get") is not None


def _run(*command: str, folder: Path | None = None) -> None:
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if subprocess.run(command, cwd=folder, env=quiet).returncode != 0:
        sys.exit(f"`{' '.join(command)}` failed, so the tests cannot run")


def _install_from_debian(*packages: str) -> None:
    _run("apt-get", "update", "--quiet")
    _run("apt-get", "install", "--yes", "--quiet", "--no-install-recommends", *packages)


def _prepare_chromium() -> None:
    if find_chromium():
        return
    if _can_install_from_debian():
        print("No Chromium is on the PATH: installing Debian's.", flush=True)
        _install_from_debian("chromium", "fonts-noto-cjk")
    else:
        print("No Chromium is on the PATH: using Playwright's, installed if need be.", flush=True)
        _run(sys.executable, "-m", "playwright", "install", "chromium")


def _prepare_postgres() -> None:
    if find_postgres():
        return
    if _can_install_from_debian():
        print("No PostgreSQL was found: installing Debian's.", flush=True)
        _install_from_debian("postgresql")
    elif shutil.which("apt-get"):
        print(f"No PostgreSQL was found: unpacking the system's in {_OWN_POSTGRES}.", flush=True)
        _unpack_postgres()
    elif shutil.which("brew"):
        print("No PostgreSQL was found: installing Homebrew's.", flush=True)
        _run("brew", "install", "postgresql@17")
    if not find_postgres():
        sys.exit("The tests need PostgreSQL: install it, and put its `initdb` on the PATH.")


def _unpack_postgres() -> None:
    """Without root, the packages can still be fetched and run from a folder."""
    _OWN_POSTGRES.mkdir(parents=True, exist_ok=True)
    needs = subprocess.run(["apt-cache", "depends", "postgresql"], capture_output=True, text=True)
    for server in re.findall(r"postgresql-\d+", needs.stdout)[:1]:
        programs = (server, server.replace("-", "-client-"), "libpq5")
        _run("apt-get", "download", *programs, folder=_OWN_POSTGRES)
    for package in _OWN_POSTGRES.glob("*.deb"):
        _run("dpkg", "--extract", str(package), str(_OWN_POSTGRES))


def _prepare_node() -> None:
    if not client.has_node():
        print("No recent Node is on the PATH: installing the one from PyPI.", flush=True)
        _run(sys.executable, "-m", "pip", "install", "--quiet", client.NODE_REQUIREMENT)


def programs_environment() -> dict[str, str]:
    """This process's environment, with PostgreSQL's programs on the PATH."""
    environment = dict(os.environ)
    if postgres := find_postgres():
        environment["PATH"] = f"{environment.get('PATH', '')}{os.pathsep}{postgres}"
    for library in _OWN_POSTGRES.glob("usr/lib/*/libpq.so.5"):
        environment["LD_LIBRARY_PATH"] = str(library.parent)
    return environment


def prepare(*, only_node: bool = False) -> None:
    _prepare_node()
    if not only_node:
        _prepare_chromium()
        _prepare_postgres()
    client.install_packages()
