// The contest's two problems at their hardest.
import { againstTextbook } from "./helpers/textbook.js";

const TILES = { program: "tiles", start: "8672543.1", goal: "12345678.", moves: 31 };
const FROGS = { program: "frogs", start: "WWWWWWW*BBBBBBB", goal: "BBBBBBB*WWWWWWW", moves: 44 };

export default () =>
  againstTextbook([
    { ...TILES, algorithm: "bfs", ratio: 30 },
    { ...FROGS, algorithm: "bfs", ratio: 35 },
    { ...TILES, algorithm: "auto", ratio: 200 },
  ]);
