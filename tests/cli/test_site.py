import re
import socket
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from helpers.command import castle, refused, start
from helpers.offline import bytes_of_a_first_visit

from beleaguered.cli import play
from beleaguered.site.bare_python import bare_python
from beleaguered.site.files import site_files
from beleaguered.site.page_python import needed_to_play, python_files


def test_play_serves_the_game_on_loopback_and_nothing_else():
    with start("play", "--no-browser", "--port", 0) as server:
        try:
            port = int(
                re.fullmatch(r"Play at http://127.0.0.1:(\d+)/\n", server.stdout.readline())[1]
            )

            def get(path):
                connection = HTTPConnection("127.0.0.1", port)
                connection.request("GET", path)
                return connection.getresponse()

            assert b"Beleaguered Castle" in get("/?deal=2").read()
            for path in ("/pyproject.toml", "/../README.md", "/%2e%2e/run.py", "/built/"):
                assert get(path).status == 404
        finally:
            server.kill()


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refused("play", "--no-browser", "--port", port)


@pytest.mark.parametrize("home", ["192.168.1.20", "10.0.0.7"])
def test_a_phone_is_given_the_home_networks_address_and_a_qr_code(home, monkeypatch, capsys):
    addresses = ("127.0.0.1", "172.17.0.1", "192.168.56.1", "192.168.122.1", home)
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for ip in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    play._invite_phones(play._network_addresses(), 8448)
    first, *code, others = capsys.readouterr().out.splitlines()
    assert first.endswith(f"http://{home}:8448/") and "█" in "".join(code)
    assert sorted(re.findall(r"//(.*?):", others)) == sorted(addresses[1:4])


def test_export_writes_a_new_folder_and_replaces_its_own(tmp_path):
    site = tmp_path / "a" / "site"
    assert castle("export", site).returncode == 0
    (site / "app-old").mkdir()
    (site / "app-old" / "main.js").write_text("")
    with open(site / "castle-files.txt", "a") as inventory:
        inventory.write("app-old/main.js\n")
    assert castle("export", site).returncode == 0
    files = {p.relative_to(site).as_posix(): p.read_bytes() for p in site.rglob("*") if p.is_file()}
    del files["castle-files.txt"]
    assert files == site_files()


def test_export_leaves_alone_what_lies_beside_it(tmp_path):
    others = [".DS_Store", ".git/HEAD", "CNAME"]
    for names in (others, ["notes.txt"]):  # first in a folder that is as good as empty
        for name in names:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text("mine")
        assert castle("export", tmp_path).returncode == 0
    assert {(tmp_path / name).read_text() for name in [*others, "notes.txt"]} == {"mine"}


@pytest.mark.parametrize("name", ["index.html", "notes.txt"])
def test_export_overwrites_nothing_of_the_users(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert f"holds other files, such as {name}" in refused("export", tmp_path)
    assert "is a file" in refused("export", tmp_path / name)
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [(name, "mine")]


def test_all_that_a_first_visit_fetches_is_within_the_download_limit():
    assert 500_000 < bytes_of_a_first_visit(site_files()) <= 700_000


def test_the_pages_python_loses_its_types_and_nothing_else():
    source = '''
"""A module."""
from typing import TypedDict
from .cards import Card, rank
class View(TypedDict):
    name: str
class Wider(View):
    more: int
class Empty:
    size: int
def high(card: Card) -> str:  # a comment
    lines: View = """a
    # b"""
    return lines * rank(card)
'''
    bare = "from .cards import rank\nclass Empty:\n pass\ndef high(card):\n"
    assert bare_python(source) == bare + " lines = 'a\\n    # b'\n return lines * rank(card)"


def test_only_what_a_first_game_needs_comes_first():
    first = set(needed_to_play(python_files()))
    assert {"beleaguered/page/modes/play/win.py", "beleaguered/choosing/gentle.txt"} <= first
    assert not [path for path in first if re.search("/(boards|learning)/|review|importing", path)]
