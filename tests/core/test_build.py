import ast
import os
import sys
from importlib import import_module

import pytest

import meeplehall
from tools import client, engine


def test_the_engine_under_test_is_the_one_intended():
    expected = os.environ.get("MEEPLEHALL_EXPECT_ENGINE")
    if expected is None:
        pytest.skip("either engine will do")
    assert expected == ("compiled" if meeplehall.COMPILED else "uncompiled")


def test_the_engine_is_compiled_whole_or_not_at_all():
    names = (path.removesuffix(".py").replace("/", ".") for path in engine.engine_modules())
    modules = [import_module(f"meeplehall.{name}") for name in names]
    assert {not module.__file__.endswith(".py") for module in modules} == {meeplehall.COMPILED}


def test_every_module_left_uncompiled_exists():
    assert [name for name in engine.LEFT_UNCOMPILED if not (engine.PACKAGE / name).exists()] == []


def test_no_binary_lies_beside_the_source():
    assert [
        path for path in engine.PACKAGE.parent.rglob("*") if path.suffix in (".so", ".pyd")
    ] == []


@pytest.mark.parametrize("folder", ["core", "games"])
def test_the_rules_need_only_the_standard_library(folder):
    imported = set()
    for path in (engine.PACKAGE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                imported.add(node.module)
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"meeplehall"}


def test_which_node_can_build_the_client():
    versions = ["", "v18.2.4", "v20.18.0", "v20.19.0", "v21.7.0", "v22.11.0", "v22.12.0", "v24.0.0"]
    assert list(filter(client.suits_vite, versions)) == ["v20.19.0", "v22.12.0", "v24.0.0"]
