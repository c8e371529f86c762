"""`start`, and the sentence that it gives when it cannot."""

import json
import os
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from tests.system.lesson import begin_lesson, listening, play_one_move
from tests.system.processes import CHECKOUT, free_port
from tests.system.server import Server

pytestmark = pytest.mark.own_database


def start_on(port):
    return "start", "--host", "127.0.0.1", "--port", port


def test_the_first_start_prints_a_link_that_later_starts_do_not(tmp_path):
    with Server(tmp_path) as server:
        assert f"Pupils go to    {server.url}" in server.log
        assert httpx.get(server.first_teacher_link, follow_redirects=True).status_code == 200
        assert "already running" in server.refusal(*start_on(free_port()))
        server.run(begin_lesson, 0)
        server.restart()
        assert server.log.count("It works once") == 1
        assert f"Teachers go to  {server.url}" in server.log


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_stops_the_server_quietly_with_a_stream_open(tmp_path):
    with Server(tmp_path) as server:
        pupil = server.run(begin_lesson, 1).pupils[0]
        before = server.log
        with httpx.stream("GET", server.url + pupil.stream, headers=pupil.headers, timeout=30) as stream:
            assert stream.status_code == 200
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 0
        assert server.log == before


def test_a_taken_port_gets_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in Server(tmp_path).refusal(*start_on(port))


@pytest.mark.parametrize(
    ("arguments", "environment", "words"),
    [
        (["--port", "70000"], {}, "--port must be"),
        (["--processes", "2"], {}, "set REDIS_URL"),
        ([], {"REDIS_URL": "redis://:hunter2@127.0.0.1:{closed}"}, "cannot reach Redis"),
        (
            [],
            {"DATABASE_URL": "postgres://nutty:hunter2@127.0.0.1:{closed}/nutty"},
            "cannot use its database",
        ),
        ([], {"DATABASE_URL": "mysql://nutty:hunter2@127.0.0.1/nutty"}, "DATABASE_URL must look like"),
        (
            [],
            {"DATABASE_URL": "postgres://nutty:hunter2@127.0.0.1:port/nutty"},
            "DATABASE_URL must look like",
        ),
        ([], {"NUTTY_URL": "nutty.school.example"}, "NUTTY_URL must look like"),
        ([], {"NUTTY_TIME_ZONE": "Europe/Londres"}, "NUTTY_TIME_ZONE must"),
        ([], {"NUTTY_PORT": "eighty"}, "NUTTY_PORT must"),
        ([], {"NUTTY_DATA": "{file}/data"}, "cannot write to its data folder"),
        ([], {"NUTTY_DATA": "{file}"}, "it is a file"),
    ],
)
def test_a_wrong_setting_gets_one_sentence_with_no_password_in_it(tmp_path, arguments, environment, words):
    (tmp_path / "file").touch()
    values = {
        name: value.format(closed=free_port(), file=tmp_path / "file") for name, value in environment.items()
    }
    server = Server(tmp_path, **values)
    sentence = server.refusal(*start_on(server.port), *arguments)
    assert words in sentence
    assert "hunter2" not in sentence


def test_an_old_python_gets_one_sentence():
    pretend = (
        "import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path('manage.py', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", pretend], cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "Nutty needs Python 3.11 or later, from python.org, and this is Python 3.9.\n"


def test_a_mistyped_command_gets_a_suggestion(tmp_path):
    assert "Did you mean start?" in Server(tmp_path).refusal("strat")


def test_commands_that_store_nothing_make_no_data_folder(tmp_path):
    server = Server(tmp_path)
    (tmp_path / "class.txt").write_text("Ada Madeup\n")
    assert json.loads(server.manage("explain", "(6+4)/2", "--json").stdout)["value"] == "5"
    assert "Ada" in server.manage("roster", "preview", "class.txt").stdout
    assert "6" in server.manage("solve", 6, 4, "--target", 10).stdout
    assert "throws" in server.manage("simulate", "nines", "--games", 1).stdout
    assert "backup" in server.manage("help").stdout
    assert "--port" in server.manage("start", "--help").stdout
    assert not server.data_folder.exists()


def test_a_game_is_played_without_fork_or_uvloop_as_on_windows(tmp_path):
    as_on_windows = (
        "import os, sys, time; sys.modules['uvloop'] = None;"
        "vars(os).pop('fork', None); vars(time).pop('tzset', None);"
        f"sys.path.insert(0, {str(CHECKOUT)!r}); from classroom.site.cli import main; main()"
    )
    with Server(tmp_path, nutty=[sys.executable, "-c", as_on_windows]) as server:
        pupils = server.run(begin_lesson, 1).pupils
        with listening(server, pupils[0]) as updates:
            next(updates)
            play_one_move(server, pupils)
            assert next(updates)
