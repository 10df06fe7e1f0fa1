"""Run `examples/nginx.conf` for real: `python -m benchmarks.server_nginx`. Needs nginx and openssl.

Only the ports and the certificate's paths are changed. Everything stays on loopback.
"""

import json
import socket
import ssl
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.server.people import HERE, INVITED, Chair, Person, refusal, taken
from tests.server.servers import Server, ServerProcess, eventually
from tests.store.postgres import free_port

RECIPE = Path(__file__).parents[1] / "examples" / "nginx.conf"
NAME = "games.example.org"


@contextmanager
def nginx(folder: Path, port: int, upstream: int) -> Iterator[None]:
    certificate = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -days 1"
    certificate += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    recipe = (
        RECIPE.read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace(":8642", f":{upstream}")
        .replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"error_log {folder}/nginx.log notice;\n"
        f"http {{ access_log {folder}/nginx.log; {scratch}\n{recipe} }}"
    )
    process = subprocess.Popen(["nginx", "-e", folder / "nginx.log", "-c", folder / "nginx.conf"])
    try:
        eventually(lambda: (folder / "nginx.pid").exists(), 20)
        yield
    finally:
        process.terminate()
        process.wait()


def play_through(port: int, public_url: str, trust: ssl.SSLContext) -> Chair:
    proxy = Server(port)
    headers = {"Host": f"{NAME}:{port}", "Origin": public_url}
    proxy.http = httpx.Client(
        base_url=f"https://127.0.0.1:{port}", verify=trust, headers=headers, trust_env=False
    )
    ann = Person(proxy).create(HERE, INVITED)
    bo = Person(proxy).sit(ann.id)
    assert bo.person.post(f"{bo.path}/link")["url"].startswith(f"{public_url}/table/")
    print("links use the public URL")

    url = f"wss://{NAME}:{port}/api/v1{bo.table}/socket"
    to_nginx = socket.create_connection(("127.0.0.1", port))
    with connect(url, sock=to_nginx, ssl=trust, origin=public_url) as updates:
        updates.send(json.dumps({"type": "watch", "key": bo.person.key, "seat": 1}))
        updates.recv(30)
        revision = ann.play("pass", "end-turn")["revision"]
        assert json.loads(updates.recv(30))["table"]["revision"] == revision
    print("a move reaches the opponent over wss")

    bo.person.post(f"{bo.path}/resign")
    padded = ann.person.send("GET", f"{ann.table}/export").content + b" " * 5_000_000
    assert taken(ann.person.send("POST", "/import", content=padded))["status"] == "finished"
    print("a 5 MB file is imported")

    for header, code in (("Origin", "bad-origin"), ("Host", "bad-host")):
        other = {header: "https://other.test" if header == "Origin" else "other.test"}
        assert refusal(ann.person.send("GET", "/server", headers=other))[1] == code
    print("another Origin and another Host are refused")
    return ann


def main() -> None:
    port = free_port()
    public_url = f"https://{NAME}:{port}"
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerProcess(Path(scratch), "--public-url", public_url) as server,
        nginx(Path(scratch), port, server.port),
    ):
        trust = ssl.create_default_context(cafile=Path(scratch, "fullchain.pem"))
        trust.check_hostname = False
        ann = play_through(port, public_url, trust)
        server.stop()
        assert ann.person.send("GET", f"{ann.path}/why?move=play+sea-turtle").status_code == 502
        log = Path(scratch, "nginx.log").read_text()
        assert "nginx/" in log and ann.id not in log and "sea-turtle" not in log, log
        print("with the server down, nginx logs neither the table nor the card")


if __name__ == "__main__":
    main()
