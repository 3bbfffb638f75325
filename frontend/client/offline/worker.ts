/** Runs `games/offline/device.py` under Pyodide, off the page's thread. */
import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";

export interface PythonUrls {
  pyodide: string;
  packages: string[];
  rules: string;
}

export type Order =
  | { kind: "open"; python: PythonUrls; opening: Uint8Array }
  | { kind: "connect" }
  | { kind: "hear"; message: Uint8Array }
  | { kind: "learn"; key: string; value: string };

interface Device {
  connect(): PyBuffer;
  hear(message: PyBuffer): PyBuffer;
  run(): PyBuffer;
  wait(): number;
  learn(key: string, value: string): void;
}

let pyodide: PyodideAPI;
let device: Device;
let timer: number | undefined;
/** Orders that come while Python starts wait their turn. */
let queue = Promise.resolve();

self.onmessage = ({ data }: MessageEvent<Order>) => {
  queue = queue.then(() => obey(data)).catch(reportError);
};

async function obey(order: Order): Promise<void> {
  if (order.kind === "open") {
    pyodide = await startPython(order.python);
    device = lend(order.opening, pyodide.pyimport("games.offline.device").Device);
  } else if (order.kind === "connect") {
    dispatch(device.connect());
  } else if (order.kind === "hear") {
    dispatch(lend(order.message, (message) => device.hear(message)));
  } else {
    device.learn(order.key, order.value);
  }
}

async function startPython(urls: PythonUrls): Promise<PyodideAPI> {
  const { loadPyodide }: typeof import("pyodide") = await import(
    /* @vite-ignore */ `${urls.pyodide}pyodide.mjs`
  );
  const [python, rules] = await Promise.all([
    loadPyodide({ packages: urls.packages.map((url) => new URL(url, location.href).href) }),
    fetch(urls.rules).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(rules, "zip");
  return python;
}

/** Python's objects are not collected with JavaScript's, so each is let go by hand. */
function lend<Result>(bytes: Uint8Array, use: (lent: PyBuffer) => Result): Result {
  const lent = pyodide.toPy(bytes);
  const result = use(lent);
  lent.destroy();
  return result;
}

function dispatch(encoded: PyBuffer): void {
  postMessage(encoded.toJs());
  encoded.destroy();
  clearTimeout(timer);
  timer = setTimeout(() => dispatch(device.run()), device.wait());
}
