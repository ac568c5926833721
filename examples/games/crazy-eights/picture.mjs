/** @type {(rank: string, suit: string, ink: string, angle: number) => string} A card is paper in either theme. */
const card = (rank, suit, ink, angle) => `<g transform="rotate(${angle} 60 125)" fill="${ink}">
  <rect x="42" y="16" width="36" height="52" rx="4" fill="#fffefa" stroke="#74839e" stroke-width=".6"/>
  <text x="45" y="28" font-size="12" font-weight="700">${rank}</text>
  <text x="60" y="55" font-size="24" text-anchor="middle">${suit}\ufe0e</text></g>`;

export const picture = `<svg viewBox="0 0 120 90"><path fill="#1d6b4c" d="M0 0h120v90H0z"/>
  ${card("5", "♣", "#1c2540", -18)}${card("5", "♥", "#b3202a", 0)}${card("8", "♠", "#1c2540", 18)}</svg>`;
