// The few commands of W3C WebDriver that these tests need. Playwright drives only its own builds of these browsers.
import { vi } from "vitest";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE = { timeout: 60_000 };
const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015", home: "\uE011", end: "\uE010" };

export async function command<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** A browser's window. Clicks and keys are real input, which the browser routes as it would a person's. */
export class Window {
  readonly #session: string;

  constructor(session: string) {
    this.#session = session;
  }

  async open(url: string): Promise<void> {
    await this.#post("url", { url });
  }

  async close(): Promise<void> {
    await command("DELETE", this.#session);
  }

  async reload(): Promise<void> {
    await this.#post("refresh");
  }

  async resize(width: number, height: number): Promise<void> {
    await this.#post("window/rect", { width, height });
  }

  /** Runs the body of a function in the page. */
  run<Value>(script: string, ...args: unknown[]): Promise<Value> {
    return this.#post("execute/sync", { script, args });
  }

  texts(selector: string): Promise<string[]> {
    return this.run(
      "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)",
      selector,
    );
  }

  /** Waits until something matches a CSS selector, or an XPath if it starts with a slash, and takes a click. */
  async click(selector: string): Promise<void> {
    const using = selector.startsWith("/") ? "xpath" : "css selector";
    await vi.waitFor(async () => {
      const element = await this.#post<Record<string, string>>("element", { using, value: selector });
      await this.#post(`element/${element[ELEMENT]}/click`);
    }, PATIENCE);
  }

  async press(key: keyof typeof KEYS): Promise<void> {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
    await this.#post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  #post<Value>(path: string, body: object = {}): Promise<Value> {
    return command("POST", `${this.#session}/${path}`, body);
  }
}
