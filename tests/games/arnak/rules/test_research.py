"""Every space and row of both research tracks, the bonus tiles, and the temple."""

import pytest

from tests.games.arnak.table import NOTHING, RICH, amount, arnak, dealt, gold, silver

# The cost to enter, where the space leads, and the fewest players at which it has a bonus tile.
TRACKS = {
    "bird": {
        "start": ("", "1a 1b", None),
        "1a": ("1 compass, 1 arrowhead", "2a 2b", None),
        "1b": ("1 jewel", "2b", None),
        "2a": ("1 jewel", "3a", 2),
        "2b": ("1 tablet, 1 arrowhead", "3a", 2),
        "3a": ("2 tablets, 1 arrowhead", "4a 4b 4c", 4),
        "4a": ("1 coin, 1 tablet, 1 arrowhead", "5a", 2),
        "4b": ("1 tablet, 1 jewel", "5a", 2),
        "4c": ("2 arrowheads", "5a", 2),
        "5a": ("1 coin, 1 jewel", "6a 6b", 4),
        "6a": ("1 compass, 1 jewel", "7a", 2),
        "6b": ("2 tablets, 1 arrowhead", "7a 7b", 2),
        "7a": ("1 coin, 1 tablet, 1 arrowhead", "temple", 3),
        "7b": ("1 tablet, 1 jewel", "temple", 3),
        "temple": ("1 coin, 1 compass, 1 jewel", "", None),
    },
    "snake": {
        "start": ("", "1a 1b", None),
        "1a": ("1 compass, 2 tablets", "2a 2b", None),
        "1b": ("1 jewel", "2b 2c", None),
        "2a": ("1 coin, 1 compass, 1 arrowhead", "3a", 2),
        "2b": ("1 tablet, 1 jewel", "3a 3b", 3),
        "2c": ("2 arrowheads", "3b", 2),
        "3a": ("2 tablets, 1 arrowhead", "4a", 2),
        "3b": ("1 coin, 1 jewel", "4a", 2),
        "4a": ("", "5a 5b", None),
        "5a": ("2 arrowheads", "6a 6b", 4),
        "5b": ("1 tablet, 1 jewel", "6b", 4),
        "6a": ("1 tablet, 1 jewel", "7a", 2),
        "6b": ("1 compass, 3 tablets", "7a", 2),
        "7a": ("1 coin, 1 tablet, 1 arrowhead", "temple", 2),
        "temple": ("1 compass, 1 arrowhead, 1 jewel", "", None),
    },
}
# From row 1 up: the glass's reward and points, then the notebook's.
ROWS = {
    "bird": [
        ("1 coin", 1, "recruit", 0),
        ("1 compass", 2, "recruit", 1),
        ("1 compass", 4, "promote", 2),
        ("1 compass", 6, "promote", 4),
        ("1 compass", 9, "3 compasses", 6),
        ("draw", 12, "free artifact", 8),
        ("1 compass", 16, "overcome free", 10),
    ],
    "snake": [
        ("1 coin", 1, "recruit", 0),
        ("2 coins", 2, "exile", 3),
        ("draw", 3, "promote", 4),
        ("rescue", 4, "free artifact", 5),
        ("promote", 5, "refresh", 8),
        ("fear", 10, "draw", 12),
        ("fear", 15, "1 jewel", 15),
    ],
}
# The moves that take each reward, and what shows that it was taken.
REWARDS = {
    "recruit": (["recruit scribe"], lambda me: silver("scribe") in me.assistants),
    "rescue": (["recruit scout"], lambda me: silver("scout", False) in me.assistants),
    "promote": ([], lambda me: me.assistants == [gold("banker")]),
    "refresh": (["refresh banker"], lambda me: me.assistants == [silver("banker")]),
    "draw": ([], lambda me: me.hand == ["axe"]),
    "fear": ([], lambda me: "fear" in me.play_area),
    "exile": (["exile play hat"], lambda me: me.play_area == []),
    "free artifact": (["buy war-club", "decline"], lambda me: "war-club" in me.play_area),
    "overcome free": (["overcome lower-a"], lambda me: len(me.guardians) == 1),
}
TEMPLE_COSTS = {
    "bird": ["1 coin, 2 tablets", "1 jewel", "1 compass, 1 arrowhead"],
    "snake": ["1 compass, 2 tablets", "1 jewel", "1 coin, 1 arrowhead"],
}
SPACES = [(side, space) for side, track in TRACKS.items() for space in track]


