"""A name and a password, for getting in from anywhere."""

from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas.players import JoinCode, NewSignIn, SignIn
from meeplehall.store.players import sign_ins

router = api_router()


@router.put("/me/sign-in", status_code=204)
async def set_sign_in(body: NewSignIn, runtime: TheRuntime, caller: Who) -> None:
    """Add the player's sign-in, or replace it."""
    await runtime.sign_ins.choose(caller, body.name, body.password)


@router.delete("/me/sign-in", status_code=204)
def remove_sign_in(runtime: TheRuntime, caller: Who) -> None:
    player = runtime.callers.player_of(caller)
    with runtime.database.write() as connection:
        sign_ins.remove(connection, player)


@router.post("/sign-in")
async def sign_in(body: SignIn, runtime: TheRuntime, caller: Who) -> JoinCode:
    """A code for `POST /me/join`."""
    return JoinCode(code=await runtime.sign_ins.code_for(caller, body.name, body.password))
