import {
  agreedAfter,
  extensionInWords,
  type Match,
  type MatchRecord,
  tieInWords,
} from "../../../packages/match/index.ts";
import { wordsOf } from "../platform/i18n.ts";
import { formatDuration } from "../platform/time.ts";
import { nameOf, type Standing, say } from "./wording.ts";

const t = wordsOf("matchRequests");

/**
 * What became of the latest undo request and offer of a tie, and any gift of time. Each is news until the next
 * move, and to whoever asked, until their own.
 */
export function requestNews(
  records: MatchRecord[],
  match: Standing & Pick<Match, "edition">,
  held: number[],
): string[] {
  const news = new Map<"undo" | "tie" | "extend", { text: string; asker: number }>();
  let undoFrom = 0;
  let agreed: number[] = [];
  for (const record of records) {
    const { status, player, payload } = record;
    const [tieFrom] = agreed;
    agreed = agreedAfter(agreed, record, match.edition);
    const name = (seat: number = player): { name: string } => ({ name: nameOf(match, seat) });
    const endUndo = (text: string): void => {
      if (undoFrom) news.set("undo", { text, asker: undoFrom });
      undoFrom = 0;
    };
    const endTie = (text: string): void => {
      if (tieFrom && agreed.length === 0) news.set("tie", { text, asker: tieFrom });
    };
    if (status === "move" || status === "undo" || status === "leave") {
      for (const [kind, { asker }] of news)
        if (!held.includes(asker) || held.includes(player)) news.delete(kind);
      // Only format 2 has leaving, and it has no undo.
      endUndo(
        status === "undo" ? t("undone", { ...name(undoFrom), ply: payload.to }) : t("undoLapsed", name()),
      );
      endTie(status === "move" ? t("tieLapsed", name()) : t("tieEnded"));
    } else if (status === "undo-request") {
      news.delete("undo");
      undoFrom = player;
    } else if (status === "undo-answer" && !payload.accept) {
      if (player === undoFrom) endUndo(t("undoWithdrawn", name()));
      else endUndo(held.includes(undoFrom) ? t("declined", name()) : say("declinesUndo", name()));
    } else if (status === "tie" && payload.accept) news.delete("tie");
    else if (status === "tie") endTie(tieInWords(record, { ...match, tieFrom }, say));
    else if (status === "extend")
      news.set("extend", {
        text: extensionInWords(record, { ...match, writeTime: formatDuration }, say),
        asker: 0,
      });
  }
  return [...news.values()].map(({ text }) => text);
}
