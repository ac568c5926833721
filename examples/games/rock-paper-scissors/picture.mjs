/** Drawn in pen, in a box of 48 by 48. */
export const SHAPES = {
  rock: "M8 29l4-13 11-7 13 4 6 13-5 12-19 2zM12 16l11 8 13-11M23 24l-5 16M23 24l19 2",
  paper: "M12 6h17l8 8v28H12zM29 6v8h8M17 22h15M17 28h15M17 34h9",
  scissors:
    "M13 5l17 28M35 5L18 33M20 38a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0M39 38a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0",
};

export const picture = `<svg viewBox="0 0 120 90" fill="none" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
  <path fill="var(--shade)" d="M0 0h120v90H0z"/>
  <path stroke="var(--seat-1)" transform="translate(6 40)" d="${SHAPES.rock}"/>
  <path stroke="var(--ink)" transform="translate(36 0)" d="${SHAPES.paper}"/>
  <path stroke="var(--seat-2)" transform="translate(68 38)" d="${SHAPES.scissors}"/></svg>`;
