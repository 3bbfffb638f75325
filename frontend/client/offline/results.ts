import { button, link } from "../kit/controls";
import { element } from "../kit/dom";
import { isSolo } from "../room/catalogue";
import type { Results } from "../room/solo";
import { soloResults } from "../room/solo-results";
import { headline, placesTable } from "../room/standings";
import { verdictLines } from "../room/verdict";

/** A solo run ends as it does online. A match against bots shows the places. */
export const offlineResults: Results = (match, restart) => {
  const { mode, seats } = match.sync;
  if (isSolo(mode)) return soloResults(match, restart);
  const [own, ...others] = match.outcome?.places ?? [];
  const wonAlone = own === 1 && !others.includes(1);
  return [
    element("h2", { class: "results-winner" }, wonAlone ? "You win!" : headline(match, null)),
    placesTable(match, seats[0]?.player ?? null),
    verdictLines(match),
    button("primary big", "Rematch", () => restart(), { autofocus: true }),
    element("div", { class: "results-actions" }, link("small", "Offline games", "/offline/")),
  ];
};
