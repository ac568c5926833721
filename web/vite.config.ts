import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { installable } from "./worker/plugin.ts";

const { TURNLOG_API } = process.env;

export default defineConfig({
  plugins: [preact(), installable],
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // One style sheet is small, and spares every panel a second request.
    cssCodeSplit: false,
    // What every page needs is one file, which compresses better and takes one of a browser's six connections.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "index", tags: ["$initial"] }] } } },
  },
  // The server puts its path into the page. Everything else is found from where its script or style sheet is.
  experimental: { renderBuiltUrl: (_file, { hostType }) => ({ relative: hostType !== "html" }) },
  server: { proxy: TURNLOG_API ? { "/api": { target: TURNLOG_API, changeOrigin: false } } : {} },
});
