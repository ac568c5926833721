/** An object whose members are made when they are first read, so that a cold start builds only those that it uses. */
export function onDemand<Members extends object>(
  makers: { [Name in keyof Members]: () => Members[Name] },
): Members {
  const members = {} as Members;
  for (const name in makers) {
    const get = (): unknown => Object.defineProperty(members, name, { value: makers[name]() })[name];
    Object.defineProperty(members, name, { get, enumerable: true, configurable: true });
  }
  return members;
}
