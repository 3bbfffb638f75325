// Runs before a page's own scripts, and keeps count of what they ask of WebGL.
(() => {
  const probe = { draws: 0, busiestFrame: 0, objects: 0, contexts: new Set(), onDrawn: null };
  window.webglProbe = probe;

  const observe = (name, called) => {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parameters) {
      probe.contexts.add(this);
      called(...parameters);
      return original.apply(this, parameters);
    };
  };
  for (const kind of ["Arrays", "Elements", "ArraysInstanced", "ElementsInstanced"]) {
    observe(`draw${kind}`, () => probe.draws++);
  }
  const kinds = ["Buffer", "Texture", "Program", "Framebuffer", "Renderbuffer", "VertexArray"];
  for (const kind of kinds) {
    observe(`create${kind}`, () => probe.objects++);
    observe(`delete${kind}`, (object) => object && probe.objects--);
  }

  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((instant) => {
      const before = probe.draws;
      callback(instant);
      probe.busiestFrame = Math.max(probe.busiestFrame, probe.draws - before);
      if (probe.draws > before) probe.onDrawn?.();
    });
})();
