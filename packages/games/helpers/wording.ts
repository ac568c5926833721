/** "1 stone", "3 stones". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Why an index is out of range. It spells out that indices start at 0, the usual slip. */
export function noSuch(noun: string, index: number, count: number): string {
  return `There is no ${noun} ${index}: ${noun}s are numbered from 0 to ${count - 1}.`;
}
