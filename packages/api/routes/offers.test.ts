import { expect, test } from "vitest";
import { readNames } from "../../client/pasted-names.ts";
import { LANGUAGES, wordsIn } from "../../words/index.ts";
import { leagueRig } from "../testing/leagues.ts";
import { NIM } from "../testing/matches.ts";
import { profileRig } from "../testing/profiles.ts";

async function finished() {
  const { api } = profileRig();
  const match = await api.start(NIM);
  await match.post(1, "resign");
  const decline = (seat, path = match.path) =>
    api.request("DELETE", `${path}/rematch`, { token: match.tokens[seat - 1] });
  const offer = async (path = match.path) =>
    `/matches/${(await api.post(`${path}/rematch`, undefined, { token: match.tokens[0] })).body.match.id}`;
  return { api, match, decline, offer };
}

test("declining a rematch cancels that offer and no later one", async () => {
  const { api, decline, offer } = await finished();
  expect((await decline(2)).body.code).toBe("wrong-phase");
  const first = await offer();
  expect((await decline(1)).body.code).toBe("seat-taken");
  expect((await decline(2)).status).toBe(204);
  expect((await api.get(first)).body).toMatchObject({
    result: { winner: null, reason: "cancelled", by: 2 },
    vacant: [2],
  });
  const second = await offer(first);
  expect((await decline(2)).status).toBe(204);
  expect((await api.get(second)).body.phase).toBe("joining");
  await decline(2, first);
  expect((await api.get(second)).body.result.by).toBe(2);
});

test("a rematch is accepted under a new name, and can't be declined after that", async () => {
  const { match, decline, offer } = await finished();
  await offer();
  const { players } = (await match.post(2, "rematch", { name: "Bo" })).body.match;
  expect(players.map(({ name }) => name)).toEqual(["Player 1", "Bo"]);
  expect((await decline(2)).body.code).toBe("seat-taken");
});

test("a list has a challenge's terms and a match's progress, but no long options", async () => {
  const { person, follow } = profileRig();
  const [ann, bob] = [await person("Ann"), await person("Bob")];
  const clock = { secondsPerMove: 60 };
  const match = await ann.create({ ...NIM, clock, seats: ["me", { seat: "invite", profile: bob.id }] });
  await ann.create({ type: "nineteen", options: { cells: Array(90).fill(1) }, seats: ["me"] });
  await match.post(1, "messages", { text: "Hello" });
  await follow();
  expect((await bob.list()).matches).toMatchObject([{ options: NIM.options, clock, ply: 0, messages: 1 }]);
  const rows = (await ann.list()).matches.map((row) => [row.type, "options" in row, "clock" in row]);
  expect(rows).toEqual([
    ["nineteen", false, false],
    ["nim", true, false],
  ]);
});

test("a league's headers are in the language asked for, and its invitations' can be read back", async () => {
  const rig = leagueRig();
  const { path } = await rig.league(["Ann", "Bob"]);
  const header = async (query) =>
    (await rig.api.get(`${path}/export?${query}`)).text.replace("\uFEFF", "").split("\r\n")[0];
  expect(await header("")).toBe("place,entrant,name,team,points,tieBreak,played,won,tied,lost");
  expect(await header("language=ru")).toBe(
    "Место,Номер,Имя,Команда,Очки,Коэффициент,Партии,Победы,Ничьи,Поражения",
  );
  expect(await header("language=ru&table=results")).toMatch(/^Тур,Имя 1,.*,Ссылка$/);
  for (const language of LANGUAGES) {
    const say = wordsIn(language).of("leagueCsv");
    const file = `${["name", "team", "link"].map((key) => say(key)).join(";")}\r\nАня;Сбыт;https://games.example/l/1\r\n`;
    expect(readNames(file)).toEqual({
      entrants: [{ line: 2, name: "Аня", team: "Сбыт" }],
      problems: [],
      skipped: [1],
    });
  }
});
