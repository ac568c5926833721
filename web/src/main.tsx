import { render } from "preact";
import { App } from "./app.tsx";
import { BASE } from "./platform/base.ts";
import { chosenLanguage, loadLanguage } from "./platform/language.ts";
import { followLinks } from "./platform/router.ts";
import { surviveTranslation } from "./ui/translator.ts";

// Without its catalog, the page is English.
await loadLanguage(chosenLanguage()).catch(() => {});

const root = document.getElementById("app") ?? document.body;
followLinks();
render(<App />, root);
surviveTranslation(root);

// There is none over plain HTTP, and none is allowed where storage is blocked. The site only needs it offline.
const install = (): void => void navigator.serviceWorker?.register(`${BASE}/sw.js`).catch(() => {});
if (import.meta.env.PROD && document.readyState === "complete") install();
else if (import.meta.env.PROD) addEventListener("load", install);
