import type { Status } from "../../match/index.ts";
import { recordSchema } from "../../match/index.ts";
import { RECORDS } from "./examples.ts";
import { nameIn, pascalCase, refTo, register, type Schemas } from "./json-schema.ts";

const MEANINGS: Record<Status, string> = {
  start: "Opens the log with the match's terms and a commitment to its seed.",
  join: "A seat is taken.",
  vacate: "Whoever took an open seat has left it before play, and it is open again.",
  prepare: "A seat has handed in its hidden setup.",
  deal: "The referee opens play.",
  move: "A seat has moved.",
  leave: "A seat has resigned or run out of time, and the others play on. Only in format 2.",
  undo: "The match returns to an earlier position.",
  finish: "The match has ended, and its seed is revealed. `player` is the winner, or 0.",
  "undo-request": "A seat asks the others for an undo.",
  "undo-answer": "A seat answers an undo request.",
  hint: "A seat was shown the expert's move.",
  message: "A seat has said something.",
  extend: "The running deadline has moved.",
  tie: "A seat offers, accepts or declines a tie.",
  reseat: "A seat's link or label was replaced.",
  adopt: "A seat's holder added it to a profile. No record says which.",
  rematch: "Another match follows this one.",
};

/** `MoveRecord` and `MovePayload`, and so on for each status, under a union that tells them apart by it. */
export function addRecords(named: Schemas): void {
  const union = nameIn(register("", recordSchema, named)) ?? "";
  const mapping: Record<string, string | undefined> = {};
  for (const record of named[union]?.anyOf ?? []) {
    const status = record.properties?.status?.const as Status;
    const name = pascalCase(status);
    const description = MEANINGS[status];
    const sent = record.properties?.payload ?? {};
    const [payload, inFormat2] = sent.anyOf ?? [sent];
    named[`${name}Payload`] = { description, ...payload, examples: [RECORDS[status].payload] };
    if (inFormat2)
      named[`Format2${name}Payload`] = { description: `${description} In format 2.`, ...inFormat2 };
    const original = refTo(`${name}Payload`);
    named[`${name}Record`] = {
      ...record,
      properties: {
        ...record.properties,
        payload: inFormat2 ? { anyOf: [original, refTo(`Format2${name}Payload`)] } : original,
      },
    };
    mapping[status] = refTo(`${name}Record`).$ref;
  }
  named[union] = {
    description:
      "An entry in a match's log. A later release may add statuses that change no position: skip those.",
    oneOf: Object.values(mapping).map(($ref) => ({ $ref })),
    discriminator: { propertyName: "status", mapping },
    examples: [RECORDS.move],
  };
}
