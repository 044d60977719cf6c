"""The server on real sockets, all on loopback."""

import gzip
import http.client
import json
import logging
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from tornado.httpclient import HTTPClientError

import tablewidgets as tw
from tablewidgets.server import addresses, hosting, limits, web
from tests.server.visitors import PATIENCE, Wire, free_port, hello, until


@pytest.fixture
def room():
    return tw.host(tw.position("abyss", {"players": [{}, {}], "next": ["crab-3"]}, players=["Ann", "Bo"]))


def fetch(link, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", urlsplit(link).port, timeout=PATIENCE)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    found = SimpleNamespace(status=response.status, headers=response.headers, body=response.read())
    connection.close()
    return found


def seated(link):
    wire = Wire(link).say(hello(link))
    wire.view = wire.hear()["view"]
    return wire


def test_it_serves_its_own_page_and_nothing_else(room):
    page = fetch(room.links[0], "/", **{"Accept-Encoding": "gzip"})

    assert b"guest.js" in gzip.decompress(page.body)
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert fetch(room.links[0], "/", **{"If-None-Match": page.headers["Etag"]}).status == 304
    for path in ("/rooms", "/../pyproject.toml", "/static/table.js", "/%2e%2e/page.py", "/hosted.sqlite", "/x/"):
        assert fetch(room.links[0], path).status == 404
    assert fetch(room.links[0], "/", "DELETE").status == 405


def test_another_host_or_origin_is_refused(room):
    link = room.links[0]
    assert fetch(link, "/", Host="elsewhere.example").status == 403
    assert fetch(link, "/", Host="localhost:9").status == 200
    for headers in ({"Origin": "http://elsewhere.example"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:9"}):
        with pytest.raises(HTTPClientError, match="403"):
            Wire(link, headers)
    with pytest.raises(HTTPClientError, match="403"):
        Wire(link, {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"})
    assert "view" in Wire(link, {"Origin": link.partition("/#")[0]}).say(hello(link)).hear()


def test_it_listens_on_loopback_unless_asked(monkeypatch):
    asked, bind = [], web.bind_sockets
    monkeypatch.setattr(web, "bind_sockets", lambda port, at, **more: asked.append(at) or bind(port, "127.0.0.1"))
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for n, ip in cards.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)

    private = tw.host("abyss", name="Monday")
    assert "Only this computer can open" in repr(private) and "network=True" in repr(private)
    private.game.play("explore")
    secret = private.links[0].partition("#")[2]
    public = tw.host("abyss", name="Monday", network=True)

    assert asked == ["127.0.0.1", "0.0.0.0"]
    assert public.links[0] == f"http://192.168.1.20:{public._room.address.port}/#{secret}"
    assert "Anyone on this network" in repr(public) and public.game.ply == 1
    assert fetch(public.links[0], "/", Host="192.168.1.20").status == 200


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(tw.TableError, match="Cannot listen on port"):
        tw.host("abyss", port=other.getsockname()[1])


@pytest.mark.parametrize("first", ["", "{", "[" * 20_000, b"\xff", "null", '{"type": "play", "move": "explore"}'])
def test_a_malformed_first_message_is_refused(room, first):
    assert Wire(room.links[0]).say(first).until_closed() == [{"end": "malformed"}]


def test_a_refused_connection_gets_nothing_when_the_right_one_joins(room, caplog):
    caplog.set_level(logging.DEBUG)
    link = room.links[0]
    wrong = Wire(link).say(hello(link[:-1] + ("A" if link[-1] != "A" else "B")))
    silent = Wire(link)

    tw.join(link).play("explore")

    assert wrong.until_closed() == [{"end": "unknown"}]
    assert silent.say({"type": "beat"}).hear() == {}
    assert link.partition("#")[2][:-1] not in caplog.text


def test_a_malformed_or_large_message_disturbs_nobody_else(room):
    ann, bo = seated(room.links[0]), seated(room.links[1])

    assert "refusal" in bo.say("{").hear()["reply"]
    assert bo.say("x" * (limits.MESSAGE_BYTES + 1)).until_closed() == []

    assert ann.say({"type": "play", "move": "explore", "at": ann.view["at"]}).hear()["view"]["ply"] == 1


def test_too_many_messages_are_refused_and_then_end_the_connection(room, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 5)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    ann = seated(room.links[0])

    for _ in range(9):
        ann.say({"type": "beat"})

    heard = ann.until_closed()
    assert heard[:4] == [{}] * 4 and heard[-1] == {"end": "malformed"}
    assert [push["reply"]["too_quick"] for push in heard[4:-1]] == [True] * 5


def test_each_limit_on_connections_and_rooms_refuses_only_the_newcomer(room, monkeypatch):
    link = room.links[0]
    wires = [seated(link) for _ in range(limits.FOR_A_SEAT)]
    assert Wire(link).say(hello(link)).until_closed() == [{"end": "full"}]

    monkeypatch.setattr(limits, "STRANGERS", 2)
    strangers = [Wire(link) for _ in range(3)]
    assert strangers[0].until_closed() == [{"end": "full"}]
    assert "view" in strangers[2].say(hello(room.links[1])).hear()

    monkeypatch.setattr(limits, "CONNECTIONS", len(wires))
    strangers[1].close()
    until(lambda: not hosting.all_open()[0]._server.strangers)
    assert Wire(link).until_closed() == [{"end": "full"}]
    monkeypatch.setattr(limits, "ROOMS", 1)
    with pytest.raises(tw.TableError, match="at most 1 rooms"):
        tw.host("abyss")
    assert all(wire.say({"type": "beat"}).hear() == {} for wire in wires)


def test_python_plays_a_seat_to_the_end():
    room = tw.host("abyss-phases", ["Ann", tw.bot("easy")])
    seat = tw.join(room.links[0])

    while seat.wait(PATIENCE):
        assert (seat.view(), seat.moves()) == (room.game.view(0), room.game.moves())
        seat.play(seat.moves()[0])

    assert room.game.is_over and seat.wait() is False


def test_a_seat_in_python_waits_and_is_refused_as_a_game_would(room):
    ann, bo = map(tw.join, room.links)

    assert (bo.wait(0.05), bo.moves(), ann.moves()[0].verb) == (None, [], room.game.moves()[0].verb)
    with pytest.raises(tw.IllegalMove, match="It is Ann’s decision"):
        bo.play("pass")
    with pytest.raises(tw.TableError, match="Did you mean 'explore'"):
        ann.play("explor")
    ann.play("explore")
    assert bo.wait(PATIENCE) is True
    room.close()
    with pytest.raises(tw.TableError, match="closed the room"):
        ann.wait(PATIENCE)


def test_a_bad_link_is_refused_without_being_repeated(room):
    for link in (room.links[0][:-1], room.links[0][:-2] + "zz", None):
        with pytest.raises(tw.TableError) as error:
            tw.join(link)
        assert room.links[0].partition("#")[2][:8] not in str(error.value)


def test_after_a_kill_the_command_brings_back_the_same_game_at_the_same_links():
    script = (
        "import tablewidgets as tw, json, time; print(json.dumps(tw.host('abyss').links), flush=True); time.sleep(99)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as kernel:
        try:
            links = json.loads(kernel.stdout.readline())
            ann = tw.join(links[0])
            ann.play("explore")
            before = ann.view()
        finally:
            kernel.kill()
    command = [sys.executable, "-m", "tablewidgets", "serve"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = server.stdout.readline()
            mover = tw.join(links[before["to_move"]])
            until(lambda: ann._player._ending is None)
            assert ann.view() == before
            mover.play(mover.moves()[0])
            mover.close()
            with pytest.raises(tw.TableError, match="Its links have that port"):
                stored = hosting.store_in(Path(os.environ["TABLEWIDGETS_GAMES"]))
                hosting._server_for(stored, addresses.Address(False, None, None), stored.unclosed()[0])
        finally:
            server.send_signal(signal.SIGINT)
    assert "abyss with Player 1, Player 2, at ply 1" in said and "#" not in said
    ann.close()


@pytest.mark.parametrize("passed_on", ["/", ""], ids=["prefix taken off", "prefix passed on"])
def test_it_works_under_a_prefix_behind_nginx(tmp_path, passed_on):
    outer, inner = free_port(), free_port()
    folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (tmp_path / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid {tmp_path}/pid; events {{}}
        http {{ access_log {tmp_path}/access.log; {folders}
            server {{ listen 127.0.0.1:{outer};
                location /games/ {{
                    proxy_pass http://127.0.0.1:{inner}{passed_on};
                    proxy_http_version 1.1;
                    proxy_set_header Upgrade $http_upgrade;
                    proxy_set_header Connection upgrade;
        }} }} }}""")
    room = tw.host("abyss", port=inner, url=f"http://127.0.0.1:{outer}/games")
    link = room.links[0]
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"], env={"PATH": path}) as proxy:
        try:
            until((tmp_path / "pid").exists)
            assert link.startswith(f"http://127.0.0.1:{outer}/games/#")
            assert [fetch(link, f"/games/{name}").status for name in ("", "table.js", "x")] == [200, 200, 404]
            assert "view" in Wire(link, {"Origin": f"http://127.0.0.1:{outer}"}).say(hello(link)).hear()
            seat = tw.join(link)
            seat.play("explore")
            seat.close()
        finally:
            proxy.terminate()
    assert room.game.ply == 1
    assert link.partition("#")[2] not in (tmp_path / "access.log").read_text()
