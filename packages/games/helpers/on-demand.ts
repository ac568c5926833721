/** An object whose members are made when they are first read, so that a cold start builds only those that it uses. */
export function onDemand<Members extends object>(
  makers: { [Name in keyof Members]: () => Members[Name] },
): Members {
  const [members, made] = [{} as Members, {} as Partial<Members>];
  for (const name in makers) {
    Object.defineProperty(members, name, {
      get: () => (made[name] ??= makers[name]()),
      set: (value) => (made[name] = value),
      enumerable: true,
      configurable: true,
    });
  }
  return members;
}
