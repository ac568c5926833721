import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { StoreUnavailable } from "../errors.ts";

/**
 * The thread's program: dynalite's own checks and actions, without its HTTP server. It is text so that it survives
 * bundling into one file.
 */
const PROGRAM = `
const { parentPort, workerData: { dynalitePath, path } } = require("node:worker_threads");
const load = require("node:module").createRequire(dynalitePath);
const { checkTypes, checkValidations, toLowerFirst } = load("./validations");

async function start() {
  // dynalite hides why a folder won't open, and never finishes a table that a kill left half made.
  const level = new (load("level").Level)(path, { valueEncoding: "json" });
  await level.open().catch((error) => Promise.reject(error.cause ?? error));
  for (const [key, table] of await level.iterator({ gt: "table~", lt: "table~~" }).all()) {
    if (table.TableStatus === "CREATING") await level.del(key);
  }
  await level.close();

  const store = load("./db").create({ path, createTableMs: 0 });
  // It would read a table's description from disk for every call.
  const [{ getTable }, tables] = [store, new Map()];
  store.getTable = (name, checks, done = checks) => {
    if (tables.has(name)) return done(null, tables.get(name));
    getTable(name, !!checks, (error, table) => {
      if (table?.TableStatus === "ACTIVE") tables.set(name, table);
      done(error, table);
    });
  };

  const actions = {};
  parentPort.on("message", (text) => {
    if (text === "stop") return store.db.close(() => process.exit());
    const [id, operation, input] = JSON.parse(text);
    const answer = (error, output) => {
      if (error && !error.statusCode) return fail(error);
      parentPort.postMessage(JSON.stringify([id, error?.body.__type.split("#")[1], output]));
    };
    const file = toLowerFirst(operation);
    const { act, types, custom } = (actions[file] ??= { act: load("./actions/" + file), ...load("./validations/" + file) });
    let checked;
    try {
      checkValidations((checked = checkTypes(input, types)), types, custom, store);
    } catch (error) {
      return answer(error);
    }
    act(store, checked, answer);
  });
  parentPort.postMessage("ready");
}

const fail = (error) => setImmediate(() => { throw error; });
start().catch(fail);
`;

/** Each query holds buffers in LevelDB, and more at once are no faster. */
const CALLS_AT_ONCE = 64;
/** V8 would let a busy thread's young heap grow to several times this. */
const YOUNG_HEAP_MB = 4;

type Settle = (fault: string | null, output?: unknown) => void;

interface Thread {
  worker: Worker;
  ready: Promise<void>;
  ended: Promise<void>;
  calls: Map<number, Settle>;
}

/**
 * dynalite on disk, in a thread of its own. It throws when the disk fails, and LevelDB must be reopened after
 * a failed write. So a fault ends only the thread, and the next call starts another.
 */
export class Engine {
  readonly #path: string;
  readonly #limit = pLimit(CALLS_AT_ONCE);
  #thread: Thread | undefined;
  #stopped = false;
  #callsMade = 0;

  constructor(path: string) {
    this.#path = path;
  }

  /** It rejects with LevelDB's error if the folder won't open. */
  async open(): Promise<Thread> {
    if (this.#stopped) throw new StoreUnavailable("The store is closed.");
    this.#thread ??= this.#start();
    const thread = this.#thread;
    await thread.ready;
    return thread;
  }

  /** Runs one of DynamoDB's operations, such as `PutItem`. It fails as the SDK would, by the error's name. */
  call(operation: string, input: object): Promise<unknown> {
    return this.#limit(async () => {
      const { worker, calls } = await this.open().catch(cannotReopen);
      const id = this.#callsMade++;
      worker.postMessage(JSON.stringify([id, operation, input]));
      return new Promise((resolve, reject) => {
        calls.set(id, (name, output) => {
          calls.delete(id);
          if (name) reject(Object.assign(new Error(name), { name, $metadata: { attempts: 1 } }));
          else resolve(output);
        });
      });
    });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#thread?.worker.postMessage("stop");
    await this.#thread?.ended;
  }

  #start(): Thread {
    const workerData = { dynalitePath: createRequire(import.meta.url).resolve("dynalite"), path: this.#path };
    const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_HEAP_MB };
    const worker = new Worker(PROGRAM, { eval: true, execArgv: [], env: {}, workerData, resourceLimits });
    const calls = new Map<number, Settle>();
    let fault = "EngineStopped";
    const ready = new Promise<void>((resolve, reject) => {
      worker.on("message", (text: string) => {
        if (text === "ready") return resolve();
        const [id, name, output]: [number, string | null, unknown] = JSON.parse(text);
        calls.get(id)?.(name, output);
      });
      worker.on("error", (error: NodeJS.ErrnoException) => {
        fault = error.code ?? error.name;
        reject(error);
      });
    });
    const ended = new Promise<void>((resolve) => {
      worker.once("exit", () => {
        this.#thread = undefined;
        for (const settle of calls.values()) settle(fault);
        resolve();
      });
    });
    return { worker, ready, ended, calls };
  }
}

function cannotReopen(cause: unknown): never {
  if (cause instanceof StoreUnavailable) throw cause;
  throw new StoreUnavailable("The store's folder can't be reopened. Its disk may be full.", { cause });
}
