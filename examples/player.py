"""Plays at random, in any game that lists its moves and has no hidden setup. See docs/programs.md."""
import json
import random
import sys

for line in sys.stdin:
    match = json.loads(line)
    print(json.dumps({"move": random.choice(match["moves"])}), flush=True)
