"""Take a seat at a Meeplehall table and play random moves, with the standard library alone.

python examples/http_player.py http://127.0.0.1:8642/table/TABLE_ID
"""

import json
import random
import sys
import uuid
from urllib.request import Request, urlopen

site, _, table_id = sys.argv[1].partition("/table/")
table = f"/tables/{table_id}"
headers = {"Content-Type": "application/json"}


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{site}/api/v1{path}", data, headers), timeout=60) as reply:
        return json.load(reply)


headers["Authorization"] = "Bearer " + call("/keys", {})["key"]
seat = call(f"{table}/sit", {"name": "Dice"})["you"]["seats"][0]
seen = call(f"{table}?seat={seat}")

while seen["table"]["status"] in ("waiting", "playing"):
    if seen["table"]["you"]["your_turn"]:
        move = random.choice(seen["position"]["legal"])
        request = {"id": uuid.uuid4().hex, "revision": seen["revision"], "moves": [move]}
        call(f"{table}/seats/{seat}/moves", request)
    # This answers as soon as the table has moved on.
    seen = call(f"{table}?seat={seat}&since={seen['revision']}&wait=30")

print("Game over:", seen["table"]["result"])
