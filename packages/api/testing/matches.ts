export const NIM = { type: "nim", options: { heaps: [9, 9, 9] } };
export const TAKE_ONE = { heap: 0, take: 1 };
export const ONLY_FORWARD = { type: "only-forward", options: { width: 2, height: 6, first: 1 } };

/** A clock that moves only when told to. */
export function manualClock(start = "2027-01-04T09:00:00.000Z") {
  let time = Date.parse(start);
  return {
    now: () => time,
    pass(seconds: number) {
      time += seconds * 1000;
    },
  };
}

export const refusalOf = ({ status, body }) => `${status} ${body?.code}`;
export const statusesOf = (records) => records.map(({ status }) => status).join(" ");

/** Plays the first listed move for whoever's turn it is. */
export async function playOut(match, most = Number.POSITIVE_INFINITY) {
  let view = await match.read();
  for (let made = 0; made < most && view.phase === "playing"; made++) {
    // In format 2 only a seat is shown its moves.
    const { moves } = view.format > 1 ? await match.read(view.turn[0]) : view;
    const answer = await match.move(view.turn[0], moves[made % moves.length]);
    if (answer.status !== 201) throw new Error(answer.text);
    view = answer.body.match;
  }
  return view;
}
