import { requestSignIn, signIn } from "../../../client/index.ts";
import { makeSignInLink, parseProfileLink, parseSignInLink } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { connect } from "./connect.ts";
import type { Flags } from "./flags.ts";
import { LOCAL_SERVER } from "./flags.ts";
import { say, sayJson } from "./output.ts";
import { connectProfile } from "./profile.ts";

// Getting into a profile, and shutting others out of it.

export async function replaceKey(flags: Flags & { profile?: string }): Promise<void> {
  const replaced = await (await connectProfile(flags)).me.reset();
  if (flags.json) sayJson(replaced);
  else say("Its old links and subscriptions have ended. Keep the new link private:", `  ${replaced.link}`);
}

export async function merge(other: string, flags: Flags & { profile?: string }): Promise<void> {
  const { me, server } = await connectProfile(flags);
  const link = parseProfileLink(other);
  if (!link)
    throw new Failure("That isn't a profile's link. One looks like https://example.org/me#key=<key>.");
  // A key goes only to its own server.
  if (link.server !== server && !flags.server)
    throw new Failure(
      `One profile is on ${server} and the other on ${link.server}. If that is one server, give --server.`,
    );
  const profile = await me.merge(link.key);
  if (flags.json) sayJson(profile);
  else say(`${profile.name} now has the other profile's matches and leagues. Its link has ended.`);
}

export async function getBackIn(text: string, flags: Flags): Promise<void> {
  const link = parseSignInLink(text);
  const server = flags.server ?? link?.server ?? LOCAL_SERVER;
  await connect(server);
  if (!link) {
    await requestSignIn(server, text);
    if (flags.json) sayJson({});
    else
      say("If a profile has that address, a link is on its way there. Give it to this command, in quotes.");
    return;
  }
  const me = await signIn(makeSignInLink({ ...link, server }));
  const profile = await me.read();
  if (flags.json) sayJson({ profile, key: me.key, link: me.link });
  else say(`You are ${profile.name} again. Keep this link private:`, `  ${me.link}`);
}
