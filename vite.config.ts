import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";

const PAGES = "frontend/client/pages";

export default defineConfig({
  base: "/static/client/",
  publicDir: false,
  build: {
    outDir: "frontend/static/client",
    manifest: "manifest.json",
    target: "es2022",
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rollupOptions: { input: readdirSync(PAGES).map((page) => `${PAGES}/${page}`) },
  },
  test: { include: ["tests/client/**/*.test.ts"] },
});
