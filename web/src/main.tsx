import { render } from "preact";
import { App } from "./app.tsx";
import { followLinks } from "./platform/router.ts";

followLinks();
render(<App />, document.getElementById("app") ?? document.body);

// There is none over plain HTTP, and none is allowed where storage is blocked. The site only needs it offline.
if (import.meta.env.PROD)
  addEventListener("load", () => navigator.serviceWorker?.register("/sw.js").catch(() => {}));
