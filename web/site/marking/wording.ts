import { count, many } from "../../engine/format.js";

const en = {
  marking: {
    title: "Mark the homework",
    about: "See each student's mark, replay their moves and save the marks. Nothing leaves this computer.",
    howTo:
      "Paste the cells of a spreadsheet, or open or drop a CSV file. It needs the columns start and moves, and goal unless that is the usual one.",
    sheet: "The filled-in sheet",
    example: "name,start,goal,moves\nAda,123.46758,12345678.,[4 5 8]",
    mark: "Mark",
    openFile: "Open a file",
    save: "Save the marked CSV",
    fileProblems: {
      workbook:
        "That file is a workbook, not a CSV file. Copy its cells and paste them above, or save it as CSV UTF-8.",
      notText: "That file is not text. Open a CSV file, or paste the cells above.",
      unreadable: "That file could not be read.",
    },
    choose: "Choose…",
    encoding: "Read the file as",
    encodings: {
      gbk: "Simplified Chinese (GBK)",
      big5: "Traditional Chinese (Big5)",
      "windows-1252": "Western (Windows-1252)",
    },
    movesColumn: "Column of moves",
    marking: "Marking…",
    progress: (done: number, total: number) => `${count(done)} of ${many(total, "row")}`,
    stopped: "The marking was stopped.",
    stale: "The sheet has changed since these marks were made. Mark it again.",
    noRows: "The sheet has no rows below its header.",
    summary: (rows: number, tallies: string[], file?: string) =>
      `${many(rows, "row")}${file ? ` in ${file}` : ""}: ${tallies.join(", ")}.`,
    tallies: {
      right: (n: number) => `${count(n)} right`,
      wrong: (n: number) => `${count(n)} wrong`,
      blank: (n: number) => `${count(n)} with no answer`,
      unread: (n: number) => `${count(n)} not read (check by hand)`,
    },
    verdicts: { right: "Right", wrong: "Wrong", blank: "No answer", unread: "Not read" },
    columns: { student: "Student", mark: "Mark", moves: "Moves", comment: "Comment", replay: "Replay" },
    row: (n: number) => `Row ${n}`,
    length: (moves: number) => many(moves, "move"),
    replay: (student: string) => `Replay: ${student}`,
    show: "Show",
    all: "All",
    range: (first: number, last: number, total: number) =>
      `${count(first)}–${count(last)} of ${count(total)}`,
    previousPage: "Previous rows",
    nextPage: "Next rows",
  },
};

const zhHans: typeof en = {
  marking: {
    title: "批改作业",
    about: "查看每位学生的结果，回放走法，保存批改结果。数据不会离开这台电脑。",
    howTo:
      "粘贴电子表格的单元格，或打开、拖入 CSV 文件。须有“初始状态”（start）和“走法”（moves）两列；如果不是常规目标，还须有“目标”（goal）。",
    sheet: "填好的表格",
    example: "姓名,初始状态,目标,走法\n小明,123.46758,12345678.,[4 5 8]",
    mark: "批改",
    openFile: "打开文件",
    save: "保存批改结果（CSV）",
    fileProblems: {
      workbook: "这个文件是工作簿，不是 CSV。请复制其中的单元格粘贴到上面，或另存为“CSV UTF-8”。",
      notText: "这个文件不是文本。请打开 CSV 文件，或把单元格粘贴到上面。",
      unreadable: "无法读取这个文件。",
    },
    choose: "请选择…",
    encoding: "文件编码",
    encodings: { gbk: "简体中文（GBK）", big5: "繁体中文（Big5）", "windows-1252": "西欧（Windows-1252）" },
    movesColumn: "走法所在的列",
    marking: "正在批改…",
    progress: (done, total) => `${count(done)} / ${count(total)} 行`,
    stopped: "已停止批改。",
    stale: "表格在批改后有改动，请重新批改。",
    noRows: "表头下面没有内容。",
    summary: (rows, tallies, file) =>
      `${file ? `${file} ` : ""}共 ${count(rows)} 行：${tallies.join("，")}。`,
    tallies: {
      right: (n) => `${count(n)} 行正确`,
      wrong: (n) => `${count(n)} 行错误`,
      blank: (n) => `${count(n)} 行未作答`,
      unread: (n) => `${count(n)} 行无法读取（请人工核对）`,
    },
    verdicts: { right: "正确", wrong: "错误", blank: "未作答", unread: "无法读取" },
    columns: { student: "学生", mark: "结果", moves: "走法", comment: "评语", replay: "回放" },
    row: (n) => `第 ${n} 行`,
    length: (moves) => `${count(moves)} 步`,
    replay: (student) => `回放：${student}`,
    show: "显示",
    all: "全部",
    range: (first, last, total) => `${count(first)}–${count(last)} / ${count(total)}`,
    previousPage: "上一页",
    nextPage: "下一页",
  },
};

const zhHant: typeof en = {
  marking: {
    title: "批改作業",
    about: "查看每位學生的結果，重播走法，儲存批改結果。資料不會離開這台電腦。",
    howTo:
      "貼上試算表的儲存格，或開啟、拖入 CSV 檔案。須有「起始狀態」（start）和「走法」（moves）兩欄；如果不是一般的目標，還須有「目標」（goal）。",
    sheet: "填好的表格",
    example: "姓名,起始狀態,目標,走法\n小明,123.46758,12345678.,[4 5 8]",
    mark: "批改",
    openFile: "開啟檔案",
    save: "儲存批改結果（CSV）",
    fileProblems: {
      workbook: "這個檔案是活頁簿，不是 CSV。請複製其中的儲存格貼到上面，或另存為「CSV UTF-8」。",
      notText: "這個檔案不是文字。請開啟 CSV 檔案，或把儲存格貼到上面。",
      unreadable: "無法讀取這個檔案。",
    },
    choose: "請選擇…",
    encoding: "檔案編碼",
    encodings: { gbk: "簡體中文（GBK）", big5: "繁體中文（Big5）", "windows-1252": "西歐（Windows-1252）" },
    movesColumn: "走法所在的欄",
    marking: "正在批改…",
    progress: (done, total) => `${count(done)} / ${count(total)} 列`,
    stopped: "已停止批改。",
    stale: "表格在批改後有更動，請重新批改。",
    noRows: "標題列下面沒有內容。",
    summary: (rows, tallies, file) =>
      `${file ? `${file} ` : ""}共 ${count(rows)} 列：${tallies.join("，")}。`,
    tallies: {
      right: (n) => `${count(n)} 列正確`,
      wrong: (n) => `${count(n)} 列錯誤`,
      blank: (n) => `${count(n)} 列未作答`,
      unread: (n) => `${count(n)} 列無法讀取（請人工核對）`,
    },
    verdicts: { right: "正確", wrong: "錯誤", blank: "未作答", unread: "無法讀取" },
    columns: { student: "學生", mark: "結果", moves: "走法", comment: "評語", replay: "重播" },
    row: (n) => `第 ${n} 列`,
    length: (moves) => `${count(moves)} 步`,
    replay: (student) => `重播：${student}`,
    show: "顯示",
    all: "全部",
    range: (first, last, total) => `${count(first)}–${count(last)} / ${count(total)}`,
    previousPage: "上一頁",
    nextPage: "下一頁",
  },
};

export const WORDING = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };
