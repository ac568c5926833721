import { setupI18n } from "@lingui/core";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/** By key, sentences in ICU MessageFormat, such as `{name} takes {count, plural, one {# stone} other {# stones}}`. */
export type Messages = Readonly<Record<string, string>>;

/** A list is written as the language has it: "Ann, Bob, and Cy". */
export type Values = Readonly<Record<string, string | number | boolean | readonly string[]>>;

/** Gives the sentence with a key, in one language and with its values filled in. */
export type Say<Key extends string = string> = (key: Key, values?: Values) => string;

/** Says a language's messages. A key that they lack is passed on to `otherwise`. */
export function speaker(language: string, messages: Messages, otherwise: Say = (key) => key): Say {
  const i18n = setupI18n({ locale: language, messages: { [language]: {} } });
  return (key, values) => {
    const message = Object.hasOwn(messages, key) ? messages[key] : undefined;
    if (message === undefined) return otherwise(key, values);
    if (!/[{']/.test(message)) return message;
    if (!Object.hasOwn(i18n.messages, key)) i18n.load(language, { [key]: compileMessageOrThrow(message) });
    return i18n._(key, values && asText(values, language));
  };
}

/** Why a message can't be used, or null if it can. */
export function malformedMessage(message: string): string | null {
  try {
    compileMessageOrThrow(message);
    return null;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

function asText(values: Values, language: string): Values {
  const written = { ...values };
  for (const [name, value] of Object.entries(values)) {
    const text = Array.isArray(value) ? new Intl.ListFormat(language).format(value) : value;
    // Lingui reads `\u003c` in a finished sentence as `<`, which would undo the quoting of a player's text.
    if (typeof text === "string") written[name] = text.replaceAll("\\", "\\u005c");
  }
  return written;
}
