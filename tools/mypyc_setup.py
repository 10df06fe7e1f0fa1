"""The `setup.py` that `tools.engine` runs, in a copy of the source, beside `recipe.json`."""

import json
import re
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

# Code that runs once, on import, is a third of the C and would take half of the compiler's time.
_RUNS_ON_IMPORT = re.compile(
    r"^(?=\w[\w *]*\b(CPyDef_\w+_top_level__|CPy(Exec|Init|GlobalsInit)\w*|exec_\w+)\(.*\)\s*\{$)",
    re.MULTILINE,
)
# Once it is marked as rare, the code that raises is laid apart, out of the instruction cache.
_RAISES = re.compile(
    r"^\s*(?=CPy_(AddTraceback|TypeErrorTraceback|AttributeError)\()", re.MULTILINE
)
_PREAMBLE = """
#if defined(__clang__)
#define RUNS_ONCE __attribute__((optnone))
#elif defined(__GNUC__)
#define RUNS_ONCE __attribute__((optimize("O0")))
#else
#define RUNS_ONCE
#endif
#if defined(__GNUC__)
__attribute__((cold, noinline)) static void rarely(void) { __asm__ volatile(""); }
#else
#define rarely() ((void)0)
#endif
"""


def _with_rare_code_marked(source: Path) -> Path:
    marked = source.with_suffix(".marked.c")
    text = _RUNS_ON_IMPORT.sub("RUNS_ONCE ", source.read_text(encoding="utf-8"))
    text = _PREAMBLE + _RAISES.sub("rarely(), ", text)
    if not marked.exists() or marked.read_text(encoding="utf-8") != text:
        marked.write_text(text, encoding="utf-8")
    return marked


def main() -> None:
    recipe = json.loads(Path("recipe.json").read_text(encoding="utf-8"))
    if "separate" in recipe:
        # JSON has no tuples, and mypyc takes nothing else for a group.
        recipe["separate"] = [tuple(group) for group in recipe["separate"]]
    extensions = mypycify(**recipe)
    for extension in extensions:
        extension.sources = [
            str(_with_rare_code_marked(source) if source.name.startswith("__native") else source)
            for source in map(Path, extension.sources)
        ]
        # A newer compiler's new warning is no reason to go without the compiled engine.
        flags = extension.extra_compile_args
        extension.extra_compile_args = ["-w" if flag == "-Werror" else flag for flag in flags]
        if sys.platform == "linux":
            # Each call into CPython then takes one jump, not two.
            extension.extra_compile_args.append("-fno-plt")
    setup(name="engine", packages=[], ext_modules=extensions)


if __name__ == "__main__":
    main()
