/** Each column from the bottom up. */
const COLUMNS = ["", "1", "21", "221", "1221", "2"];

const discs = COLUMNS.flatMap((seats, column) =>
  [0, 1, 2, 3].map((row) => {
    const paint = seats[row]
      ? `fill="var(--seat-${seats[row]})"`
      : 'fill="var(--paper)" stroke="var(--line)"';
    return `<circle cx="${15 + column * 18}" cy="${72 - row * 18}" r="7" ${paint}/>`;
  }),
);

export const picture = `<svg viewBox="0 0 120 90"><path fill="var(--shade)" d="M0 0h120v90H0z"/>
  <path stroke="var(--marker)" stroke-width="20" stroke-linecap="round" d="m33 72 54-54"/>${discs.join("")}</svg>`;
