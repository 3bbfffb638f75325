import json
from pathlib import Path

from tests.offline import recital
from tests.rules.contract_runs import MODES

UNDER_PYODIDE = """async ([source, scores]) => {
  const urls = JSON.parse(document.getElementById("python").textContent);
  const { loadPyodide } = await import(`${urls.pyodide}pyodide.mjs`);
  const python = await loadPyodide({ packages: urls.packages.map((url) => location.origin + url) });
  python.unpackArchive(await (await fetch(urls.rules)).arrayBuffer(), "zip");
  python.runPython(source);
  const results = python.globals.get("perform_all")(scores);
  return [python.runPython("import sys; sys.platform"), results];
}"""


def test_the_same_seed_and_inputs_give_the_same_result_under_pyodide_and_on_the_server(visit):
    scores = [recital.compose(game, mode, "5e0d" * 8) for game, mode in MODES]
    assert all(score["inputs"] for score in scores)
    on_the_server = json.loads(recital.perform_all(json.dumps(scores)))

    # Pages may not run WebAssembly, which is why the product runs Python in a worker.
    page = visit(bypass_csp=True)
    page.add_init_script("window.Worker = class { postMessage() {} }")
    page.goto("/offline/slide/")
    source = Path(recital.__file__).read_text()
    platform, results = page.evaluate(UNDER_PYODIDE, [source, json.dumps(scores)])

    assert platform == "emscripten"
    assert json.loads(results) == on_the_server
    assert len(on_the_server) == len(MODES)
