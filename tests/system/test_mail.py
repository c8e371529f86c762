import email
import email.policy
import re
import socketserver
import threading

import httpx
import pytest

from tests.system.journeys import PASSWORD
from tests.system.processes import wait_until
from tests.system.server import Server


class Postbox(socketserver.StreamRequestHandler):
    """As much of SMTP as one letter needs."""

    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.lower() == b"data\r\n":
                self.wfile.write(b"354 go on\r\n")
                letter = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.letters.append(email.message_from_bytes(letter, policy=email.policy.default))
            self.wfile.write(b"250 ok\r\n")


@pytest.fixture
def postbox():
    with socketserver.TCPServer(("127.0.0.1", 0), Postbox) as postbox:
        postbox.letters = []
        threading.Thread(target=postbox.serve_forever, daemon=True).start()
        yield postbox
        postbox.shutdown()


@pytest.mark.own_database
def test_a_reset_link_reaches_the_mail_server_and_works(tmp_path, postbox):
    mail = {
        "NUTTY_MAIL_URL": f"smtp+plain://127.0.0.1:{postbox.server_address[1]}",
        "NUTTY_MAIL_FROM": "nutty@school.example",
    }
    with (
        Server(tmp_path, **mail) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client,
    ):

        def send(address, **fields):
            client.get(address)
            return client.post(address, data=fields, headers={"X-CSRFToken": client.cookies["csrftoken"]})

        send(
            server.first_teacher_link,
            given_name="Ms Hale",
            username="hale",
            password=PASSWORD,
            email="hale@school.example",
        )
        send("/teacher/forgotten/", username="hale")
        [letter] = wait_until(lambda: postbox.letters, "the letter")
        assert letter["To"] == "hale@school.example"
        link = re.search(rf"{server.url}\S+", letter.get_content())[0]
        assert send(link, new_password="a newer password").headers["Location"] == "/classes/"
