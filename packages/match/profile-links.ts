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

const SIGN_IN = /(https?:\/\/[^\s<>"#?]+?)\/me(?![\w-])[^\s<>"]*?(?:#|%23)sign-in(?:=|%3D)([\w-]+)/i;

/** What a mail brings to someone who has lost their key. */
export interface SignInLink {
  server: string;
  code: string;
}

export function makeSignInLink({ server, code }: SignInLink): string {
  return `${server}/me#sign-in=${code}`;
}

export function parseSignInLink(text: string): SignInLink | null {
  const [, server, code] = SIGN_IN.exec(text) ?? [];
  return server && code ? { server, code } : null;
}
