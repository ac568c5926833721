import { cleanup, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { TurnlogError } from "../../../../packages/client/error.ts";
import { start } from "../../new-match/start.ts";
import TermsForm from "../../new-match/terms-form.tsx";
import { save } from "../../platform/storage.ts";
import { listGames } from "../../testing/games.ts";
import { GameCard } from "./game-card.tsx";

vi.mock("../../new-match/start.ts");
afterEach(cleanup);

const builtIn = await listGames();
const [NIM, NINETEEN] = ["nim", "nineteen"].map((name) => builtIn.find(({ type }) => type === name));

function startsOf(offer, terms) {
  save(`terms:${offer.type}`, terms);
  const { container } = render(<GameCard offer={offer} />);
  return [...container.querySelectorAll(".quick-start")].map((button) => button.textContent.trim());
}

test.each([
  [NIM, undefined, ["Invite a friend", "Play the computer"]],
  [NIM, { secondsPerMove: 30 }, ["Invite a friend 30 sec per move", "Play the computer"]],
  [NIM, { opponent: "device" }, ["Play on this device", "Invite a friend", "Play the computer"]],
  [
    NIM,
    { opponent: "computer", level: "expert", options: { heaps: [7], first: 2 } },
    ["Play the computer 7 · expert · you don't move first", "Invite a friend 7 · you don't move first"],
  ],
  [NINETEEN, { opponent: "friend", players: 3 }, ["Invite a friend players: 3", "Play"]],
])("quick starts, case %#", (offer, terms, buttons) => {
  expect(startsOf(offer, terms)).toEqual(buttons);
});

test("playing alone after a match that a rival began gives the only seat the first move", () => {
  startsOf(NINETEEN, { opponent: "friend", secondsPerMove: 30, options: { first: 2 } });
  fireEvent.click(screen.getByRole("button", { name: "Play" }));
  expect(start).toHaveBeenLastCalledWith({ type: "nineteen", options: { first: 1 }, seats: ["me"] });
});

test("options that the server refuses are explained in the form, by the field's label", async () => {
  const errors = [{ path: "options.size", message: "The size must be odd." }];
  vi.mocked(start).mockRejectedValueOnce(new TurnlogError("invalid-request", "options.size: …", { errors }));
  const schema = { properties: { size: { type: "integer", title: "Board size" } } };
  const { container } = render(
    <TermsForm offer={{ ...NIM, type: "acme.game", options: schema, translation: {} }} />,
  );
  await vi.dynamicImportSettled();
  fireEvent.submit(container.querySelector("form"));
  const alert = await screen.findByRole("alert", {}, { timeout: 60_000 });
  expect(alert.textContent).toBe(
    "The game can't be played with these options.Board size: The size must be odd.",
  );
});
