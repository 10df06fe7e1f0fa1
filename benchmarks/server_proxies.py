"""Run the proxies' recipes for real: `python -m benchmarks.server_proxies [caddy] [nginx]`.

Only the ports and the source of the certificate are changed. Everything stays on loopback: Caddy
signs with a root of its own, which it does not install. nginx needs openssl.
"""

import json
import os
import socket
import ssl
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.server.people import HERE, INVITED, Chair, Person, refusal, taken
from tests.server.servers import Server, ServerProcess, eventually
from tests.store.postgres import free_port

EXAMPLES = Path(__file__).parents[1] / "examples"
NAME = "games.example.org"


@contextmanager
def nginx(folder: Path, port: int, upstream: int) -> Iterator[Path]:
    """Yield the certificate to trust."""
    certificate = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -days 1"
    certificate += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    recipe = (
        (EXAMPLES / "nginx.conf")
        .read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace(":8642", f":{upstream}")
        .replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"error_log {folder}/proxy.log notice;\n"
        f"http {{ access_log {folder}/proxy.log; {scratch}\n{recipe} }}"
    )
    process = subprocess.Popen(["nginx", "-e", folder / "proxy.log", "-c", folder / "nginx.conf"])
    try:
        eventually(lambda: (folder / "nginx.pid").exists(), 20)
        yield folder / "fullchain.pem"
    finally:
        process.terminate()
        process.wait()


@contextmanager
def caddy(folder: Path, port: int, upstream: int) -> Iterator[Path]:
    """Yield the certificate to trust."""
    on_loopback = f"""{{
        admin off
        local_certs
        skip_install_trust
        ocsp_stapling off
        auto_https disable_redirects
        default_bind 127.0.0.1
        default_sni {NAME}
        https_port {port}
    """
    recipe = (EXAMPLES / "Caddyfile").read_text().replace(":8642", f":{upstream}")
    (folder / "Caddyfile").write_text(recipe.replace("{", on_loopback, 1))
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    log = folder / "proxy.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            ["caddy", "run"], cwd=folder, env={"PATH": os.environ["PATH"], **home}, stderr=output
        )
    try:
        eventually(lambda: "certificate obtained successfully" in log.read_text(), 60)
        yield folder / "caddy/pki/authorities/local/root.crt"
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
    to_proxy = socket.create_connection(("127.0.0.1", port))
    with connect(url, sock=to_proxy, ssl=trust, origin=public_url) as updates:
        updates.send(json.dumps({"type": "watch", "key": bo.person.key, "seat": 1}))
        updates.recv(30)
        revision = ann.play("pass", "end-turn")["revision"]
        assert json.loads(updates.recv(30))["table"]["revision"] == revision
    print("a move reaches the opponent over wss")

    bo.person.post(f"{bo.path}/resign")
    padded = ann.person.send("GET", f"{ann.table}/export").content + b" " * 5_000_000
    assert taken(ann.person.send("POST", "/import", content=padded))["status"] == "finished"
    print("a 5 MB file is imported")

    other = ann.person.send("GET", "/server", headers={"Origin": "https://other.test"})
    assert refusal(other)[1] == "bad-origin"
    # Caddy answers this itself, with nothing.
    other = ann.person.send("GET", "/server", headers={"Host": "other.test"})
    assert not other.content or refusal(other)[1] == "bad-host"
    print("another Origin and another Host are refused")
    return ann


def check(name: str) -> None:
    port = free_port()
    public_url = f"https://{NAME}:{port}"
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerProcess(Path(scratch), "--public-url", public_url, "--metrics") as server,
        {"caddy": caddy, "nginx": nginx}[name](Path(scratch), port, server.port) as signer,
    ):
        trust = ssl.create_default_context(cafile=signer)
        trust.check_hostname = False
        ann = play_through(port, public_url, trust)
        if name == "caddy":
            assert ann.person.server.http.get("/metrics").status_code == 404
            print("/metrics is kept from the public")
        server.stop()
        private = {"X-Table-Password": "open-sesame", "Cookie": "c=crumbs", "Referer": ann.table}
        asked = ann.person.send("GET", f"{ann.path}/why?move=play+sea-turtle", headers=private)
        assert asked.status_code == 502
        log = Path(scratch, "proxy.log").read_text()
        assert {"caddy": "connection refused", "nginx": "nginx/"}[name] in log, log
        secrets = (ann.id, ann.person.key, "sea-turtle", "open-sesame", "crumbs")
        assert [secret for secret in secrets if secret in log] == [], log
        print("with the server down, the log has no table, key, card, password or cookie")


if __name__ == "__main__":
    for proxy_name in sys.argv[1:] or ("caddy", "nginx"):
        print(f"{proxy_name}:")
        check(proxy_name)
