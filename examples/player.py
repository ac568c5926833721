"""A player for any game that lists its moves: turnlog arena nim --player mine="python3 player.py" ..."""
import json
import random
import sys

for line in sys.stdin:
    match = json.loads(line)
    print(json.dumps({"move": random.choice(match["moves"])}), flush=True)
