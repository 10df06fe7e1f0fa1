import pytest

import meeplehall
from tests.conformance.deals import PROFILES, Deal, profile_of


@pytest.fixture(scope="module", params=meeplehall.GAME_NAMES)
def profile(request):
    return profile_of(request.param)


@pytest.fixture(scope="module", params=PROFILES)
def any_profile(request):
    """An expansion's too."""
    return profile_of(request.param)


@pytest.fixture
def midgame(profile):
    positions = list(Deal(profile, "eager", 0).positions())
    return positions[len(positions) // 2]
