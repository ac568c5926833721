import { render } from "preact";
import { App } from "./app.tsx";
import { loadGames } from "./games/list.ts";
import { BASE } from "./platform/base.ts";
import { chosenLanguage, loadLanguage } from "./platform/language.ts";
import { followLinks } from "./platform/router.ts";
import { surviveTranslation } from "./ui/translator.ts";

const root = document.getElementById("app") ?? document.body;
// The page sets about its requests while its catalog is on the way, and shows once it has the words. Without them it is English.
root.style.visibility = "hidden";
loadLanguage(chosenLanguage())
  .catch(() => {})
  .then(() => root.style.removeProperty("visibility"));
// Nearly every page needs them, and most must first fetch their own script.
loadGames().catch(() => {});
followLinks();
render(<App />, root);
surviveTranslation(root);

// There is none over plain HTTP, and none is allowed where storage is blocked. The site only needs it offline.
const install = (): void => void navigator.serviceWorker?.register(`${BASE}/sw.js`).catch(() => {});
if (import.meta.env.PROD && document.readyState === "complete") install();
else if (import.meta.env.PROD) addEventListener("load", install);
