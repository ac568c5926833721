import { setMaxListeners } from "node:events";
import type { Outcome } from "../play/outbox.ts";
import type { Table } from "../play/table.ts";
import { Aborter } from "./aborter.ts";
import { boardOf } from "./boards.ts";
import type { Model, Program } from "./bundle.ts";
import { TabStorage } from "./storage.ts";
import { SERVER, type SiteWorld } from "./world.ts";

export interface Sent {
  method: string;
  /** With its query, and without `/api/v1`. */
  path: string;
  key: string | undefined;
  body: Record<string, unknown>;
  at: number;
}

/** As much of a response as the site reads. */
export type Reply = Pick<Response, "ok" | "status" | "headers" | "text">;

/** What lies between a device and the server. `pass` hands the request over, and gives the server's answer. */
export type Network = (request: Sent, pass: () => Promise<Reply>) => Promise<Reply>;

const TIMED_OUT = new DOMException("Timed out", "TimeoutError");

export const NEVER = new Promise<never>(() => {});
export const perfect: Network = (_, pass) => pass();
export const offline: Network = () => Promise.reject(new TypeError("Failed to fetch"));

/** One browser: a storage and a connection that its tabs share. */
export class Device {
  readonly stored = new Map<string, string>();
  readonly tabs = new Set<Tab>();
  readonly requests: Sent[] = [];
  network = perfect;
  /** How far its clock is ahead. */
  skewMs = 0;
  /** The longest that one tab's write takes to reach another. */
  lagMs = 0;
  isFull = false;

  constructor(
    readonly world: SiteWorld,
    readonly program: Program,
  ) {}

  /** Loads the site, on no match's page. */
  newTab(): Tab {
    return new Tab(this);
  }

  /** Loads a match's page, from a link that may hold tokens. */
  async open(id: string, tokens: string[] = []): Promise<Tab> {
    const tab = this.newTab();
    await this.world.finish(tab.visit(id, tokens));
    return tab;
  }

  posts(path: string): Sent[] {
    return this.requests.filter((request) => request.method === "POST" && request.path.endsWith(path));
  }
}

/** One load of the site. Once it is closed, none of its timers, requests or writes has any effect on it. */
export class Tab {
  readonly site: Model;
  readonly storage: TabStorage;
  /** What the page was given to tell the player. */
  readonly told: Outcome[] = [];
  table: Table;
  computerPauseMs = 0;
  readonly #events = new EventTarget();
  #visit = new AbortController();

  constructor(readonly device: Device) {
    device.tabs.add(this);
    setMaxListeners(0, this.#events);
    this.storage = new TabStorage(this, this.#events);
    this.site = device.program(this.#globals());
    this.site.unclaimed.subscribe((outcome) => outcome && this.told.push(outcome));
    this.site.losses.subscribe((losses) => {
      for (const loss of losses)
        if (!this.told.some(({ command }) => command.key === loss.command.key)) this.told.push(loss);
    });
    this.site.startSending();
  }

  get isOpen(): boolean {
    return this.device.tabs.has(this);
  }

  get refusals(): string[] {
    return this.told.flatMap(({ command, refusal }) => (refusal ? `${command.action}: ${refusal.code}` : []));
  }

  /** What the match page does, less the drawing. */
  async visit(id: string, tokens: string[] = []): Promise<void> {
    this.leave();
    const closed = this.#visit.signal;
    const opened = await this.site.openMatch(id, tokens);
    this.site.games.value = await this.device.world.games();
    if (closed.aborted) return;
    const surroundings = { closed, computerPauseMs: this.computerPauseMs };
    const table = await this.site.sitDown(opened, boardOf(opened.match.type), surroundings);
    if (closed.aborted) return;
    this.table = table;
    void this.table.session.follow(closed);
  }

  leave(): void {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.table = undefined;
  }

  close(): void {
    this.#events.dispatchEvent(new Event("pagehide"));
    this.device.tabs.delete(this);
    this.leave();
  }

  /** Lets time pass until the server has answered everything. */
  allSent(): Promise<void> {
    return this.device.world.until(() => Object.keys(this.site.unsent.value).length === 0);
  }

  #globals(): Parameters<Program>[0] {
    const { device } = this;
    const { below } = device.world.chance;
    const later = (work: () => void, ms: number) => setTimeout(() => this.isOpen && work(), ms);
    const location = { origin: SERVER, pathname: "/" };
    return {
      localStorage: this.storage.api,
      addEventListener: this.#events.addEventListener.bind(this.#events),
      fetch: (url: string, init: RequestInit) => this.#fetch(url, init),
      setTimeout: later,
      AbortController: Aborter,
      AbortSignal: {
        timeout(ms: number) {
          const controller = new Aborter();
          later(() => controller.abort(TIMED_OUT), ms);
          return controller.signal;
        },
      },
      Date: skewed(device),
      crypto: { getRandomValues: (bytes: Uint8Array) => bytes.map(() => below(256)) },
      Math: Object.create(Math, { random: { value: () => below(1000) / 1000 } }),
      location,
      history: {
        pushState: (_state, _title, url) => (location.pathname = new URL(url, SERVER).pathname),
        replaceState() {},
      },
      navigator: { languages: ["en"] },
    };
  }

  #fetch(url: string, { signal, ...init }: RequestInit): Promise<Reply> {
    if (!this.isOpen) return NEVER;
    const { world, requests, network } = this.device;
    const request = {
      method: init.method,
      path: url.slice(`${SERVER}/api/v1`.length),
      key: init.headers["Idempotency-Key"],
      body: JSON.parse(`${init.body ?? "{}"}`),
      at: Date.now(),
    };
    requests.push(request);
    // A request that has left goes on to the server, whatever becomes of its tab.
    const pass = async (): Promise<Reply> => {
      const response = await world.api.app.request(url, init);
      const [{ ok, status, headers }, text] = [response, await response.text()];
      headers.set("Date", new Date(Date.now()).toUTCString());
      return { ok, status, headers, text: async () => text };
    };
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => this.isOpen && reject(signal.reason));
      network(request, pass).then(
        (response) => this.isOpen && resolve(response),
        (error) => this.isOpen && reject(error),
      );
    });
  }
}

function skewed(device: Device): unknown {
  return class extends Date {
    static override now = (): number => Date.now() + device.skewMs;
  };
}
