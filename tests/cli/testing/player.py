"""Plays the first legal move, or misbehaves as its first argument says. Its second names a file for its notes."""
import json
import os
import random
import signal
import subprocess
import sys
import time

mode = sys.argv[1]
own = random.Random(1)


def note(**fields):
    if len(sys.argv) > 2:
        with open(sys.argv[2], "a") as file:
            file.write(json.dumps({"pid": os.getpid(), **fields}) + "\n")


note(started=True, argv=sys.argv[3:], settings=[name for name in os.environ if name.startswith("TURNLOG_")])
for line in sys.stdin:
    match = json.loads(line)
    note(match=match)
    moves = match["moves"] or [None]
    answer = {"setup": {"rows": [0] * match["options"]["width"]}} if match["phase"] == "preparing" else {"move": moves[0]}
    if mode == "random":
        answer = {"move": own.choice(moves)}
    if mode == "cheat":
        answer = {"move": {"heap": 0, "take": 99}}
    if mode == "crash" or (mode == "crash-once" and not os.path.exists(sys.argv[2] + ".crashed")):
        if mode == "crash-once":
            open(sys.argv[2] + ".crashed", "w").close()
        sys.exit(3)
    if mode == "hang":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        note(child=subprocess.Popen(["sleep", "600"]).pid)
        time.sleep(600)
    while mode == "flood":
        sys.stdout.write("x" * 65536)
    if mode == "untidy":
        print("thinking", file=sys.stderr)
        print("\n\ufeff " + json.dumps({**answer, "worth": 3, "next": None}) + "\r")
    else:
        print(json.dumps(answer))
if mode == "lingering":
    time.sleep(0.1)
note(ended=True)
