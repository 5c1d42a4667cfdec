import { extendWording } from "../../core/language.js";
import { count } from "../../engine/format.js";
import { WORDING as BASE } from "../../widget/wording.js";

const en = {
  list: {
    of: (number: number, all: number) => `Puzzle ${count(number)} of ${count(all)}`,
    invalid: "Invalid",
    earlier: "Earlier",
    more: "More",
  },
};

const zhHans: typeof en = {
  list: {
    of: (number, all) => `第 ${count(number)} 题，共 ${count(all)} 题`,
    invalid: "有误",
    earlier: "上一页",
    more: "下一页",
  },
};

const zhHant: typeof en = {
  list: {
    of: (number, all) => `第 ${count(number)} 題，共 ${count(all)} 題`,
    invalid: "有誤",
    earlier: "上一頁",
    more: "下一頁",
  },
};

export const WORDING = extendWording(BASE, { en, "zh-Hans": zhHans, "zh-Hant": zhHant });
export type Messages = typeof WORDING.en;
