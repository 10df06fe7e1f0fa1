import math
import os
import socket
import subprocess
import sys

import pytest

from meeplehall.lab.arena import play_match
from meeplehall.lab.errors import NoCluster
from meeplehall.lab.jobs import Pool
from meeplehall.lab.match import Match
from meeplehall.lab.standings import standings
from meeplehall.system.workers import JobLost

# Ray reads these when it is imported. They keep it on loopback.
os.environ.update(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0")


def test_a_pool_outlasts_errors_and_deaths():
    with Pool(2) as pool:
        assert sorted(pool.run(math.isqrt, [1, 4, 9, 16, 25])) == [1, 2, 3, 4, 5]
        with pytest.raises(ValueError, match="nonnegative"):
            list(pool.run(math.isqrt, [-1]))
        with pytest.raises(JobLost, match="code 5"):
            list(pool.run(os._exit, [5]))
        assert list(pool.run(math.isqrt, [49])) == [7]


def test_a_cluster_that_is_not_there_is_named():
    pytest.importorskip("ray")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(NoCluster, match="cannot reach a Ray cluster"):
            Pool(ray_address=f"127.0.0.1:{closed.getsockname()[1]}")
    with pytest.raises(NoCluster, match="host:port"):
        Pool(ray_address="nowhere")


@pytest.mark.parametrize(
    ("missing", "extra", "use"),
    [
        ("pettingzoo", "pettingzoo", "import meeplehall.lab.pettingzoo"),
        ("pyspiel", "openspiel", "import meeplehall.lab.openspiel"),
        ("ray", "ray", "from meeplehall.lab.jobs import Pool; Pool(ray_address='auto')"),
    ],
)
def test_a_missing_extra_is_named(missing, extra, use):
    program = f"import sys; sys.modules[{missing!r}] = None; {use}"
    errors = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert f'pip install ".[{extra}]"' in errors.splitlines()[-1]


@pytest.fixture
def two_nodes(monkeypatch):
    cluster = pytest.importorskip("ray.cluster_utils").Cluster()
    # That process asks cloud metadata addresses where it is running, even with reporting off.
    monkeypatch.setattr("ray._private.node.Node.start_api_server", lambda *_, **__: None)
    try:
        for _ in range(2):
            cluster.add_node(
                wait=False,
                num_cpus=1,
                resources={"TPU": 0},
                include_dashboard=False,
                node_ip_address="127.0.0.1",
                object_store_memory=80 * 2**20,
            )
        cluster.wait_for_nodes(timeout=300)
        yield cluster.address
    finally:
        cluster.shutdown()


def test_two_ray_nodes_give_the_same_results(two_nodes, odd):
    with Pool(ray_address=two_nodes) as pool:
        nodes = set(pool.run(os.getenv, ["RAY_RAYLET_PID"] * 40))
    assert len(nodes) == 2
    for bot, games in ("Unseeded", 12), ("Dies", 2):
        match = Match.between("arkadia", ["random", odd(bot)])
        here = list(play_match(match, range(games), workers=1))
        there = list(play_match(match, range(games), ray_address=two_nodes))
        assert {game.number: game.moves for game in there} == dict(enumerate(g.moves for g in here))
        assert standings(match, there) == standings(match, here)
