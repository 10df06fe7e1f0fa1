"""Layouts other than ours, for tests."""

from hypothesis import HealthCheck, settings

# For generated layouts: the same ones in every run, and no verdict that depends on the clock.
REPEATABLE = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)

# Cramped, so that buildings stop fitting; with a one-square building and two of one shape.
HAMLET = """\
[map]
T . . . . . . T
. . . . . . . .
. . . . . . . .
. . . . . . T .
T T . . . . . .
. . . T . . . T
[shapes]
well: #
barn: ##
穀倉: # / #
yard: ### / #.# / ###
wall: #####
[cards]
well: red 3, olive 3, black 3, silver 3
barn: red 2, olive 2
穀倉: black 2, silver 2
yard: red 1, black 1
wall: olive 1, silver 1
"""

# Twenty-six columns, the lot against an edge, and many tiny buildings: the castle gets finished.
STRIP = """\
[map]
....T.....T.....T.....T...
.....T.....T.....T.....T..
.......T.....T.....T......
[shapes]
hut: #
corner: ## / #.
[cards]
hut: red 15, olive 15, black 15, silver 15
corner: red 2, silver 2
"""

# The lot is the whole board, so nobody can ever act.
COURTYARD = """\
[map]
....
....
....
[shapes]
hut: #
[cards]
hut: red 19
"""
