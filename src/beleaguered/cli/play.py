from __future__ import annotations

import contextlib
import ipaddress
import sys
import threading
import webbrowser

import click

from ..site.files import site_files
from ..site.server import DEFAULT_PORT, GameServer


@click.command("play")
@click.option(
    "--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets phones on your network join."
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True, metavar="P"
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(host: str, port: int, no_browser: bool) -> None:
    """Serve the game on this computer and open it."""
    with GameServer(site_files(), host, port) as server:
        bound = ipaddress.ip_address(server.socket.getsockname()[0])
        loopback = "127.0.0.1" if bound.version == 4 else "::1"
        url = _url(loopback if bound.is_unspecified else str(bound), server.port)
        click.echo(f"Play at {url}")
        if not bound.is_loopback:
            addresses = _network_addresses() if bound.is_unspecified else [str(bound)]
            _invite_phones(addresses, server.port)
        click.echo("Press Ctrl-C to stop.")
        if not no_browser:  # in a thread, since some browsers do not return until they close
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_addresses() -> list[str]:
    """This computer's addresses, from the adapters' own settings, with the likeliest first."""
    import ifaddr

    found = [
        ipaddress.IPv4Address(entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    usable = [str(a) for a in found if not a.is_loopback and not a.is_link_local]
    # Address 1 is a router's, so there this computer is the router of its own virtual machines.
    # Home routers hand out 192.168; containers and VPNs tend to take the other private ranges.
    return sorted(
        usable, key=lambda a: (a.endswith(".1"), not a.startswith("192.168."), a.startswith("172."))
    )


def _invite_phones(addresses: list[str], port: int) -> None:
    if not addresses:
        click.echo("This computer seems to be on no network, so a phone cannot reach it.")
        return
    import segno

    url, *others = (_url(address, port) for address in addresses)
    click.echo(f"On a phone on the same network: {url}")
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    if others:
        click.echo(f"If that does not answer, try: {'  '.join(others)}")
