import pytest

import meeplehall
from tests.conformance.deals import Deal, profile_of


@pytest.fixture(scope="module", params=meeplehall.GAME_NAMES)
def profile(request):
    return profile_of(request.param)


@pytest.fixture
def midgame(profile):
    positions = list(Deal(profile, "eager", 0).positions())
    return positions[len(positions) // 2]
