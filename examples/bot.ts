// A bot that plays Nim perfectly. Usage: npx tsx bot.ts INVITATION_LINK
import { join, type MatchOf, type MoveOf, TurnlogError } from "turnlog/client";

/** Leaves heaps whose sizes XOR to 0, which wins. Where no move does, any will do. */
function choose({ state, moves }: MatchOf<"nim">): MoveOf<"nim"> | null {
  const xorAfter = ({ heap, take }: MoveOf<"nim">): number | undefined =>
    state?.heaps.reduce((xor, stones, index) => xor ^ (index === heap ? stones - take : stones), 0);
  return moves.find((move) => xorAfter(move) === 0) ?? moves[0] ?? null;
}

const seat = await join<"nim">(process.argv[2] ?? "", { name: "TypeScript bot", kind: "bot" });

let match = await seat.waitForTurn({ orUndoRequest: true });
while (!match.result) {
  try {
    if (match.undoRequest?.awaiting.includes(match.you?.player ?? 0))
      await seat.answerUndo(true, { after: match.last });
    else await seat.move(choose(match), { after: match.last });
  } catch (error) {
    // A 409 means that the match moved on meanwhile: by an undo, a resignation or the clock.
    if (!(error instanceof TurnlogError && error.status === 409)) throw error;
  }
  match = await seat.waitForTurn({ orUndoRequest: true });
}
console.log(match.result.winner === match.you?.player ? "I won." : "I didn't win.");
