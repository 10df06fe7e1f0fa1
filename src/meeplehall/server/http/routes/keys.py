"""Keys: a fresh one, and taking over what another holds."""

from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas import replies
from meeplehall.server.http.schemas.requests import Adopt
from meeplehall.store.errors import Refusal
from meeplehall.store.players import adoption
from meeplehall.store.queries import keys

router = api_router()


@router.post("/keys", status_code=201)
async def new_key() -> replies.NewKey:
    """A fresh secret. It holds nothing until it creates a table or sits down at one."""
    return replies.NewKey(key=keys.new_key())


@router.post("/adopt")
def adopt(body: Adopt, runtime: TheRuntime, caller: Who) -> replies.Adopted:
    """Give the caller's key all that another key holds now, but never that key's player."""
    player = runtime.callers.player_of(caller)
    tables = adoption.adopt(runtime.database, keys.hash_key(body.key), player)
    if not tables:
        raise Refusal("bad-link", "this link holds no seat; it may have been replaced")
    return replies.Adopted(tables=tables)
