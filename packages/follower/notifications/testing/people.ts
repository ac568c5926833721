import { leagueRig } from "../../../api/testing/leagues.ts";
import { NIM } from "../../../api/testing/matches.ts";

export const HOOK = "https://hooks.example/ann";
export const DAY = { secondsPerMove: 86_400 };

/** Ann and Bob, with profiles. Unless the follower is given `mail`, what it sends is kept in `sent`. */
export async function people(options = {}) {
  const [sent, logged] = [[], []];
  const network = { status: 200 };
  const send = async (request) => {
    sent.push(request);
    return network;
  };
  const onDeliveryFailure = (line) => logged.push(line);
  const rig = leagueRig({
    ...(!options.mail && { send }),
    onDeliveryFailure,
    sleep: async () => {},
    ...options,
  });
  const [ann, bob] = [await rig.person("Ann"), await rig.person("Bob")];

  /** Bob challenges Ann, and moves first once she has joined. */
  const challenge = (more = {}) =>
    bob.create({ ...NIM, seats: ["me", { seat: "invite", profile: ann.id }], ...more });

  /** One sender may have only ten open at once, so each comes from a new profile. */
  const strangersChallenge = async (more = {}) =>
    (await rig.person("Eve")).create({ ...NIM, seats: ["me", { seat: "invite", profile: ann.id }], ...more });

  async function play(more = {}) {
    const { id } = await challenge(more);
    await ann.post(`/matches/${id}/join`);
    return rig.api.at(id, [bob.key, ann.key]);
  }

  /** Lets the follower catch up, and returns the requests that this sent. */
  async function requests() {
    await rig.follow();
    await rig.follower.sweep();
    return sent.splice(0);
  }

  const told = async () => (await requests()).map(({ body }) => JSON.parse(body).type.replace("match.", ""));
  const listed = async (key = ann.key) =>
    (await rig.api.get("/me/subscriptions", { token: key })).body.subscriptions;

  async function subscribe(body = { url: HOOK }) {
    rig.time.pass(1);
    const answer = await ann.post("/me/subscriptions", body);
    if (answer.status !== 201) throw new Error(answer.text);
    return answer.body;
  }

  return {
    ...rig,
    ann,
    bob,
    challenge,
    strangersChallenge,
    play,
    requests,
    told,
    listed,
    subscribe,
    network,
    logged,
  };
}
