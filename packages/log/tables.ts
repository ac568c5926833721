/** The keys of both DynamoDB tables. `S` is a string and `N` a number. */
export const TABLES = {
  log: {
    partitionKey: { name: "name", type: "S" },
    sortKey: { name: "number", type: "N" },
  },
  side: {
    partitionKey: { name: "partition", type: "S" },
    sortKey: { name: "key", type: "S" },
  },
} as const;

export type TableKeys = (typeof TABLES)[keyof typeof TABLES];

export function defaultSideTable(table: string): string {
  return `${table}-side`;
}
