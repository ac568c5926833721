import { cpSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../support/server.ts";
import { run } from "./commands.ts";

export const INSTALLING = { timeout: 600_000 };
// Without --no, npx would fetch whatever a registry has under this name if the install had failed.
export const TURNLOG = ["--no", "--", "turnlog"];
export const NPM_SETTINGS = {
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

/** The working tree's files in a folder of their own, since packing rebuilds the dist/ that other tests use. */
export async function copyOfTree(folder) {
  const listed = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
  });
  for (const file of listed.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

export async function install(source, cwd) {
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  await run("npm", ["install", source], { cwd, env: NPM_SETTINGS });
  return cwd;
}

/** Packs a copy of the tree in the folder `checkout`, and gives what npm says of the tarball. */
export async function pack(checkout) {
  await copyOfTree(checkout);
  // The git URL covers the build, so this checkout comes with one, which `prepare` keeps if it is current.
  cpSync(join(ROOT, "dist"), join(checkout, "dist"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
  return JSON.parse(await run("npm", ["pack", "--json"], { cwd: checkout }))[0];
}
