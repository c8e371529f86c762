"""Tablets that stop reading, or stop sending, half way."""

import socket
import time

import httpx
import pytest

from tests.system.lesson import begin_lesson, listening, next_move, play_one_move, post_move, table_rows
from tests.system.server import Server

pytestmark = pytest.mark.own_database


def stalled(server, request, person):
    connection = socket.socket()
    # Small packets and a small buffer, so that the system itself can hold little of a backlog.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    connection.connect(("127.0.0.1", server.port))
    headers = "".join(f"{name}: {value}\r\n" for name, value in person.headers.items())
    connection.sendall(f"{request}\r\nHost: 127.0.0.1\r\n{headers}\r\n".encode())
    return connection


def put_on_table(table_id, snapshot):
    from classroom import live
    from classroom.models import Table

    Table.objects.filter(pk=table_id).update(snapshot=snapshot)
    live.notify("table", table_id)


def test_a_stalled_stream_misses_old_screens_and_the_server_keeps_no_backlog(tmp_path, redis, running):
    server = running(Server(tmp_path, REDIS_URL=redis.url))
    pupil = server.run(begin_lesson).pupils[0]
    deals = [row["snapshot"] for _, row in sorted(server.run(table_rows).items())]
    asleep = running(stalled(server, f"GET {pupil.stream} HTTP/1.1", pupil))
    sent = changes = 0
    with listening(server, pupil) as updates:
        next(updates)
        while sent < 1_000_000:
            changes += 1
            server.run(put_on_table, pupil.table, deals[changes % 2])
            sent += len(str(next(updates)))
    # Signing out ends the stream, which marks the end of what was kept for it.
    asleep.settimeout(60)
    server.run(sign_out, pupil.pk)
    backlog = 0
    for line in running(asleep.makefile("rb")):
        if line.startswith(b"event: closed"):
            break
        backlog += len(line)
    assert 0 < backlog < sent / 3


def sign_out(user_id):
    from classroom.actions.sessions import sign_out_everywhere

    sign_out_everywhere([user_id])


def test_tablets_that_stall_while_reading_or_sending_hold_up_nobody(server, running):
    pupils = server.run(begin_lesson, 1).pupils
    form = "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 100"
    for pupil in pupils * 3:
        running(stalled(server, f"GET {pupil.stream} HTTP/1.1", pupil))
        running(stalled(server, f"POST /tables/{pupil.table}/move/ HTTP/1.1\r\n{form}", pupil))
    with listening(server, pupils[0]) as updates:
        next(updates)
        for _ in range(8):
            play_one_move(server, pupils)
        assert next(updates)


def test_half_a_move_from_a_tablet_that_dropped_off_is_not_played(server):
    pupil, move = next_move(server, server.run(begin_lesson, 1).pupils)
    body = str(httpx.QueryParams(move | {"id": "half", "mark": "half"})).encode()
    form = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body) + 10}"
    with stalled(server, f"POST /tables/{pupil.table}/move/ HTTP/1.1\r\n{form}", pupil) as connection:
        connection.sendall(body)
    time.sleep(0.3)
    assert post_move(httpx, server, pupil, move).status_code == 204
