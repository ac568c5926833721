import { InvalidArgumentError, Option } from "commander";

/** A flag with its `TURNLOG_*` variable. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`TURNLOG_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

/** For a flag that may be repeated or hold a list with commas, as its variable must. */
export function collectList(value: string, before: string[] = []): string[] {
  return [...before, ...value.split(",").flatMap((item) => item.trim() || [])];
}

export function storeFlag(): Option {
  return flag("--store <store>", "embedded:DIR, dynamodb:TABLE, dir:DIR or memory").default(
    "embedded:.turnlog",
  );
}

export function createKeyFlag(description = "the server's create key, if it has one"): Option {
  return flag("--create-key <key>", description);
}

export function gamesFlag(): Option {
  return flag("--games <module>", "a file that exports games of your own; may be repeated").argParser(
    collectList,
  );
}

export function parseWebAddress(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new InvalidArgumentError("Give an address such as https://games.example.org.");
  }
  return (url.origin + url.pathname).replace(/\/+$/, "");
}

/** commander counts a switch as on whenever its variable exists, even as `TURNLOG_TRUST_PROXY=false`. */
export function dropSwitchedOff(env: NodeJS.ProcessEnv): void {
  const switches = [
    "TURNLOG_TRUST_PROXY",
    "TURNLOG_NO_RATE_LIMIT",
    "TURNLOG_LOG_REQUESTS",
    "TURNLOG_JSON",
    "TURNLOG_WATCH",
  ];
  for (const [name, value = ""] of Object.entries(env)) {
    const off = switches.includes(name) && /^(0|false|no|off)$/i.test(value);
    if (name.startsWith("TURNLOG_") && (value === "" || off)) delete env[name];
  }
}
