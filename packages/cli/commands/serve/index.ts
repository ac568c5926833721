import { Command, InvalidArgumentError, Option } from "commander";
import { collectList, createKeyFlag, flag, gamesFlag, parseWebAddress, storeFlag } from "../../options.ts";

export function serveCommand(): Command {
  return (
    new Command("serve")
      .description("serve the site and the API on one port")
      .addOption(flag("--port <port>", "0 picks a free one").default(8787).argParser(parsePort))
      .addOption(flag("--host <address>", "0.0.0.0 lets other machines in").default("127.0.0.1"))
      .addOption(storeFlag())
      .addOption(
        flag("--public-url <url>", "what links start with, if not the caller's address").argParser(
          parseWebAddress,
        ),
      )
      .addOption(gamesFlag())
      // For `npm start`: games that --games adds to, or replaces by type and version. They aren't watched.
      .addOption(new Option("--default-games <module>").hideHelp())
      .addOption(
        flag("--watch", "reload the games as you edit them, and show each match's host what they hide"),
      )
      .addOption(
        flag(
          "--trust-proxy [addresses]",
          "believe X-Forwarded-For from these addresses or ranges; alone, from any private one",
        ),
      )
      .addOption(createKeyFlag("creating a match or a league needs this key"))
      .addOption(
        flag("--admin-key <key>", "this bearer token deletes matches and leagues, and reads the metrics"),
      )
      .addOption(flag("--no-rate-limit", "switch the rate limits off"))
      .addOption(
        flag(
          "--allow-webhook-host <host>",
          "let webhooks go to this private host; may be repeated",
        ).argParser(collectList),
      )
      .addOption(
        flag("--smtp-url <url>", "send mail through this server, such as smtps://user:password@host"),
      )
      .addOption(flag("--mail-from <address>", "the sender of mail"))
      .addOption(flag("--log-requests", "print a JSON line for each API request"))
      .action(async (flags, command) => (await import("./run.ts")).serve(flags, command))
  );
}

function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}
