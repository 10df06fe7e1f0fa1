"""The `meeplehall` command. Subcommands import what is heavy only when they run."""

import io
import sys
from typing import Annotated

import typer

import meeplehall
from meeplehall.cli import (
    arena,
    backup,
    copy_database,
    export_game,
    import_game,
    join,
    play,
    players,
    puzzles,
    review,
    serve,
    simulate,
    standings,
    tables,
    train,
)
from meeplehall.cli.hosting import DatabaseOption, PortOption

# A traceback's local variables would show passwords and hands.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

app.command("serve")(serve.command)
app.command("tables")(tables.command)
app.command("players")(players.command)
app.command("standings")(standings.command)
app.command("export")(export_game.command)
app.command("import")(import_game.command)
app.command("backup")(backup.command)
app.command("copy")(copy_database.command)
app.command("review")(review.command)
app.command("simulate")(simulate.command)
app.command("arena")(arena.command)
app.command("join")(join.command)
app.command("train")(train.command)
app.command("puzzles")(puzzles.command)


@app.callback(invoke_without_command=True)
def without_subcommand(
    context: typer.Context,
    port: PortOption = None,
    db: DatabaseOption = None,
    share: serve.ShareOption = False,
    version: Annotated[
        bool, typer.Option("--version", help="Say which release and engine this is.")
    ] = False,
) -> None:
    """Play, learn and study board games. With no command, start the server and open the browser."""
    if version:
        engine = "compiled" if meeplehall.COMPILED else "uncompiled"
        print(f"meeplehall {meeplehall.__version__} ({engine} engine)")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.command(port, db, share)
        return
    for name in ("port", "db", "share"):
        source = context.get_parameter_source(name)
        if source is not None and source.name == "COMMANDLINE":
            context.fail(f"put --{name} after the command's name")


def main() -> None:
    # Names come in any script, and a console may not be able to show them.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="meeplehall")
    except meeplehall.MeeplehallError as error:
        sys.exit(f"meeplehall: {error}")
    except OSError as error:
        # Even asking whether a file exists can fail, as in a folder that may not be read.
        if error.filename is None:
            raise
        sys.exit(f"meeplehall: {error.filename}: {error.strerror}")
