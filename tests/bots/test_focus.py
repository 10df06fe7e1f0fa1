"""A search uses one BLAS thread, and leaves the caller's setting as it was."""

import gc

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import meeplehall
from meeplehall.bots.focus import FOCUS
from meeplehall.bots.network import Evaluator


def fewest_threads():
    return min(each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas")


@pytest.fixture(autouse=True)
def _three_threads():
    if not any(each["user_api"] == "blas" for each in threadpool_info()):
        pytest.skip("this NumPy's BLAS has no threads to set")
    with threadpool_limits(3, "blas"):
        yield


@pytest.mark.parametrize("think", [meeplehall.new_bot("easy", 1).choose, meeplehall.hints])
def test_bots_and_hints_think_on_one_thread(monkeypatch, think):
    def report(*_):
        raise RuntimeError(f"{fewest_threads()} threads")

    monkeypatch.setattr(Evaluator, "judge", report)
    with pytest.raises(RuntimeError, match=r"^1 threads"):
        think(meeplehall.new_game("arnak", seed=1))
    assert fewest_threads() == 3
    assert gc.isenabled()


def test_searches_that_overlap_restore_the_setting_when_the_last_ends():
    with FOCUS:
        with FOCUS:
            pass
        assert fewest_threads() == 1
        assert not gc.isenabled()
    assert fewest_threads() == 3
