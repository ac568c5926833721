/** Taking `take` stones from heap number `heap`. In Only Forward the heaps are the columns' gaps. */
export interface Take {
  heap: number;
  take: number;
}

export function allTakes(heaps: readonly number[]): Take[] {
  const takes: Take[] = [];
  for (const [heap, stones] of heaps.entries())
    for (let take = 1; take <= stones; take++) takes.push({ heap, take });
  return takes;
}

export function afterTake(heaps: readonly number[], { heap, take }: Take): number[] {
  return heaps.with(heap, (heaps[heap] ?? 0) - take);
}

export function allEmpty(heaps: readonly number[]): boolean {
  return heaps.every((stones) => stones === 0);
}
