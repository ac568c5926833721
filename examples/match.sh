#!/bin/sh
# Ann and Bob play Nim with curl alone. Usage: sh match.sh [SERVER]
set -eu
api="${1:-http://127.0.0.1:8787}/api/v1"

# post PATH BODY [TOKEN]. With a random Idempotency-Key, a retry can't do anything twice.
post() {
  key=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  curl -fsS --retry 3 "$api$1" -d "$2" -H "Idempotency-Key: $key" -H "Authorization: Bearer ${3:-}"
}
# field NAME JSON. Use jq for this if you have it.
field() { printf '%s\n' "$2" | sed "s/.*\"$1\":\"\([^\"]*\)\".*/\1/"; }

created=$(post /matches '{"type":"nim","name":"Ann","options":{"heaps":[1,2]}}')
match="/matches/$(field id "$created")"
ann=$(field token "$created")

joined=$(post "$match/join" "{\"name\":\"Bob\",\"invite\":\"$(field invite "$created")\"}")
bob=$(field token "$joined")

post "$match/moves" '{"move":{"heap":1,"take":1}}' "$ann" >/dev/null
post "$match/moves" '{"move":{"heap":0,"take":1}}' "$bob" >/dev/null
post "$match/moves" '{"move":{"heap":1,"take":1}}' "$ann" >/dev/null

# The log, a record a line. Ann took the last stone, so `finish` names seat 1.
curl -fsS "$api$match/export"
