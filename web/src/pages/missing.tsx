import type { ComponentChildren } from "preact";
import { translated } from "../platform/i18n.ts";
import { place } from "../platform/router.ts";
import { useTitle } from "../ui/title.ts";

const t = translated({
  en: {
    title: "Nothing on this page",
    "/m/": "No such match",
    "/l/": "No such league",
    "/p/": "No such profile",
    advice: "Check that the whole link was copied, and that it is for this server.",
    home: "Start a new match",
  },
  ru: {
    title: "Здесь пусто",
    "/m/": "Такой партии нет",
    "/l/": "Такого турнира нет",
    "/p/": "Такого профиля нет",
    advice: "Проверьте, что ссылка скопирована целиком и ведёт на этот сервер.",
    home: "Начать новую партию",
  },
});

export default function Missing(): ComponentChildren {
  const folder = place.peek().path.slice(0, 3);
  const title = folder === "/m/" || folder === "/l/" || folder === "/p/" ? t[folder] : t.title;
  useTitle(title);
  return (
    <div class="narrow sheet stack missing">
      <h1>{title}</h1>
      <p>{t.advice}</p>
      <a class="button primary" href="/">
        {t.home}
      </a>
    </div>
  );
}
