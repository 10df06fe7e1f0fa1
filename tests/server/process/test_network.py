import socket

import ifaddr
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from meeplehall.server.http.middleware import client_of
from meeplehall.server.process import network
from meeplehall.server.settings import CannotServe


def test_a_network_with_no_way_out_is_found_too(monkeypatch):
    def no_route(*_):
        raise OSError("Network is unreachable")

    addresses = ["127.0.0.1", ("fe80::1", 0, 2), "192.168.1.20"]
    adapters = [ifaddr.Adapter("", "", [ifaddr.IP(each, 24, "")]) for each in addresses]
    monkeypatch.setattr(socket.socket, "connect", no_route)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert network.network_address() == "192.168.1.20"
    adapters.pop()
    assert network.network_address() is None


@pytest.mark.parametrize("host", network.EVERYWHERE)
def test_a_port_that_is_held_on_loopback_is_in_use_whatever_binding_says(monkeypatch, host):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("it was bound"))
        with pytest.raises(CannotServe, match="is in use"):
            network.listen(host, other.getsockname()[1])


@pytest.mark.parametrize(
    ("trusted", "peer", "client"),
    [
        ("127.0.0.1,::1", "::ffff:127.0.0.1", "127.0.0.9"),
        ("127.0.0.1,::1", "::1", "127.0.0.9"),
        ("127.0.0.1,::1", "::ffff:127.0.0.2", "127.0.0.2"),
        ("::1, 127.1.0.0/16", "::ffff:127.1.2.3", "127.0.0.9"),
        ("::1, 127.1.0.0/16", "::ffff:127.2.0.1", "127.2.0.1"),
        ("*", "::ffff:127.0.0.2", "127.0.0.9"),
    ],
)
def test_a_proxy_is_trusted_under_its_ipv6_name_too(trusted, peer, client):
    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", b"127.0.0.9")]}

    async def nothing(*_):
        pass

    app = ProxyHeadersMiddleware(nothing, network.with_mapped_forms(trusted))
    with pytest.raises(StopIteration):
        app(scope, None, None).send(None)
    assert client_of(scope) == client
