import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };

/** A name for this machine that browsers don't trust, so pages get only what plain HTTP allows. */
export const PLAIN_HOST = "turnlog.lan";

/** Giving `--disable-features` replaces Playwright's own list, so this repeats what it needs. */
const DISABLED_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,ThirdPartyStoragePartitioning",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "SkipListAccountsWithoutGaiaCookies",
  // Each new profile would start processes for an address bar that no test uses.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
];

/** The Chrome or Chromium at `CHROME_PATH`, which `scripts/test.mjs` sets. It can resolve no name but loopback's. */
export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-gpu",
      `--disable-features=${DISABLED_FEATURES.join(",")}`,
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
