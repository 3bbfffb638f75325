import { readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { python } from "./frontend/bundling/python";

const PAGES = "frontend/client/pages";
const SERVICE_WORKER = "frontend/client/offline/service-worker.ts";
// The two highest qualities take ten times as long, to save a few hundredths more.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/**
 * Over HTTP/1.1 every six files cost a round trip, so small shared modules travel together.
 * Sound and keys listen to the window once loaded, so only pages with a board get them.
 */
const BUNDLES = {
  board:
    /client\/(kit\/(audio\/|haptics|keys)|net\/(patch|socket)|room\/(rivals|switches)\.ts)|@msgpack/,
  kit: /client\/(kit\/|games\/\w+\.ts|room\/(format|toasts|rivals\.css))|vite\/preload-helper/,
};

function manualChunks(module: string): string | undefined {
  return Object.entries(BUNDLES).find(([, members]) => members.test(module))?.[0];
}

/** Writes .br and .gz beside each asset, which the server sends in its place. */
const precompress: Plugin = {
  name: "precompress",
  async writeBundle({ dir }, bundle) {
    const compress = async (name: string) => {
      const path = `${dir}/${name}`;
      const content = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(content, BROTLI));
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
    };
    await Promise.all(Object.keys(bundle).map(compress));
  },
};

export default defineConfig({
  base: "/static/client/",
  publicDir: false,
  plugins: [precompress, python],
  build: {
    outDir: "frontend/static/client",
    manifest: "manifest.json",
    target: "es2022",
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rollupOptions: {
      input: [...readdirSync(PAGES).map((page) => `${PAGES}/${page}`), SERVICE_WORKER],
      output: { manualChunks },
    },
  },
  test: { include: ["tests/client/**/*.test.ts"] },
});
