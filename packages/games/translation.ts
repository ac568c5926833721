import type { Messages } from "../words/say.ts";

/** A game's words in one language. Whatever is left out is said in English. */
export interface Translation {
  title?: string;
  description?: string;
  /** One line for the home page. By default, the description. */
  pitch?: string;
  /** The page of rules, by paragraph. By default, the description. */
  manual?: string[];
  /** Under the picture on that page. */
  caption?: string;
  /** By option, its label and help in the form, and the labels of its choices. */
  options?: Record<string, OptionWords>;
  /** The same for the fields of a move or a setup, where the site makes a form for those. */
  fields?: Record<string, OptionWords>;
  /** The options that the site's forms start from for this language's readers. The API's defaults stay the same. */
  defaults?: Record<string, unknown>;
  /** A message that sums up a match's options, such as `{size} × {size}`. One that is left out is `none`. */
  summary?: string;
  /** By each name that `sides` gives. */
  sides?: Messages;
  /** By each `why` that `outcome` gives, a message that may name `{winner}` and `{loser}`. */
  endings?: Messages;
  /** What a high score counts. */
  ranking?: string;
  /** A message for a `{score}` with its unit. */
  score?: string;
  /** The messages that `say` gives to `describe`, `text` and the board. */
  words?: Messages;
}

export interface OptionWords {
  title?: string;
  description?: string;
  values?: Messages;
}