def before(side, space):
    return next(name for name, (_, links, _) in TRACKS[side].items() if space in links.split())


@pytest.mark.parametrize(("side", "space"), SPACES)
def test_each_space_leads_where_its_links_go(side, space):
    links = set(TRACKS[side][space][1].split())
    assert arnak(side=side, has=RICH, idols=1, glass=space).options("research glass") == links
    if space != "temple":
        game = arnak(side=side, has=RICH, idols=1, glass="temple", notebook=space)
        assert game.options("research notebook") == links - {"temple"}


@pytest.mark.parametrize("token", ["glass", "notebook"])
@pytest.mark.parametrize(("side", "space"), [s for s in SPACES if s[1][0].isdigit()])
def test_each_space_has_its_cost_and_its_rows_reward_and_points(side, space, token):
    row = ROWS[side][int(space[0]) - 1]
    reward, points = row[:2] if token == "glass" else row[2:]
    game = arnak(
        side=side,
        has=TRACKS[side][space][0],
        idols=1 if (side, space) == ("snake", "4a") else 0,
        deck=["axe", "dog"],
        play_area=["hat"],
        assistants=[silver("banker", False)],
        supply=[["scribe"], ["pilot"], []],
        rescue=["porter", "scout"] if side == "snake" else None,
        artifacts=["war-club"],
        spaces=["lower-a 1"],
        sites={"lower-a": {"tile": "i-2", "guardian": "guardian-8"}},
        **{"glass": "temple"} | {token: before(side, space)},
    )
    moves, is_taken = REWARDS.get(reward, ([], lambda me: me.resources == amount(reward)))
    me = game.play(f"research {token} {space}", *moves).me
    assert is_taken(me) and (reward not in REWARDS or me.resources == NOTHING)
    assert (getattr(me, token), me.idols, game.is_resolved) == (space, 0, True)
    assert me.sheet["research"] == points + (23 if token == "notebook" else 0)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("side", TRACKS)
def test_bonus_tiles_are_dealt_by_player_count(side, players):
    count = max(players, 2)
    wanted = {name: 1 for name, (*_, least) in TRACKS[side].items() if least and least <= count}
    if side == "snake":
        wanted["7a"] = min(count, 3)
    view = dealt(players, side=side).view
    assert {space: len(tiles) for space, tiles in view["bonus_tiles"].items()} == wanted
    assert view["temple"]["bonus_count"] == count


@pytest.mark.parametrize(
    ("tile", "moves", "gain", "owned_in_hand"),
    [
        ("coin", [], "1 coin", ["fear"]),
        ("compass", [], "1 compass", ["fear"]),
        ("tablet", [], "1 tablet", ["fear"]),
        ("draw", ["choose bonus"], "", ["fear", "axe"]),
        ("exile", ["choose bonus", "exile hand fear"], "", []),
        ("upgrade", ["choose reward", "upgrade tablet"], "-1 tablet, 1 arrowhead", ["fear"]),
    ],
)
def test_bonus_tiles_are_taken_once(tile, moves, gain, owned_in_hand):
    game = arnak(has=RICH, hand=["fear"], deck=["axe"], glass="1a", bonus_tiles={"2a": [tile]})
    game.play("research glass 2a", *moves)
    assert game.gained == amount(gain) + amount("-1 jewel, 1 compass")
    assert (game.me.hand, game.view["bonus_tiles"], game.is_resolved) == (owned_in_hand, {}, True)


