const covers = import.meta.glob<string>("./*/cover.svg", { eager: true, import: "default" });

export function coverOf(game: string): string | undefined {
  return covers[`./${game}/cover.svg`];
}
