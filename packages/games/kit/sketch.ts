/** A game's `picture`: a pen drawing on paper of 120 by 90, which is ruled in squares with this side. */
export function sketch(square: number, ...shapes: string[]): string {
  let lines = "";
  for (let at = square; at < 120; at += square) lines += `M${at} 0v90${at < 90 ? `M0 ${at}h120` : ""}`;
  return `<svg class="sketch" viewBox="0 0 120 90" aria-hidden="true"><path class="ruling" d="${lines}"/>${shapes.join("")}</svg>`;
}
