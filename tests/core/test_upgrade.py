import pytest

from meeplehall import BadSavedState
from meeplehall.core.fields import Field
from meeplehall.core.upgrade import upgraded

CHAIN = [
    lambda saved: saved.with_fields({"coins": saved["gold"].integer(0, 9)}),
    lambda saved: saved.with_fields({"purse": [saved["coins"].value]}),
]


def read(**saved):
    return upgraded(Field(saved, "state", BadSavedState), CHAIN)["purse"].value


def test_a_state_takes_each_step_from_its_own_format_on():
    assert read(format=1, gold=3) == read(format=2, coins=3) == read(format=3, purse=[3]) == [3]


def test_a_fault_found_on_the_way_is_named():
    with pytest.raises(BadSavedState, match=r"state\.gold: must be a whole number"):
        read(format=1, gold="three")


def test_a_format_past_the_chains_end_is_refused():
    with pytest.raises(BadSavedState, match="format 4 is newer"):
        read(format=4, purse=[3])
