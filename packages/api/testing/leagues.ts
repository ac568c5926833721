import { FORMAT_2_GAMES } from "../../games/testing/format-2.ts";
import { NIM } from "./matches.ts";
import { profileRig } from "./profiles.ts";

export const LEAGUE = { title: "Spring cup", ...NIM, clock: { secondsPerMove: 3600 }, system: "round-robin" };

/** The profiles' rig, with leagues whose entrants are numbered as in the league. */
export function leagueRig(followerOptions = {}, games = FORMAT_2_GAMES) {
  const rig = profileRig(followerOptions, games);
  const { api, other, person, follow } = rig;

  /** `names` may be "Ann/Sales". Everyone joins, and unless told not to it starts. */
  async function league(names: string[], terms = {}, { start = true } = {}) {
    const entrants = names.map((one) => ({ name: one.split("/")[0], team: one.split("/")[1] }));
    const created = await api.post("/leagues", { ...LEAGUE, entrants, ...terms });
    if (created.status !== 201) throw new Error(created.text);
    const people = [undefined];
    for (const { invite, name } of created.body.entrants) {
      people.push(await person(`${name}'s profile`));
      await people.at(-1).post(`/leagues/${created.body.league.id}/join`, { invite });
    }
    const cup = running(created.body, people);
    if (start) await cup.asHost("start").then(follow);
    return cup;
  }

  /** A league as its create answered, and its entrants' profiles by number. */
  function running({ host, entrants: invited, league: made, signUp }, people) {
    const path = `/leagues/${made.id}`;
    const patch = (rest, body) => api.request("PATCH", path + rest, { token: host, body });
    const asHost = (action, body?, more = {}) =>
      api.post(`${path}/${action}`, body, { token: host, ...more });
    const read = async () => (await other.get(path)).body;
    const open = async () => (await read()).fixtures.filter(({ result }) => !result);
    const send = (entrant, { match }, action, body?) =>
      people[entrant].post(`/matches/${match}/${action}`, body);
    async function begin(fixture) {
      for (const entrant of fixture.entrants) await send(entrant, fixture, "join");
    }
    /** Null agrees a tie. */
    async function play(fixture, winner = Math.min(...fixture.entrants)) {
      await begin(fixture);
      for (const entrant of fixture.entrants)
        if (entrant !== winner) await send(entrant, fixture, winner ? "resign" : "tie");
    }
    /** The lower number wins every fixture that is left. */
    async function playOut() {
      await follow();
      for (let fixtures = await open(); fixtures.length > 0; fixtures = await open()) {
        for (const fixture of fixtures) await play(fixture);
        await follow();
      }
      return read();
    }
    return {
      id: made.id,
      path,
      host,
      invited,
      signUp,
      people,
      asHost,
      patch,
      read,
      open,
      send,
      begin,
      play,
      playOut,
    };
  }

  /** Lets every clock run out. */
  async function waitOut() {
    rig.time.pass(3601);
    await rig.follower.sweep().then(follow);
  }

  return { ...rig, league, running, waitOut };
}
