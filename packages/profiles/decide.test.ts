import { describe } from "vitest";
import { LIMITS } from "../match/index.ts";
import { refused, rulesOf } from "../referee/testing/rule.ts";
import { decideRename, decideReset, decideSignIn } from "./decide.ts";
import { entryOf, PROFILE_TYPE, profileKind } from "./profile.ts";

const rule = rulesOf(profileKind);

const ANN = { name: "Ann", kind: "human", key: "old", generation: 0, request: "first" };
const entry = (changes?) => ({ status: "profile", payload: {}, secret: { ...ANN, ...changes } });
const stored = (after) => after && entryOf(after);

const NEW = [{ ...entry(), type: PROFILE_TYPE }];
const REKEYED = { key: "new", retired: "old", generation: 1, endsHosts: true };
const RESET = [...NEW, entry(REKEYED)];
const WRONG_KEY = refused("token-invalid", "isn't a profile's key");

const renamed = (count) => [
  { ...entry(count % 2 ? { name: "Al" } : {}), type: PROFILE_TYPE },
  ...Array.from({ length: count }, (_, left) => entry((count - left) % 2 ? {} : { name: "Al" })),
];
const rekeyed = (count) => [
  ...NEW,
  ...Array.from({ length: count }, (_, done) => entry({ generation: done + 1 })),
];

describe("a new name", () => {
  const renames = (key, name) => (profile) => stored(decideRename(profile, key, name));
  const [toBo, bo] = [renames("old", "Bo"), entry({ name: "Bo" })];
  const { renamesPerProfile: most, resetsPerProfile: generation } = LIMITS;

  rule("changes nothing else", NEW, toBo, bo);
  rule("may be none", NEW, renames("old", undefined), entry({ name: undefined }));
  rule("adds nothing if it is the same", NEW, renames("old", "Ann"), null);
  rule("needs the key, even then", NEW, renames("other", "Ann"), WRONG_KEY);
  rule("isn't for a replaced key", RESET, toBo, WRONG_KEY);
  rule("is for the key that replaced it", RESET, renames("new", "Bo"), entry({ ...REKEYED, name: "Bo" }));
  rule("may reach the limit", renamed(most - 1), toBo, bo);
  rule("can't pass it", renamed(most), toBo, refused("limit-reached", "change its name"));
  rule("may be repeated at the limit", renamed(most), renames("old", "Ann"), null);
  rule("isn't limited by resets", rekeyed(generation), toBo, entry({ name: "Bo", generation }));
});

describe("a new key", () => {
  const resets = (from, to) => (profile) => stored(decideReset(profile, from, to));
  const toNew = resets("old", "new");
  const most = LIMITS.resetsPerProfile;
  const newer = entry({ key: "newer", retired: "new", generation: 2, endsHosts: true });

  rule("retires the old one", NEW, toNew, entry(REKEYED));
  rule("may be replaced in turn", RESET, resets("new", "newer"), newer);
  rule("adds nothing when it is repeated", RESET, toNew, null);
  rule("can't be repeated after the next", [...RESET, newer], toNew, WRONG_KEY);
  rule("is all that the retired key can ask for", RESET, resets("old", "other"), WRONG_KEY);
  rule("needs the key", NEW, resets("other", "new"), WRONG_KEY);
  rule("may reach the limit", rekeyed(most - 1), toNew, entry({ ...REKEYED, generation: most }));
  rule("can't pass it", rekeyed(most), toNew, refused("limit-reached", "replace its key"));
  rule("isn't limited by new names", renamed(LIMITS.renamesPerProfile), toNew, entry(REKEYED));
});

describe("a sign-in", () => {
  const CODE = { code: "mailed", until: 1_000, holder: "old" };
  const signsIn =
    (key, now = 0, more = {}) =>
    (profile) =>
      stored(decideSignIn(profile, { ...CODE, ...more }, key, now));
  const added = { keys: ["second"], spent: [{ code: "mailed", until: 1_000 }] };
  const SIGNED_IN = [...NEW, entry(added)];
  const WRONG_CODE = refused("token-invalid", "sign-in link");
  const full = Array.from({ length: LIMITS.signInsPerProfile }, (_, index) => `key ${index}`);

  rule("adds a key and spends its code", NEW, signsIn("second"), entry(added));
  rule("may be repeated, even late", SIGNED_IN, signsIn("second", 5_000), null);
  rule("works once", SIGNED_IN, signsIn("third"), WRONG_CODE);
  rule("lapses", NEW, signsIn("second", 1_000), WRONG_CODE);
  rule("ends with the key that it was mailed under", RESET, signsIn("second"), WRONG_CODE);
  rule(
    "doesn't open a merged profile",
    [...NEW, entry({ into: { id: "b", key: "k" } })],
    signsIn("second"),
    WRONG_CODE,
  );
  rule(
    "past the limit ends the oldest",
    [...NEW, entry({ keys: full })],
    signsIn("second"),
    entry({ ...added, keys: [...full.slice(1), "second"] }),
  );
  rule(
    "gives a key that can replace them all",
    SIGNED_IN,
    (profile) => stored(decideReset(profile, "second", "new")),
    entry({ ...REKEYED, retired: "second" }),
  );
});
