type Fields = Record<string, unknown>;

/** The view after a frame. Fields and list items that did not change keep their identity. */
export function applyPatch<View extends object>(view: View, patch: Fields): View {
  const patched = { ...view } as Fields;
  for (const [field, change] of Object.entries(patch)) {
    const before = patched[field];
    patched[field] =
      Array.isArray(before) && isMap(change) ? Object.assign([...before], change) : change;
  }
  return patched as View;
}

function isMap(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
