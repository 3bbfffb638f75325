/** Copies a field's text, in a click. If it returns false, the text is at least selected. */
export function copyFrom(field: HTMLInputElement): boolean {
  field.select();
  // The clipboard API that replaces this does not exist over plain HTTP.
  return document.execCommand("copy");
}
