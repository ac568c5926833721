/** The site's pages, which the site, the server and the Router all go by. An id follows a path such as `/m/`. */
export const PAGE_PATHS = ["/", "/me", "/lobby", "/organise", "/m/", "/l/", "/p/"] as const;

export type PagePath = (typeof PAGE_PATHS)[number];

/** Whether a path is a page's, even with an id that was cut short: the page then says so. */
export const IS_PAGE = new RegExp(
  `^(${PAGE_PATHS.map((path) => (/.\/$/.test(path) ? `${path}.+` : path)).join("|")})/*$`,
);
