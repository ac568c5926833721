import { wordsOf } from "../../platform/i18n.ts";
import { copy } from "../../platform/share.ts";
import { notify } from "../../ui/notice.tsx";

const t = wordsOf("leagueCopy");

/** Where the browser won't copy, the text is shown. */
export async function copyAndTell(text: string): Promise<void> {
  notify((await copy(text)) ? t("copied") : text);
}
