import { EN_LEAGUES, type Fixture, pointsOf, RU_LEAGUES } from "../../../../packages/match/index.ts";
import { translated } from "../../platform/i18n.ts";

export const say = translated({ en: EN_LEAGUES, ru: RU_LEAGUES });

/** As on a wall chart: 2½. */
export function formatPoints(points: number): string {
  const fraction = ["", "¼", "½", "¾"][(points % 1) * 4] ?? "";
  return `${Math.floor(points) || (fraction ? "" : 0)}${fraction}`;
}

export function scoreOf(entrant: number, { result }: Fixture): string {
  return result ? formatPoints(pointsOf(entrant, result)) : "·";
}
