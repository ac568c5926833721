import { expect, it } from "vitest";
import { invitedSeat, makeLink, parseLink } from "./links.ts";

const server = "https://games.example.org";
const id = "0b5e6f1c-3d2a-4c7e-9f10-2a4b6c8d0e1f";

it.each([{}, { token: "seat_1" }, { invite: "invite2_a" }, { host: "host_b" }])(
  "reads back a link with %j",
  (secret) => {
    expect(parseLink(makeLink({ server, id, ...secret }))).toEqual({ server, id, ...secret });
  },
);

it.each([
  `Join me: <${server}/m/${id}#invite=invite2_a>.`,
  `${server}/m/${id.toUpperCase()}/?utm_source=mail#invite=invite2_a`,
  `[play](${server}/m/${id}%23invite=invite2_a)`,
])("finds the invitation in %s", (text) => {
  expect(parseLink(text)).toEqual({ server, id, invite: "invite2_a" });
});

it.each([id, `${server}/m/${id.slice(1)}`, `${server}/m/${id}0`, `ftp://host/m/${id}`])(
  "finds no link in %s",
  (text) => {
    expect(parseLink(text)).toBeNull();
  },
);

it("tells which seat an invitation is for", () => {
  expect([invitedSeat("invite12_ab"), invitedSeat("other")]).toEqual([12, null]);
});
