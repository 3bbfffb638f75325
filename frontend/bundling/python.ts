/** Puts Pyodide among the built files, with the build of msgspec that rooms need under it. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, cp, mkdir, mkdtemp, readFile, rename, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import type { Plugin } from "vite";

const PYODIDE = "node_modules/pyodide";
const CACHE = "node_modules/.cache";
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const LIBRARY = "python_stdlib.zip";
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

/** The folder is made once for each pair of versions, and every later build only copies it. */
export const python: Plugin = {
  name: "python",
  async writeBundle({ dir }) {
    const { version } = JSON.parse(await readFile(`${PYODIDE}/package.json`, "utf8"));
    const [msgspec] = /^msgspec==\S+/m.exec(await readFile("requirements.txt", "utf8")) ?? [""];
    const name = `python-${version}-${msgspec.split("==")[1]}`;
    if (!existsSync(`${CACHE}/${name}`)) await rename(await assemble(msgspec), `${CACHE}/${name}`);
    await cp(`${CACHE}/${name}`, `${dir}/assets/${name}`, { recursive: true });
  },
};

async function assemble(requirement: string): Promise<string> {
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(`${CACHE}/draft-`);
  await chmod(folder, 0o755);
  await cp(`${PYODIDE}/${LIBRARY}`, `${folder}/${LIBRARY}`);
  for (const file of RUNTIME) {
    const content = await readFile(`${PYODIDE}/${file}`);
    await writeFile(`${folder}/${file}`, content);
    await writeFile(`${folder}/${file}.br`, await promisify(brotliCompress)(content, BROTLI));
  }
  const { info } = JSON.parse(await readFile(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  const options = [
    `--platform=pyemscripten_${info.abi_version}_${info.arch}`,
    `--python-version=${info.python}`,
    `--dest=${folder}`,
    "--no-deps",
    "--quiet",
    "--disable-pip-version-check",
  ];
  const pip = ["-m", "pip", "download", requirement, ...options];
  execFileSync(process.env.PYTHON ?? "python3", pip, { stdio: "inherit" });
  return folder;
}
