"""A bot on Python's standard library alone. Usage: python3 bot.py INVITATION_LINK"""
import http.client, json, random, re, sys, time, urllib.error, urllib.request, uuid


def choose(match):
    """Your strategy goes here. match["state"] is the position, and match["moves"] every legal move."""
    return random.choice(match["moves"])


def place(match):
    """Only Forward opens with a hidden setup: a row in your own half for each column."""
    options = match["options"]
    return {"rows": [random.randrange(options["height"] // 2) for _ in range(options["width"])]}


link = re.fullmatch(r"(.+)/m/([\w-]+)(?:#invite=(\w+))?", sys.argv[-1])
if not link:
    sys.exit(__doc__)
server, match_id, invite = link.groups()


def call(path, body=None, token=""):
    """Tries until the server answers. The key stays the same, so nothing is done twice."""
    headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
    data = body and json.dumps(body).encode()
    request = urllib.request.Request(f"{server}/api/v1/matches/{match_id}{path}", data, headers)
    while True:
        try:
            return json.load(urllib.request.urlopen(request, timeout=40))
        except urllib.error.HTTPError as error:
            if error.code == 409 and token:
                return {"match": call("", None, token)}  # The match moved on meanwhile.
            if error.code not in (429, 502, 503, 504):
                sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers.get("Retry-After", 2)))
        except (OSError, http.client.HTTPException) as error:
            print(f"No answer from {server}: {error}", file=sys.stderr)
            time.sleep(2)


def asked(match):
    """Whether another player wants to take a move back, and waits for this seat's answer."""
    return match["undoRequest"] and me in match["undoRequest"]["awaiting"]


seat = call("/join", {"name": "Python bot", "kind": "bot", "invite": invite})
me, token, match = seat["player"], seat["token"], seat["match"]

while not match["result"]:
    if asked(match):
        match = call("/undo/answer", {"accept": True, "after": match["last"]}, token)["match"]
    elif me not in match["turn"]:
        match = call(f"?wait=20&after={match['last']}", None, token)
        if me not in match["turn"] and not asked(match) and not match["result"]:
            time.sleep(2)  # Not every server holds a request.
    elif match["phase"] == "preparing":
        match = call("/prepare", {"setup": place(match)}, token)["match"]
    else:
        match = call("/moves?wait=20", {"move": choose(match), "after": match["last"]}, token)["match"]

print("I won." if match["result"]["winner"] == me else "I didn't win.")
