"""A bot that accepts challenges and plays all its matches. Usage: python3 profile_bot.py PROFILE_LINK"""
import http.client, json, random, re, sys, time, urllib.error, urllib.request, uuid

link = re.fullmatch(r"(.+)/me#key=(\w+)", sys.argv[-1])
if not link:
    sys.exit(__doc__)
server, key = link.groups()


def call(path, body=None):
    """Tries until the server answers. A refusal gives None: the match has moved on meanwhile."""
    headers = {"Authorization": f"Bearer {key}", "Idempotency-Key": str(uuid.uuid4())}
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            return json.load(urllib.request.urlopen(urllib.request.Request(f"{server}/api/v1{path}", data, headers), timeout=40))
        except urllib.error.HTTPError as error:
            if error.code in (429, 502, 503, 504):
                time.sleep(int(error.headers.get("Retry-After", 2)))
            elif not path.startswith("/matches"):
                sys.exit(json.load(error)["detail"])
            else:
                return None
        except (OSError, http.client.HTTPException):
            time.sleep(2)


def attend(path):
    """Does the one thing that a match needs, if it still needs any."""
    match = call(path)
    if not match or match["result"]:
        return None
    me, after = match.get("you", {}).get("player"), match["last"]
    if not me:  # A challenge or a rematch. This bot knows no hidden setups, and only listed moves.
        with_setups = [game["type"] for game in call("/games")["games"] if "setup" in game]
        playable = match["moves"] is not None and match["type"] not in with_setups
        return call(path + ("/join" if playable else "/resign"), {})
    if match["undoRequest"] and me in match["undoRequest"]["awaiting"]:
        return call(path + "/undo/answer", {"accept": True, "after": after})
    if match["tieOffer"] and me in match["tieOffer"]["awaiting"]:
        return call(path + "/tie", {"accept": False, "after": after})
    if me in match["turn"] and match["moves"]:
        return call(path + "/moves", {"move": random.choice(match["moves"]), "after": after})


while True:
    waiting = call("/me/matches?turn=mine&wait=20")["matches"]
    if not any([attend(f"/matches/{listed['id']}") for listed in waiting]):
        time.sleep(1)  # Not every server holds a request.
