import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { TurnlogError } from "../../../packages/client/error.ts";
import {
  parseLeagueLink,
  parseLink,
  parseProfileLink,
  parseSignInLink,
} from "../../../packages/match/index.ts";
import { BASE } from "../platform/base.ts";
import { wordsOf } from "../platform/i18n.ts";
import { noteWayBack } from "../profile/way-back.ts";
import { Form } from "./action.tsx";

const t = wordsOf("pasteLink");

/** Opens a link's match, league or profile on this server, whichever of a store's servers the link came from. */
export default function PasteLink(): ComponentChildren {
  const text = useSignal("");
  function open(): void {
    const key = parseProfileLink(text.value)?.key;
    const code = parseSignInLink(text.value)?.code;
    if (key || code) {
      noteWayBack();
      location.assign(`${BASE}/me#${key ? `key=${key}` : `sign-in=${code}`}`);
      return;
    }
    const league = parseLeagueLink(text.value);
    const link = league ?? parseLink(text.value);
    if (!link) throw new TurnlogError("invalid-link", "");
    const fragment = /(?:#|%23)([\w=&%]*)/.exec(text.value)?.[1];
    location.assign(`${BASE}/${league ? "l" : "m"}/${link.id}${fragment ? `#${fragment}` : ""}`);
  }
  return (
    <Form class="inline-form" run={open}>
      <label class="field">
        <span>{t("label")}</span>
        <input
          required
          inputMode="url"
          autocomplete="off"
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
          }}
        />
      </label>
      <button type="submit">{t("open")}</button>
    </Form>
  );
}
