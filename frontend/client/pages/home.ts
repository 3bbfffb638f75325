import "../games/covers";
