import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import {
  SHOWN_TOGETHER,
  withClassicJsx,
  withInlineLimits,
  withoutBotMethods,
  withoutExplanations,
  withoutPreloader,
  withoutRuntimeFile,
  withoutUnusedFolds,
} from "./budget.ts";
import { choosingLanguage, inLanguage } from "./languages/plugin.ts";
import { installable } from "./worker/plugin.ts";

const { TURNLOG_API, SITE_LANGUAGE } = process.env;
/** scripts/build-site.mjs builds Russian first, and English then finishes the folder. */
const isFirstBuild = SITE_LANGUAGE === "ru";

export default defineConfig({
  plugins: [
    preact(),
    withoutPreloader,
    withoutExplanations,
    withoutUnusedFolds,
    withoutBotMethods,
    withClassicJsx,
    withInlineLimits,
    withoutRuntimeFile,
    inLanguage(isFirstBuild ? "ru" : "en"),
    !isFirstBuild && [choosingLanguage(), installable],
  ],
  build: {
    outDir: "../dist/site",
    emptyOutDir: isFirstBuild,
    assetsInlineLimit: 0,
    // The lists of files to preload would cost every page a twentieth of its script budget.
    modulePreload: false,
    rolldownOptions: {
      output: {
        chunkFileNames: "assets/[hash].js",
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"], priority: 1 },
            ...SHOWN_TOGETHER.map((test, index) => ({ name: `${index}`, test })),
          ],
        },
      },
    },
    // One style sheet is small, and spares every panel a second request.
    cssCodeSplit: false,
  },
  // The server puts its path into the page. Everything else is found from where its script or style sheet is.
  experimental: { renderBuiltUrl: (_file, { hostType }) => ({ relative: hostType !== "html" }) },
  server: { proxy: TURNLOG_API ? { "/api": { target: TURNLOG_API, changeOrigin: false } } : {} },
});
