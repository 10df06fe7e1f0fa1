import os
import subprocess
import sys

import pytest

from tests.lab.conftest import odd  # noqa: F401
from tests.server.conftest import run, same_deals_in_every_run, start  # noqa: F401


class CommandLine:
    def __init__(self, folder):
        self.folder = folder
        self.environment = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}

    def start(self, words, *arguments, **more):
        return subprocess.Popen(
            [sys.executable, "-m", "meeplehall", *words.split(), *map(str, arguments)],
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **more,
        )

    def __call__(self, *arguments, fails=False):
        """Return what the command printed: its errors if it is meant to fail."""
        process = self.start(*arguments)
        output, errors = process.communicate()
        assert (process.returncode != 0) == fails and "Traceback" not in errors, errors
        return errors if fails else output


@pytest.fixture
def cli(tmp_path):
    return CommandLine(tmp_path)
