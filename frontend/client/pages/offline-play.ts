/** Play against the rules on this device, alone or with bots. */
import "../offline/play.css";
import { pageData } from "../kit/dom";
import { Device } from "../offline/device";
import { offlineResults } from "../offline/results";
import { playSolo } from "../room/solo";

const query = new URLSearchParams(location.search);
const asked = {
  game: pageData<string>("game"),
  mode: query.get("mode"),
  level: query.get("level"),
  bots: query.get("bots"),
};

playSolo((receiver) => new Device(pageData("python"), asked, receiver), offlineResults);
