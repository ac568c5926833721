/** Keeps a value under a run of keys, where joining them into one string would cost more than the value does. */
export interface Trie<Value> {
  value?: Value;
  next?: Map<unknown, Trie<Value>>;
}

/** The branch for a key. `onNew` is called if it has to be made. */
export function branchOf<Value>(
  from: Trie<Value>,
  key: unknown,
  onNew?: (key: unknown) => void,
): Trie<Value> {
  from.next ??= new Map();
  const known = from.next.get(key);
  if (known) return known;
  const branch = {};
  from.next.set(key, branch);
  onNew?.(key);
  return branch;
}
