"""The other end of `Server.run`: calls the functions that it is sent, with the server's settings."""

import os
import pickle
import sys
import traceback

import django
from django.db import connections

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "classroom.site.settings"
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    django.setup()
    while sys.stdin.buffer.peek(1):
        call = pickle.load(sys.stdin.buffer)
        try:
            function, args, kwargs = pickle.loads(call)
            answer = pickle.dumps((None, function(*args, **kwargs)))
        except Exception:
            answer = pickle.dumps((traceback.format_exc(), None))
        connections.close_all()
        answers.write(answer)
        answers.flush()
