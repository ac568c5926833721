import type { ComponentChildren } from "preact";
import { listCommands } from "../describe/commands.ts";
import { connected } from "../platform/api.ts";
import { wordsOf } from "../platform/i18n.ts";
import { isDurable } from "../platform/storage.ts";
import { delayed } from "../play/delays.ts";
import { UNSENT, unsent } from "../saved/unsent.ts";

export const words = wordsOf("sending");

/** On every page: whether the server is out of reach, and what it hasn't answered, in any match. */
export function Connection(): ComponentChildren {
  const offline = !connected.value;
  const commands = offline || delayed.value ? Object.values(unsent.value).flat() : [];
  return (
    <div class="connection" role="status">
      {(offline || commands.length > 0) && (
        <p class={offline ? "" : "sending"}>
          {offline && words("offline")}{" "}
          {commands.length > 0 && `${words("sending")}: ${listCommands(commands)}`}
          {commands.some(({ key }) => !isDurable(UNSENT + key)) && `. ${words("unsaved")}`}
        </p>
      )}
    </div>
  );
}