def test_the_player_chooses_the_order_of_reward_and_bonus():
    def climb():
        game = arnak(has=RICH, deck=["fear"], glass="5a", bonus_tiles={"6a": ["exile"]})
        return game.play("research glass 6a")

    assert climb().play("choose reward", "exile hand fear").me.owned == []
    game = climb().play("choose bonus")
    assert game.me.hand == ["fear"] and game.is_resolved


def test_a_free_action_may_come_between_the_reward_and_the_bonus():
    game = arnak(
        has="1 jewel",
        glass="2a",
        notebook="1a",
        bonus_tiles={"2a": ["upgrade"]},
        supply=[["scribe"], ["pilot"], []],
    )
    game.play("research notebook 2a", "choose reward", "recruit scribe", "assistant scribe")
    assert game.play("upgrade tablet").me.resources == amount("1 arrowhead")


@pytest.mark.parametrize(
    ("side", "start", "space", "tile", "first"),
    [
        ("bird", "1a", "2a", "draw", "reward"),
        ("bird", "5a", "6a", "coin", "bonus"),
        ("snake", "5a", "6a", "coin", "bonus"),
    ],
)
def test_a_draw_or_fear_that_comes_second_waits_for_free_actions(side, start, space, tile, first):
    def climb(**more):
        position = {"glass": start, "bonus_tiles": {space: [tile]}, "deck": ["axe"]}
        game = arnak(side=side, has=RICH, **position, **more)
        return game.play(f"research glass {space}", f"choose {first}")

    game = climb(assistants=["banker"])
    assert (game.pending, game.moves) == ("second-reward", {"accept", "assistant banker"})
    assert game.me.hand + game.me.play_area == []
    for done in game.play("assistant banker"), climb(assistants=["banker"]).play("accept"), climb():
        assert done.is_resolved and len(done.me.hand + done.me.play_area) == 1


def test_a_card_drawn_as_the_bonus_may_be_exiled_before_the_fear_is_taken():
    position = {"glass": "5a", "bonus_tiles": {"6a": ["draw"]}, "deck": ["fear"], "fear_supply": 0}
    game = arnak(side="snake", has=RICH, assistants=["curator"], **position)
    game.play("research glass 6a", "choose bonus", "assistant curator", "exile hand fear")
    assert (game.me.play_area, game.me.fear_tiles) == (["fear"], 0)


@pytest.mark.parametrize(("tile", "pending"), [("draw", "end-turn"), ("upgrade", "upgrade")])
def test_there_is_no_pause_before_plain_resources_nor_a_second_before_a_decision(tile, pending):
    game = arnak(has=RICH, glass="1a", bonus_tiles={"2a": [tile]}, assistants=["banker"])
    game.play("research glass 2a", "choose bonus" if tile == "draw" else "choose reward")
    assert (game.pending, game.gained) == (pending, amount("-1 jewel, 1 compass"))


def test_the_notebook_may_share_the_row_of_the_glass_but_not_pass_it():
    game = arnak(has=RICH, glass="1a", others=[{"glass": "1b", "notebook": "1b"}])
    assert game.options("research notebook") == {"1a", "1b"}
    game = arnak(has=RICH, glass="1a", notebook="1b")
    assert game.refuses("research notebook 2b") == "notebook-behind-glass"
    game = arnak(has=RICH, glass="temple", notebook="7a")
    assert game.refuses("research notebook temple") == "notebook-not-in-temple"


def test_a_recruit_comes_from_the_top_of_a_stack_and_uncovers_the_next():
    game = arnak(has=RICH, glass="1a", supply=[["banker", "scribe"], ["pilot"], []])
    assert game.play("research notebook 1a").moves == {"recruit banker", "recruit pilot"}
    assert game.play("recruit banker").view["supply"][0] == {"top": "scribe", "count": 1}
    assert game.revealed and "assistant banker" in game.moves


def test_an_assistant_may_work_before_its_promotion_and_again_after():
    game = arnak(has="2 tablets, 1 arrowhead", glass="3a", notebook="2a", assistants=["banker"])
    game.play("research notebook 3a", "assistant banker", "assistant banker")
    assert game.me.resources == amount("5 coins")


