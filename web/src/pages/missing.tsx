import type { ComponentChildren } from "preact";
import { wordsOf } from "../platform/i18n.ts";
import { place } from "../platform/router.ts";
import { useTitle } from "../ui/title.ts";

const t = wordsOf("missing");

export default function Missing(): ComponentChildren {
  const folder = place.peek().path.slice(0, 3);
  const title = folder === "/m/" || folder === "/l/" || folder === "/p/" ? t(folder) : t("title");
  useTitle(title);
  return (
    <div class="narrow sheet stack missing">
      <h1>{title}</h1>
      <p>{t("advice")}</p>
      <a class="button primary" href="/">
        {t("home")}
      </a>
    </div>
  );
}
