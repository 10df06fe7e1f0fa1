from tests.release.surface import promised, surface


def test_nothing_public_is_removed_or_changed():
    lines = promised()
    kinds = {"python", "bot", "command", "http", "arnak", "arkadia"}
    assert {line.split()[0] for line in lines} >= kinds
    assert sorted(lines - surface()) == []
