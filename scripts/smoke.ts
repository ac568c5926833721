// Checks a running server or deployment from outside: npm run smoke -- URL
import { CHECKS } from "./smoke-checks.ts";

const given = process.argv[2]?.trim() ?? "";
const address = given.includes("://") ? given : `https://${given}`;
if (process.argv.length !== 3 || !/^https?:\/\//i.test(address) || !URL.canParse(address)) {
  console.error("Give the site's address: npm run smoke -- https://games.example.org");
  process.exit(2);
}

const { origin, pathname } = new URL(address);
// A server may be under a path, and the address may have been copied from one of its pages.
const site = origin + pathname.replace(/\/(([lmp]|api)\/.*|me|lobby|organise)?\/*$/, "");
for (const [index, [name, check]] of Object.entries(CHECKS).entries()) {
  try {
    await check(site);
    console.log(`ok      ${name}`);
  } catch (error) {
    const { message, cause } = error as Error;
    console.error(`FAILED  ${name}: ${cause instanceof Error ? cause.message : message}`);
    process.exitCode = 1;
    // If nothing answers, the other checks would only say so again.
    if (index === 0) break;
  }
}
