import type { Theme } from "./contract";

/** Dresses `target` and the site's buttons and dialogs within it in a game's colours. */
export function applyTheme(target: HTMLElement, theme: Theme): void {
  const properties = {
    "--backdrop": theme.backdrop,
    "--panel": theme.panel,
    "--text": theme.text,
    "--accent": theme.accent,
    "--on-accent": theme.onAccent,
    "--muted": `color-mix(in srgb, ${theme.text} 82%, ${theme.panel})`,
    "--raised": `color-mix(in srgb, ${theme.text} 14%, ${theme.panel})`,
  };
  for (const [name, value] of Object.entries(properties)) target.style.setProperty(name, value);
}
