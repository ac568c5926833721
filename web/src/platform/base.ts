/** The path that the site is served under, such as `/games`, or empty. A built script can tell from its own address. */
export const BASE: string = import.meta.env.PROD
  ? new URL(import.meta.url).pathname.replace(/\/(assets\/)?[^/]*$/, "")
  : "";

/** The site's address, for links and for the API. */
export const siteAddress = (): string => location.origin + BASE;
