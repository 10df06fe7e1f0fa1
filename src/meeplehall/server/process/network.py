"""The server's port, its address on the network, and the proxies that it trusts."""

import errno
import ipaddress
import socket
import sys
from contextlib import suppress
from typing import Final

import ifaddr

from meeplehall.server.settings import CannotServe, is_loopback

EVERYWHERE: Final = ("0.0.0.0", "::")


def listen(host: str, port: int) -> socket.socket:
    in_use = CannotServe(f"port {port} is in use; choose another with --port")
    # macOS and Windows let two programs hold one port, one on 127.0.0.1 and one on every address.
    if port and host in ("127.0.0.1", *EVERYWHERE) and _answers_here(port):
        raise in_use
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE)):
            raise in_use from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotServe(f"cannot listen on {host} port {port}: {cause}") from None
    # Accepted sockets inherit this. Without it, asyncio's own loop waits 40 ms for some replies.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def network_address() -> str | None:
    """Ask the routing table which address faces the network. Nothing is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    # A network with no way out, such as a hotspot's, has no such route.
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4)
    return next((str(ip) for ip in found if not is_loopback(str(ip))), None)


def with_mapped_forms(proxies: str) -> list[str]:
    """On `--host ::`, the IPv4 peer 127.0.0.1 is called ::ffff:127.0.0.1. Trust both names."""
    given = [each.strip() for each in proxies.split(",")]
    mapped = []
    for each in given:
        with suppress(ValueError):
            network = ipaddress.IPv4Network(each)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return given + mapped


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # The second is the most that older macOS allows.
        for wanted in (65_536, 10_240):
            with suppress(ValueError, OSError):
                most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
                return


def _answers_here(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.2)
        return probe.connect_ex(("127.0.0.1", port)) == 0
