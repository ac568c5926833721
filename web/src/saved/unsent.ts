import { signal } from "@preact/signals";
import { keysStartingWith, load, save } from "../platform/storage.ts";
import type { Command, Request } from "../play/commands.ts";

export const OUTBOX = "outbox:";
/** In place of a match's id, for the commands that create one. */
export const NEW_MATCH = "new";

/** As the first release stored them: moves in the outbox, and each create, join or reset under a key of its own. */
interface FirstMove {
  action?: undefined;
  key: string;
  player: number;
  move: object;
  base?: { after: number };
}
type Claim = Request & { id?: string };
const CLAIM = "claim:";

/** By match, the commands that the server hasn't answered, oldest first. A match with none has no entry. */
export const unsent = signal<Record<string, Command[]>>({});

/** Reads a match's commands from storage, which tabs share, and shows them in this one. */
export function loadUnsent(id: string): Command[] {
  const stored = load<(Command | FirstMove)[]>(OUTBOX + id) ?? [];
  const commands = stored.map(
    (command): Command =>
      command.action
        ? command
        : { ...command, action: "move", after: command.base?.after ?? 0, follows: !command.base },
  );
  const { [id]: shown = [], ...others } = unsent.peek();
  if (JSON.stringify(shown) !== JSON.stringify(commands))
    unsent.value = commands.length > 0 ? { ...others, [id]: commands } : others;
  return commands;
}

export function saveUnsent(id: string, commands: Command[]): void {
  save(OUTBOX + id, commands.length > 0 ? commands : undefined);
  loadUnsent(id);
}

/** The matches that have unsent commands. */
export function findUnsent(): string[] {
  for (const name of keysStartingWith(CLAIM)) {
    const claim = load<Claim>(name);
    const id = claim?.id ?? NEW_MATCH;
    // It goes first, since the moves may need the token that it brings.
    if (claim) saveUnsent(id, [{ ...claim, key: name.slice(CLAIM.length) }, ...loadUnsent(id)]);
    save(name, undefined);
  }
  return keysStartingWith(OUTBOX).map((name) => name.slice(OUTBOX.length));
}
