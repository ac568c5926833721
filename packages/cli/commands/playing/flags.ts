import type { Option } from "commander";
import { flag, parseWebAddress } from "../../options.ts";

export const LOCAL_SERVER = "http://127.0.0.1:8787";

export interface Flags {
  server?: string;
  name?: string;
  createKey?: string;
  games?: string[];
  json?: true;
}

export function serverFlag(): Option {
  return flag("--server <url>", `the server; by default the link's, or ${LOCAL_SERVER}`).argParser(
    parseWebAddress,
  );
}

export function jsonFlag(): Option {
  return flag("--json", "print JSON, one value a line");
}

export function nameFlag(): Option {
  return flag("--name <name>", "what the others see you as");
}

export function profileFlag(description: string): Option {
  return flag("--profile <link>", description);
}