def test_only_a_silver_assistant_is_promoted():
    game = arnak(has=RICH, glass="3a", notebook="2a", assistants=[gold("banker"), "scribe"])
    assert game.play("research notebook 3a").options("promote") == {"scribe"}


@pytest.mark.parametrize("side", TRACKS)
def test_the_temple_gives_the_best_place_left_and_a_bonus_tile_of_choice(side):
    for earlier, points in enumerate([23, 21, 20, 19]):
        game = arnak(
            4,
            side=side,
            has=TRACKS[side]["temple"][0],
            glass="7a",
            others=[{"glass": "temple"}] * earlier,
            temple_bonus=["coin", "tablet", "coin"],
        )
        assert game.play("research glass temple").moves == {"bonus coin", "bonus tablet"}
        me = game.play("bonus tablet").me
        assert (me.resources, me.sheet["research"]) == (amount("1 tablet"), points)
        assert game.view["temple"]["bonus_count"] == 2


@pytest.mark.parametrize("side", TRACKS)
@pytest.mark.parametrize(
    ("stack", "parts"),
    {
        "2-left": [0],
        "2-middle": [1],
        "2-right": [2],
        "6-left": [0, 1],
        "6-right": [1, 2],
        "11": [0, 1, 2],
    }.items(),
)
def test_temple_tiles(side, stack, parts):
    cost = ", ".join(TEMPLE_COSTS[side][part] for part in parts)
    game = arnak(side=side, has=cost, glass="temple").play(f"temple-tile {stack}")
    assert (game.me.resources, game.me.sheet["temple"]) == (NOTHING, int(stack.split("-")[0]))
    assert game.view["temple"]["stacks"][stack] == 1 and game.is_resolved


def test_a_temple_tile_needs_the_glass_there_and_a_tile_in_the_stack():
    assert arnak(has=RICH, glass="7a").refuses("temple-tile 11") == "not-at-temple"
    game = arnak(has=RICH, glass="temple", temple_stacks={"11": 0})
    assert game.refuses("temple-tile 11") == "stack-empty"


def test_the_snake_bridge_takes_an_idol_from_the_crates_for_each_token():
    position = {"side": "snake", "has": RICH, "glass": "3a", "notebook": "3a", "rescue": []}
    assert arnak(filled_slots=2, **position).refuses("research glass 4a") == "no-idol"
    game = arnak(idols=1, **position).play("research glass 4a").skip_to_my_turn()
    assert game.me.sheet["idols"] == 0 and game.refuses("research notebook 4a") == "no-idol"


def test_a_rescue_leaves_the_rest_in_order():
    game = arnak(3, side="snake", idols=1, glass="3a", rescue=["banker", "scout", "pilot"])
    assert game.play("research glass 4a").options("recruit") == {"banker", "scout", "pilot"}
    assert game.play("recruit scout").saved["rescue"] == ["banker", "pilot"]


def test_no_card_reaches_the_rescue_stack():
    position = {"side": "snake", "has": RICH, "supply": [["scribe"], ["pilot"], []]}
    position |= {"rescue": ["banker"], "assistants": ["scout"]}
    game = arnak(hand=["ancient-wine"], **position).play("play ancient-wine")
    assert game.options("borrow") == {"scribe", "pilot"}
    game = arnak(hand=["decorated-horn"], **position).play("play decorated-horn")
    assert game.options("recruit") == {"scribe", "pilot"}


def test_each_token_that_reaches_snake_row_7_picks_one_tile():
    tiles = {"7a": ["coin", "tablet", "compass"]}
    game = arnak(3, side="snake", has=RICH, glass="6a", notebook="6a", bonus_tiles=tiles)
    game.play("research glass 7a", "choose bonus", "bonus tablet").skip_to_my_turn()
    assert game.play("research notebook 7a").moves == {"bonus coin", "bonus compass"}
    assert game.play("bonus coin").view["bonus_tiles"] == {"7a": ["compass"]}
