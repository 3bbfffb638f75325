import "../editor/cards.css";
import { paintThumbnails } from "../editor/thumbnails";

paintThumbnails();
