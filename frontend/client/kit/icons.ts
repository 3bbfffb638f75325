const PATHS = {
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2.5 20c0-7.5 13-7.5 13 0M16.5 4.5c3 1 3 5 0 6M19 15c1.5 1 2.5 2.5 2.5 5",
  pause: "M8 5v14M16 5v14",
  restart: "M5 4v5h5M5.5 9A7.5 7.5 0 114.5 13",
  sound: "M3 9.5v5h4l5 4.5V5L7 9.5zM16 9c1.5 1.5 1.5 4.5 0 6M19 6c3.2 3.2 3.2 8.8 0 12",
  muted: "M3 9.5v5h4l5 4.5V5L7 9.5zM16.5 9.5l5 5m0-5l-5 5",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  send: "M5 12h14M13 6l6 6-6 6",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
};

export type IconName = keyof typeof PATHS;

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: IconName): SVGElement {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", "icon");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return picture;
}
