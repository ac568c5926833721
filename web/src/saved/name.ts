import { serverNow } from "../platform/api.ts";
import { wordsOf } from "../platform/i18n.ts";
import { remembered } from "../platform/storage.ts";

const t = wordsOf("name");

/** The places of its two words in their lists. */
const [trait, animal] = [Math.random(), Math.random()];

function wordAt(words: string, place: number): string {
  const list = words.split(" ");
  return list[Math.floor(place * list.length)] ?? "";
}

export function suggestedName(): string {
  return `${wordAt(t("traits"), trait)} ${wordAt(t("animals"), animal)}`;
}

/** As typed. Null until the player edits or uses the suggestion. */
export const chosenName = remembered<string | null>("name", null);

/** When the player last typed a name, by the server's clock. */
const typedAt = remembered("name-typed", 0);

export function typeName(name: string): void {
  [chosenName.value, typedAt.value] = [name, serverNow()];
}

/** The name, if the player has changed it since then. Otherwise a seat keeps its own, which an organiser may have given. */
export function nameTypedSince(date: string): string | undefined {
  return typedAt.value > Date.parse(date) ? playerName() : undefined;
}

/** The name to play under, which is remembered from now on. */
export function playerName(): string {
  chosenName.value = chosenName.value?.trim() || suggestedName();
  return chosenName.value;
}
