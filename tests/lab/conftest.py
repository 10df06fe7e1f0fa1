from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def odd():
    return lambda name: f"{Path(__file__).with_name('odd_bots.py')}:{name}"
