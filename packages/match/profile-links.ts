export const KEY_PREFIX = "key_";

const LINK = /(https?:\/\/[^\s<>"#?]+?)\/me(?![\w-])[^\s<>"]*?(?:#|%23)key(?:=|%3D)(key_\w+)/i;

/** What brings a profile to another device. The key stays in the fragment, and so out of server logs. */
export interface ProfileLink {
  server: string;
  key: string;
}

export function makeProfileLink({ server, key }: ProfileLink): string {
  return `${server}/me#key=${key}`;
}

/** The first profile link in some text, as people paste it. */
export function parseProfileLink(text: string): ProfileLink | null {
  const [, server, key] = LINK.exec(text) ?? [];
  return server && key ? { server, key } : null;
}
