import { extendWording } from "../../core/language.js";
import { WORDING as BASE } from "../../widget/wording.js";

const en = {
  custom: {
    rule: (from: string, oneWay: string[]) =>
      `A piece moves into the gap ${from}${oneWay.length > 0 ? ` (${oneWay.join(" and ")} one way only)` : ""}: reach the goal in the fewest moves.`,
    from: {
      line: (reach: number, wraps: boolean) =>
        `from ${reach === 1 ? "the next cell" : `up to ${reach} cells away`} in line with it${wraps ? ", with the ends joined" : ""}`,
      king: "from any cell around it, like a king in chess",
      knight: "like a knight in chess",
      arrow: "along an arrow",
    },
    cell: (cell: number) => `cell ${cell}`,
    knight: (isWhite: boolean) => `${isWhite ? "white" : "black"} knight`,
    leaves: (piece: string, place: string) => `${piece} from ${place}`,
    circles: (piece: string, isClockwise: boolean) =>
      `move ${piece} ${isClockwise ? "clockwise" : "anticlockwise"}`,
    enters: (piece: string) => `move ${piece} into the gap`,
    rulesHelp:
      "Type grid, ring 2, knight or edges such as 0-1 1>2, or paste your program's table. Each arrow is a legal move.",
    missingReverse: (row: number, entry: number) =>
      `Check the orange arrows. The row for cell ${row} has ${entry}, but the row for ${entry} does not have ${row}.`,
    offGrid: (a: number, b: number) =>
      `Check the orange arrows. Cells ${a} and ${b} are joined, but are not side by side.`,
    diagram: "The numbered cells, with an arrow for each move",
  },
};

const zhHans: typeof en = {
  custom: {
    rule: (from, oneWay) =>
      `每步让一个棋子${from}移入空位${oneWay.length > 0 ? `（${oneWay.join("、")} 只能朝一个方向）` : ""}，用最少的步数排成目标。`,
    from: {
      line: (reach, wraps) =>
        `从同一直线上${reach === 1 ? "相邻的格子" : ` ${reach} 格以内`}${wraps ? "（首尾相连）" : ""}`,
      king: "从周围八格",
      knight: "按“日”字",
      arrow: "沿箭头",
    },
    cell: (cell) => `${cell} 号格`,
    knight: (isWhite) => `${isWhite ? "白" : "黑"}骑士`,
    leaves: (piece, place) => `移动${place}的${piece}`,
    circles: (piece, isClockwise) => `把 ${piece} ${isClockwise ? "顺" : "逆"}时针移`,
    enters: (piece) => `把 ${piece} 移入空位`,
    rulesHelp: "可写 grid、ring 2、knight、0-1 1>2 这样的边，或粘贴你程序里的邻接表。箭头是棋子能走的方向。",
    missingReverse: (row, entry) =>
      `请检查橙色箭头：${row} 号格的那一行有 ${entry}，${entry} 号格的那一行却没有 ${row}。`,
    offGrid: (a, b) => `请检查橙色箭头：${a} 号格和 ${b} 号格连在了一起，可它们并不相邻。`,
    diagram: "带编号的格子，每种走法一个箭头",
  },
};

const zhHant: typeof en = {
  custom: {
    rule: (from, oneWay) =>
      `每步讓一個棋子${from}移入空位${oneWay.length > 0 ? `（${oneWay.join("、")} 只能朝一個方向）` : ""}，用最少的步數排成目標。`,
    from: {
      line: (reach, wraps) =>
        `從同一直線上${reach === 1 ? "相鄰的格子" : ` ${reach} 格以內`}${wraps ? "（首尾相連）" : ""}`,
      king: "從周圍八格",
      knight: "按「日」字",
      arrow: "沿箭頭",
    },
    cell: (cell) => `${cell} 號格`,
    knight: (isWhite) => `${isWhite ? "白" : "黑"}騎士`,
    leaves: (piece, place) => `移動${place}的${piece}`,
    circles: (piece, isClockwise) => `把 ${piece} ${isClockwise ? "順" : "逆"}時針移`,
    enters: (piece) => `把 ${piece} 移入空位`,
    rulesHelp: "可寫 grid、ring 2、knight、0-1 1>2 這樣的邊，或貼上你程式裡的相鄰表。箭頭是棋子能走的方向。",
    missingReverse: (row, entry) =>
      `請檢查橘色箭頭：${row} 號格的那一列有 ${entry}，${entry} 號格的那一列卻沒有 ${row}。`,
    offGrid: (a, b) => `請檢查橘色箭頭：${a} 號格和 ${b} 號格連在了一起，可是它們並不相鄰。`,
    diagram: "帶編號的格子，每種走法一個箭頭",
  },
};

export const WORDING = extendWording(BASE, { en, "zh-Hans": zhHans, "zh-Hant": zhHant });
export type Messages = typeof WORDING.en;
