import "../editor/cards.css";
import "../editor/shelf.css";
import { offerArranging } from "../editor/arranging";
import { part } from "../editor/page";
import { paintThumbnails } from "../editor/thumbnails";

paintThumbnails();
offerArranging(part("[data-shelf]"));
