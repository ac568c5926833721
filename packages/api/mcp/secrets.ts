import { type MatchLink, Refusal } from "../../match/index.ts";

const CREDENTIAL = /(?:seat|host|key|signup|invite\d*)_[0-9a-f]{16}/i;
/** No text holds this much of a secret by chance. */
const TELLING = 12;

const bare = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** An opponent may talk an assistant into handing over its link, and whatever it sends is public for good. */
export function refuseSecrets(text: string | undefined, link?: MatchLink): void {
  if (!text) return;
  const [said, own] = [bare(text), bare((link?.token ?? link?.invite ?? "").replace(/^.*_/, ""))];
  const pieces = Array.from({ length: own.length - TELLING + 1 }, (_, at) => own.slice(at, at + TELLING));
  if (!CREDENTIAL.test(text) && !pieces.some((piece) => said.includes(piece))) return;
  throw new Refusal(
    "invalid-request",
    "That holds a token or a private link, so nothing was sent. Whoever read it could act with it, and no opponent needs it.",
  );
}
