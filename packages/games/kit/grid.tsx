// biome-ignore-all lint/a11y/useSemanticElements: a table can't hold rows that are placed freely or left out
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, not the rows
import type { ButtonHTMLAttributes, ComponentChildren, HTMLAttributes } from "preact";

type DivProps = HTMLAttributes<HTMLDivElement>;

export function Grid(props: DivProps): ComponentChildren {
  return <div {...props} role="grid" />;
}

export function Row(props: DivProps): ComponentChildren {
  return <div {...props} role="row" />;
}

interface CellProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  cell: number;
  /** Whether it is the grid's tab stop. */
  current: boolean;
}

export function Cell({ cell, current, ...props }: CellProps): ComponentChildren {
  return <button {...props} type="button" role="gridcell" data-cell={cell} tabIndex={current ? 0 : -1} />;
}
