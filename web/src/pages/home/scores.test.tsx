import { cleanup, configure, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { games } from "../../games/list.ts";
import { client } from "../../platform/api.ts";
import { listGames } from "../../testing/games.ts";
import Scores from "./scores.tsx";

const builtIn = await listGames();
configure({ asyncUtilTimeout: 60_000 });
afterEach(cleanup);

// Each table's only entry is named after the request for it.
vi.spyOn(client, "scores").mockImplementation(async (type, { openSeed, ...query }) =>
  openSeed ? [] : [{ name: `${type} ${new URLSearchParams(query)}`, score: 14, match: "id" }],
);

const chooseTable = (value) => fireEvent.change(screen.getByLabelText("Table"), { target: { value } });

test("people come first, and computers have a table apart", async () => {
  render(<Scores />);
  await screen.findByText("2048 size=4&kind=human");
  fireEvent.click(screen.getByLabelText("Computer"));
  await screen.findByText("2048 size=4&kind=computer");
  fireEvent.click(screen.getByLabelText("People"));
});

test("any options choose a table, which says what it counts and is still chosen on coming back", async () => {
  render(<Scores />);
  chooseTable("Nineteen, Hard");
  fireEvent.click(screen.getByText("Other tables"));
  fireEvent.input(await screen.findByLabelText("Cells in a row"), { target: { value: "12" } });
  fireEvent.submit(document.querySelector("form"));
  await screen.findByText("nineteen level=hard&width=12&kind=human");

  cleanup();
  render(<Scores />);
  expect(screen.getByLabelText("Table").value).toBe("Nineteen, Hard, width 12");
  await screen.findByText("14 pairs");
  expect(screen.getByText("Pairs that it took to clear the board. Fewer is better.")).toBeTruthy();
});

test("a server's own game has a table if it is ranked, for as long as the server has it", async () => {
  games.value = [
    ...builtIn,
    {
      type: "acme.golf",
      title: "Golf",
      language: "en",
      translation: {},
      ranking: { best: "lowest", usual: [{}] },
    },
    { type: "acme.duel", title: "Duel", ranking: null },
  ];
  render(<Scores />);
  expect(screen.queryByText("Duel")).toBeNull();
  chooseTable("Golf");
  await screen.findByText("acme.golf kind=human");
  expect(screen.getByText("Less is better.")).toBeTruthy();

  games.value = builtIn;
  await screen.findByText("2048 size=4&kind=human");
});

test("open and sealed matches share a table, best first, and the sealed ones are marked", async () => {
  const rows = (...scores) => scores.map((score) => ({ name: "Ann", score, match: `${score}` }));
  vi.mocked(client.scores).mockImplementation(async (_, { openSeed }) =>
    openSeed ? rows(30, 10) : rows(20),
  );
  render(<Scores />);
  chooseTable("2048, 5 × 5");
  await screen.findByText("sealed");
  expect(screen.getAllByRole("listitem").map((row) => row.textContent)).toEqual([
    "1Ann30",
    "2Annsealed20",
    "3Ann10",
  ]);
});
