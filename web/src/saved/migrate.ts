// What releases 0.1 and 0.2 saved in a browser, moved to where it is kept now.

import { isDurable, keysStartingWith, load, save } from "../platform/storage.ts";
import { type Command, isPositional, type Request } from "../play/commands.ts";
import { saveDraft, saveSettings } from "./boards.ts";
import { keepQueued, NEW_MATCH, type Queued, queueOf, UNSENT } from "./unsent.ts";

type Earlier =
  | Command
  /** A move of 0.1. */
  | { action?: undefined; key: string; player: number; move: object; base?: { after: number } }
  /** A solo player's run of moves in 0.2. */
  | {
      action: "moves";
      key: string;
      player: number;
      after: number;
      follows?: boolean;
      moves: object[];
      ply: number;
    };

export function migrateStorage(): void {
  // A create, join or reset of 0.1 goes first, since the moves may need the token that it brings.
  for (const name of keysStartingWith("claim:")) {
    const claim = load<Request & { id?: string }>(name);
    if (claim) queue(name, claim.id ?? NEW_MATCH, [{ ...claim, key: name.slice("claim:".length) }]);
  }
  for (const name of keysStartingWith("outbox:"))
    queue(name, name.slice("outbox:".length), (load<Earlier[]>(name) ?? []).flatMap(commandsOf));

  take<[owner: string, rows: number[]][]>("only-forward-drafts", (drafts) => {
    for (const [owner, rows] of drafts.toReversed()) {
      const [, id, seat] = /([\w-]+)\/? (\d+)$/.exec(owner) ?? [];
      if (id) saveDraft(id, Number(seat), { rows });
    }
  });
  take("only-forward-symbols", (symbols) => saveSettings("only-forward", { symbols }));
  take("nineteen-highlight", (highlight) => saveSettings("nineteen", { highlight }));
}

function take<Value>(name: string, move: (value: Value) => void): void {
  const value = load<Value>(name);
  if (value === undefined) return;
  move(value);
  save(name, undefined);
}

function commandsOf(command: Earlier): Command[] {
  if (!command.action)
    return [{ ...command, action: "move", after: command.base?.after ?? 0, follows: !command.base }];
  if (command.action !== "moves") return [command];
  const { key, player, after, follows, moves, ply } = command;
  return moves.map((move, index) => ({
    ...{ action: "move", key: `${key}-${index}`, player, after, move },
    ply: ply + index,
    follows: follows || index > 0,
  })) as Command[];
}

function queue(name: string, id: string, commands: Command[]): void {
  const first = (queueOf(id).at(-1)?.order ?? 0) + 1;
  let behind: string | undefined;
  const all = commands.map((command, index): Queued => {
    const queued = { id, order: first + index, command, behind };
    if (isPositional(command)) behind = command.key;
    return queued;
  });
  // Another tab may have moved them a moment ago, and sent them.
  keepQueued(...all.filter(({ command }) => !load(UNSENT + command.key)));
  // If storage is full, they are safe only where they were.
  if (all.every(({ command }) => isDurable(UNSENT + command.key))) save(name, undefined);
}
