"""What is sent to and from a player about themselves."""

from meeplehall.server.http.schemas.replies import Reply


class Me(Reply):
    id: str
    name: str | None
