declare module "edmonds-blossom-fixed" {
  /** By vertex, its partner in the heaviest matching, or -1. With `largest`, the heaviest of those with most pairs. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    largest: boolean,
  ): number[];
}
