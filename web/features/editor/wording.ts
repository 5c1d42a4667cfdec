import { extendWording } from "../../core/language.js";
import { WORDING as BASE } from "../../widget/wording.js";

const en = {
  editor: {
    label: "Edit the puzzle",
    howTo: "Drag a piece, or tap two to swap them. You can also type, paste, or drop a file.",
    assumed: (name: string) => `Assumed: ${name}`,
    defaultGoal: "Use the usual goal",
    openFile: "Open a file",
    shuffle: "Shuffle",
    swap: "Swap start and goal",
    undo: "Take back the last change",
    redo: "Make that change again",
    rules: "Rules",
    openCells: "A ? can be any piece.",
    addWhite: "Add white",
    addBlack: "Add black",
    remove: "Remove",
    recolour: "Change colour",
    pickFrog: "Tap a frog first",
    rows: "Rows",
    columns: "Columns",
    reach: "Reach",
  },
  repair: {
    parity: "Swap two tiles to fix it",
    colours: "Recolour the start to fix it",
    order: "Reorder the start to fix it",
  },
  fileProblems: {
    workbook:
      "That file is a workbook, not text. Copy its cells and paste them into Start, or save it as CSV.",
    notText: "That file is not text. Copy the puzzle from it and paste it into Start.",
    unreadable: "That file could not be read.",
  },
  useGoal: (name: string) => `Use another goal: ${name}`,
  each: { start: "Each is a start", pair: "They are pairs" },
};

const zhHans: typeof en = {
  editor: {
    label: "编辑题目",
    howTo: "拖动，或先后点按两处来交换。也可以输入、粘贴或拖入文件。",
    assumed: (name) => `默认目标：${name}`,
    defaultGoal: "使用默认目标",
    openFile: "打开文件",
    shuffle: "打乱",
    swap: "交换初始与目标",
    undo: "撤销上次修改",
    redo: "恢复这次修改",
    rules: "规则",
    openCells: "? 处放什么都行。",
    addWhite: "加白蛙",
    addBlack: "加黑蛙",
    remove: "移除",
    recolour: "换颜色",
    pickFrog: "请先点选一只青蛙",
    rows: "行数",
    columns: "列数",
    reach: "跳跃距离",
  },
  repair: { parity: "交换两个数字，使它有解", colours: "改变颜色，使它有解", order: "调整顺序，使它有解" },
  fileProblems: {
    workbook: "这个文件是工作簿，不是文本。请复制其中的单元格再粘贴，或另存为 CSV。",
    notText: "这个文件不是文本。请复制其中的题目再粘贴。",
    unreadable: "无法读取这个文件。",
  },
  useGoal: (name) => `换个目标：${name}`,
  each: { start: "每个局面一题", pair: "两个局面一题" },
};

const zhHant: typeof en = {
  editor: {
    label: "編輯題目",
    howTo: "拖曳，或先後點按兩處來交換。也可以輸入、貼上或拖入檔案。",
    assumed: (name) => `預設目標：${name}`,
    defaultGoal: "使用預設目標",
    openFile: "開啟檔案",
    shuffle: "打亂",
    swap: "交換起始與目標",
    undo: "復原上次修改",
    redo: "重做這次修改",
    rules: "規則",
    openCells: "? 處放什麼都可以。",
    addWhite: "加白蛙",
    addBlack: "加黑蛙",
    remove: "移除",
    recolour: "換顏色",
    pickFrog: "請先點選一隻青蛙",
    rows: "列數",
    columns: "行數",
    reach: "跳躍距離",
  },
  repair: { parity: "交換兩個數字，使它有解", colours: "改變顏色，使它有解", order: "調整順序，使它有解" },
  fileProblems: {
    workbook: "這個檔案是活頁簿，不是文字。請複製其中的儲存格再貼上，或另存為 CSV。",
    notText: "這個檔案不是文字。請複製其中的題目再貼上。",
    unreadable: "無法讀取這個檔案。",
  },
  useGoal: (name) => `換個目標：${name}`,
  each: { start: "每個盤面一題", pair: "兩個盤面一題" },
};

export const WORDING = extendWording(BASE, { en, "zh-Hans": zhHans, "zh-Hant": zhHant });
export type Messages = typeof WORDING.en;
