"""Files for a game's option, such as Arkadia's layout: a player's, and the server's default."""

from dataclasses import replace

from meeplehall.games import get_game
from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas.files import KeepFile, KeptFile, KeptFiles
from meeplehall.server.http.schemas.requests import PublicId
from meeplehall.store.errors import Refusal
from meeplehall.store.players import option_files
from meeplehall.store.players.option_files import OptionFile

router = api_router()

OPTION = "/games/{game}/options/{option}"


@router.get(OPTION + "/files")
def kept_files(game: str, option: str, runtime: TheRuntime, caller: Who) -> KeptFiles:
    _check(game, option)
    with runtime.database.read() as connection:
        own = option_files.of_player(connection, caller.player) if caller.player else []
        default = option_files.default(connection, game, option)
    return KeptFiles(
        own=[_shown(file) for file in own if (file.game, file.option) == (game, option)],
        default=_shown(default) if default else None,
    )


@router.post(OPTION + "/files", status_code=201)
def keep_file(game: str, option: str, body: KeepFile, runtime: TheRuntime, caller: Who) -> KeptFile:
    file = _checked(game, option, body)
    player = runtime.callers.player_of(caller)
    with runtime.database.write() as connection:
        option_files.add(connection, player, file)
    return _shown(file)


@router.put(OPTION + "/files/{file_id}")
def change_file(
    game: str, option: str, file_id: PublicId, body: KeepFile, runtime: TheRuntime, caller: Who
) -> KeptFile:
    file = replace(_checked(game, option, body), id=file_id)
    with runtime.database.write() as connection:
        option_files.replace(connection, caller.need_player(), file)
    return _shown(file)


@router.delete(OPTION + "/files/{file_id}", status_code=204)
def delete_file(
    game: str, option: str, file_id: PublicId, runtime: TheRuntime, caller: Who
) -> None:
    """Games that were started with it keep their copy."""
    _check(game, option)
    with runtime.database.write() as connection:
        option_files.remove(connection, caller.need_player(), game, option, file_id)


@router.put(OPTION + "/default", status_code=204)
def set_default_file(
    game: str, option: str, body: KeepFile, runtime: TheRuntime, caller: Who
) -> None:
    """For the operator. `POST /tables` still takes only the options that it is sent."""
    caller.need_operator()
    file = _checked(game, option, body)
    with runtime.database.write() as connection:
        option_files.set_default(connection, file)


@router.delete(OPTION + "/default", status_code=204)
def delete_default_file(game: str, option: str, runtime: TheRuntime, caller: Who) -> None:
    caller.need_operator()
    _check(game, option)
    with runtime.database.write() as connection:
        option_files.remove_default(connection, game, option)


def _check(game: str, option: str, text: str | None = None) -> None:
    found = [each for each in get_game(game).options if each.name == option and each.decode]
    if not found:
        raise Refusal("not-found", f"{game} has no such option that takes a file")
    found[0].read(text)


def _checked(game: str, option: str, body: KeepFile) -> OptionFile:
    _check(game, option, body.text)
    return OptionFile(game, option, body.name, body.text)


def _shown(file: OptionFile) -> KeptFile:
    return KeptFile(id=file.id, name=file.name, text=file.text)
