"""The steps that a wheel needs beyond its source: the built client and the compiled engine."""

import os
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parents[1]
# Hatchling loads this file by its path, so its neighbours are not yet importable.
sys.path.insert(0, str(ROOT))

from tools import client, engine  # noqa: E402
from tools.install import announce  # noqa: E402


class WheelParts(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if client.system_npm() else [client.NODE_REQUIREMENT]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            # Edits must take effect, so an editable install is never compiled.
            client.build_client(engine.PACKAGE / "server" / "client")
            return
        pages = ROOT / "build" / "client"
        announce("Fetching the client's packages")
        client.install_packages()
        announce("Building the client")
        client.build_client(pages)
        build_data["force_include"][str(pages)] = "meeplehall/server/client"
        binaries = self._compile()
        if binaries is not None:
            for part in binaries.rglob("*"):
                if part.suffix in (".so", ".pyd"):
                    build_data["force_include"][str(part)] = part.relative_to(binaries).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def _compile(self) -> Path | None:
        """`MEEPLEHALL_COMPILE` may be `never`, or `always` to make a failure fatal."""
        wish = os.environ.get("MEEPLEHALL_COMPILE", "")
        if wish == "never":
            return None
        announce("Compiling the engine, which takes about four minutes the first time")
        try:
            binaries = engine.compile_engine(ROOT / "build" / "engine", engine.engine_modules())
            engine.check_loads(binaries)
        except (engine.CompileFailed, OSError) as failure:
            if wish == "always":
                raise
            self.app.display_warning(str(failure))
            announce("That failed, so the engine stays uncompiled, and slower")
            return None
        return binaries
