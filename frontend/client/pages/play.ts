/** Solo play. */
import { pageData } from "../kit/dom";
import { Socket } from "../net/socket";
import { playSolo } from "../room/solo";

playSolo((receiver) => new Socket(socketPath, receiver));

function socketPath(): string {
  const asked = [...new URLSearchParams(location.search)];
  const query = asked.filter(([name]) => ["level", "challenge"].includes(name));
  return `${pageData<string>("socket")}?${new URLSearchParams(query)}`;
}
