"""The OpenAPI schema. `python -m meeplehall.server.openapi` prints it, with no server running."""

import json
from functools import cache
from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import models_json_schema

from meeplehall.server.http.routes import ROUTERS
from meeplehall.server.http.schemas import replies, requests


@cache
def describe_api() -> dict[str, Any]:
    app = FastAPI(
        title="Meeplehall", version="1", generate_unique_id_function=lambda route: route.name
    )
    for router in ROUTERS:
        app.include_router(router)
    schema = app.openapi()
    # OpenAPI has no place for a socket, so its messages are added as bare components.
    _, messages = models_json_schema(
        [
            (requests.Watch, "validation"),
            (requests.WatchLists, "validation"),
            (requests.Ping, "validation"),
            (requests.SendPlay, "validation"),
            (requests.SendUndo, "validation"),
            (requests.AskPreview, "validation"),
            (replies.Updates, "serialization"),
            (replies.Patches, "serialization"),
            (replies.Taken, "serialization"),
            (replies.Declined, "serialization"),
            (replies.MovePreview, "serialization"),
            (replies.Chat, "serialization"),
            (replies.ListsChanged, "serialization"),
            (replies.Pong, "serialization"),
            (replies.Refused, "serialization"),
        ],
        ref_template="#/components/schemas/{model}",
    )
    components = schema["components"]
    components["schemas"] = dict(sorted((messages["$defs"] | components["schemas"]).items()))
    return schema


if __name__ == "__main__":
    print(json.dumps(describe_api(), indent=2))
