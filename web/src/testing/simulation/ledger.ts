import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Match } from "../../../../packages/match/index.ts";
import type { Answer, Command } from "../../play/commands.ts";
import type { Device, Network, Tab } from "../device.ts";
import type { Truth } from "./checks.ts";

/** Something that a person did, and what their page showed when they did. */
export interface Deed {
  id: string;
  command: Command;
  device: Device;
  at: number;
  /** The newest record on the page, and the state on its board. */
  seen: number;
  state: unknown;
  /** The keys of the commands that were waiting ahead of it. */
  behind: string[];
  /** The code that its page was given to report. */
  refusal?: string;
  /** An undo took it off the queue before it was sent. */
  recalled?: boolean;
}

/** A command that the server accepted, whether or not its answer got back. */
export interface Acceptance {
  key: string;
  device: Device;
  at: number;
  repeat: boolean;
  answer: Answer;
}

const isBatched = (command: Command) => command.action === "move" && command.ply !== undefined;

/** What people did and what the server accepted, noted apart so that they can be compared. */
export class Ledger {
  readonly deeds: Deed[] = [];
  readonly accepted: Acceptance[] = [];

  /** Does something on a page, and notes the commands that it queues. */
  act(tab: Tab, id: string, action: () => unknown, repeats?: "rematch"): Deed[] {
    const before = (tab.site.unsent.value[id] ?? []).map(({ key }) => key);
    const match: Match | undefined = tab.table?.match;
    const shown = { seen: match?.last ?? 0, state: tab.table?.scene.value.position.state };
    const result = action();
    const queue = tab.site.unsent.value[id] ?? [];
    const deeds = queue
      .filter(({ key }) => !this.deeds.some(({ command }) => command.key === key))
      .map(
        (command): Deed => ({ id, command, device: tab.device, at: Date.now(), ...shown, behind: before }),
      );
    for (const key of before.filter((earlier) => !queue.some((command) => command.key === earlier)))
      this.find(key).recalled = true;
    this.deeds.push(...deeds);
    if (deeds.length === 0 && tab.table?.game.board.rapid) this.#awaitHeld(tab, id);
    // A second press for a rematch that is still on its way takes over the waiting for it.
    const repeated = before.map((key) => this.find(key)).filter(({ command }) => command.action === repeats);
    // A button reports what its work throws.
    Promise.resolve(result).catch(({ code }) => {
      for (const deed of deeds.length > 0 ? deeds : repeated) deed.refusal ??= code;
    });
    return deeds;
  }

  /** A key that is held back for another tab's moves is played in whatever position those lead to. */
  #awaitHeld({ site, table, device }: Tab, id: string): void {
    const stop = site.unsent.subscribe(({ [id]: queue = [] }) => {
      const command = queue.at(-1);
      if (!command || this.deeds.some((deed) => deed.command.key === command.key)) return;
      const state = table.forecast.steps.at(-1)?.before.state;
      const behind = queue.slice(0, -1).map(({ key }) => key);
      this.deeds.push({ id, command, device, at: Date.now(), seen: table.match.last, state, behind });
    });
    setTimeout(stop, 10_000);
  }

  find(key: string): Deed {
    const deed = this.deeds.find(({ command }) => command.key === key);
    if (!deed) throw new Error(`A command was sent that nobody asked for: ${key}`);
    return deed;
  }

  /** Tabs may put one move into several batches, so it is the log that says which were accepted. None is there unasked. */
  acceptBatched(id: string, { records, matches }: Truth): void {
    const batched = this.deeds.filter((deed) => deed.id === id && isBatched(deed.command));
    for (const event of batched.length > 0 ? records.filter(({ status }) => status === "move") : []) {
      const made = [event.payload.move, matches[event.number - 1].state];
      const deeds = batched.filter(
        ({ command, state, seen, refusal }) =>
          !refusal && seen < event.number && isDeepStrictEqual([command.move, state], made),
      );
      const fresh = deeds.filter(({ command }) => !this.accepted.some(({ key }) => key === command.key));
      assert(fresh.length > 0, `Record ${event.number} is a move that nobody made, or made once.`);
      // Two tabs or devices that make the same move in one position have both had their way.
      const isTwin = (deed: Deed) => !deed.behind.includes(fresh[0].command.key);
      for (const { command, device, at } of fresh.filter(isTwin))
        this.accepted.push({ key: command.key, device, at, repeat: false, answer: { event } });
    }
  }

  /** Notes what the server accepts from behind a network. */
  watching(device: Device, network: Network): Network {
    return (request, pass) =>
      network(request, async () => {
        const response = await pass();
        if (request.method === "POST" && /^\/matches(?!.*batch)/.test(request.path) && response.ok) {
          const [repeat, answer] = [response.status === 200, JSON.parse(await response.text())];
          this.accepted.push({ key: request.key, device, at: Date.now(), repeat, answer });
        }
        return response;
      });
  }
}
