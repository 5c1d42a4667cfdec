import type { Problem, Trap } from "../../engine/types/problems.js";
import { enMistakes, zhHansMistakes, zhHantMistakes } from "../../engine/wording/mistakes.js";

const en = {
  cases: {
    title: "Wrong answer? Find out why",
    about: "Run your program on a few inputs, say what it printed, and learn what its mistake is.",
    answer: "Answer:",
    oneAnswer: "One answer:",
    show: "Show",
    terminal: "With a terminal, this runs them all and more",
    kinds: {
      solved: "Already solved",
      oneMove: "One move",
      sample: "Contest sample",
      gapCell: "The gap in each cell",
      rowEnd: "No jump between rows",
      otherGoal: "Another goal",
      unreachable: "No route",
      deepest: "Deepest",
      shortest: "Shortest row",
      overOne: "Over one frog",
      overTwo: "Over two frogs",
      overThree: "Not over three",
      backwards: "Either direction",
      oneColour: "One colour",
      longest: "Longest row",
    } satisfies Record<Trap, string>,
  },
  diagnosis: {
    prompt: "Run your program on this.",
    runsLeft: (run: number, most: number) =>
      run < most ? `Run ${run} of at most ${most}.` : `Run ${run} of ${most}, which is the last.`,
    judge: "Judge",
    lanqiao: "Lanqiao Cup 九宫重排",
    format: ({ goal, answer, noRoute, isList }: Problem) => {
      const input = goal
        ? `${isList ? "starts until the input ends" : "a start"} (the goal is always ${goal})`
        : "a start and a goal";
      const path = `${answer === "any-path" ? "any" : "a shortest"} path of the gap in the letters u, d, l and r`;
      return `The program reads ${input} and prints ${answer === "count" ? "the fewest moves" : path}${noRoute && `, or ${noRoute} if there is no route`}.`;
    },
    tooLong: "That is too long for this page. Use hopslide check in a terminal.",
    emptyLine: "an empty line",
    noPath: (output: string) =>
      `“${output}” is not a path. If your program did not print exactly that, undo this run.`,
    comparedPath: (right: string, given: string) => `a right answer is ${right}. Your program: ${given}.`,
    input: "Input",
    printed: "What did it print?",
    go: "Next",
    crashed: "It crashed",
    slow: "It ran too long",
    silent: "It printed nothing",
    noNumber: (output: string) =>
      `“${output}” is not a number. If your program did not print exactly that, undo this run.`,
    soFar: "The runs so far",
    back: "Take back the last",
    again: "Start again",
    more: "More: all the edge cases, with their answers",
    right: "Every answer was right.",
    lookElsewhere:
      "It has none of the common mistakes. If a judge still rejects it, check for extra output, then check the time and memory limits, and the language's version. In Java the class must be Main, with no package.",
    unknown:
      "No known mistake explains these runs. Check that the program reads the input as it is written here, and aims at the right goal. This is the smallest input that failed.",
    onInput: "On",
    compared: (right: string, given: string) => `the answer is ${right}. Your program: ${given}.`,
    illegal: (move: number) => `Your program allows this shorter path, but its move ${move} is not legal:`,
    missesMove: (move: number, name: string) =>
      `A shortest path. Your program cannot make its move ${move}, “${name}”:`,
    shortest: "A shortest path:",
    notLegal: "not legal",
    fix: "Suggested fix",
  },
  thinking: "Thinking…",
  mistakes: enMistakes,
};

const zhHans: typeof en = {
  cases: {
    title: "答案错误？找出原因",
    about: "用几组输入运行你的程序，告诉我们输出，就能指出错在哪里。",
    answer: "答案：",
    oneAnswer: "一种答案：",
    show: "查看",
    terminal: "有终端的话，这条命令会自动对拍",
    kinds: {
      solved: "已是目标",
      oneMove: "只需一步",
      sample: "题目样例",
      gapCell: "空格在各个位置",
      rowEnd: "不能跨行移动",
      otherGoal: "别的目标",
      unreachable: "无解",
      deepest: "步数最多",
      shortest: "最短的一排",
      overOne: "跳过一只",
      overTwo: "跳过两只",
      overThree: "不能跳过三只",
      backwards: "左右都能跳",
      oneColour: "只有一种颜色",
      longest: "最长的一排",
    },
  },
  diagnosis: {
    prompt: "用这组输入运行你的程序。",
    runsLeft: (run, most) =>
      run < most ? `第 ${run} 次运行，至多 ${most} 次。` : `第 ${run} 次运行，也是最后一次。`,
    judge: "题目",
    lanqiao: "蓝桥杯 九宫重排",
    format: ({ goal, answer, noRoute, isList }) => {
      const input = goal ? `${isList ? "多个" : "一个"}初始状态（目标固定为 ${goal}）` : "初始状态和目标状态";
      const path = `空格的${answer === "any-path" ? "任意一条" : "一条最短"}路径，用 u、d、l、r 表示`;
      return `程序读入${input}，输出${answer === "count" ? "最少步数" : path}${noRoute && `；无解时输出 ${noRoute}`}。`;
    },
    tooLong: "输出太长，本页放不下。请在终端里使用 hopslide check。",
    emptyLine: "一个空行",
    noPath: (output) => `“${output}”不是一条路径。如果程序的输出并非如此，请撤回这一次。`,
    comparedPath: (right, given) => `的一种正确答案是 ${right}。你的程序：${given}。`,
    input: "输入",
    printed: "它输出了什么？",
    go: "下一步",
    crashed: "崩溃了",
    slow: "运行太久",
    silent: "没有输出",
    noNumber: (output) => `“${output}”不是一个数。如果程序的输出并非如此，请撤回这一次。`,
    soFar: "已有的运行",
    back: "撤回上一次",
    again: "重新开始",
    more: "更多：全部边界用例及答案",
    right: "每个答案都对。",
    lookElsewhere:
      "没有发现常见错误。如果评测仍不通过，请检查多余的输出、时间和内存限制，以及语言版本。Java 的类名必须是 Main，且不能有 package。",
    unknown:
      "没有哪种已知错误能解释这些结果。请检查程序是否按这里的格式读入，目标是否正确。下面是出错的最小输入。",
    onInput: "输入",
    compared: (right, given) => `的答案是 ${right}。你的程序：${given}。`,
    illegal: (move) => `你的程序允许下面这条更短的路径，但第 ${move} 步不合法：`,
    missesMove: (move, name) => `一条最短路径如下。你的程序走不出第 ${move} 步“${name}”：`,
    shortest: "一条最短路径：",
    notLegal: "不合法",
    fix: "常见的改法",
  },
  thinking: "计算中…",
  mistakes: zhHansMistakes,
};

const zhHant: typeof en = {
  cases: {
    title: "答案錯誤？找出原因",
    about: "用幾組輸入執行你的程式，告訴我們輸出，就能指出錯在哪裡。",
    answer: "答案：",
    oneAnswer: "一種答案：",
    show: "查看",
    terminal: "有終端機的話，這個指令會自動比對",
    kinds: {
      solved: "已是目標",
      oneMove: "只需一步",
      sample: "題目範例",
      gapCell: "空格在各個位置",
      rowEnd: "不能跨列移動",
      otherGoal: "別的目標",
      unreachable: "無解",
      deepest: "步數最多",
      shortest: "最短的一排",
      overOne: "跳過一隻",
      overTwo: "跳過兩隻",
      overThree: "不能跳過三隻",
      backwards: "左右都能跳",
      oneColour: "只有一種顏色",
      longest: "最長的一排",
    },
  },
  diagnosis: {
    prompt: "用這組輸入執行你的程式。",
    runsLeft: (run, most) =>
      run < most ? `第 ${run} 次執行，至多 ${most} 次。` : `第 ${run} 次執行，也是最後一次。`,
    judge: "題目",
    lanqiao: "藍橋杯 九宮重排",
    format: ({ goal, answer, noRoute, isList }) => {
      const input = goal ? `${isList ? "多個" : "一個"}起始狀態（目標固定為 ${goal}）` : "起始狀態和目標狀態";
      const path = `空格的${answer === "any-path" ? "任意一條" : "一條最短"}路徑，用 u、d、l、r 表示`;
      return `程式讀入${input}，輸出${answer === "count" ? "最少步數" : path}${noRoute && `；無解時輸出 ${noRoute}`}。`;
    },
    tooLong: "輸出太長，本頁放不下。請在終端機裡使用 hopslide check。",
    emptyLine: "一個空行",
    noPath: (output) => `「${output}」不是一條路徑。如果程式的輸出並非如此，請撤回這一次。`,
    comparedPath: (right, given) => `的一種正確答案是 ${right}。你的程式：${given}。`,
    input: "輸入",
    printed: "它輸出了什麼？",
    go: "下一步",
    crashed: "當掉了",
    slow: "執行太久",
    silent: "沒有輸出",
    noNumber: (output) => `「${output}」不是一個數。如果程式的輸出並非如此，請撤回這一次。`,
    soFar: "已有的執行",
    back: "撤回上一次",
    again: "重新開始",
    more: "更多：全部邊界測資及答案",
    right: "每個答案都對。",
    lookElsewhere:
      "沒有發現常見錯誤。如果評測仍不通過，請檢查多餘的輸出、時間和記憶體限制，以及語言版本。Java 的類別名稱必須是 Main，且不能有 package。",
    unknown:
      "沒有哪種已知錯誤能解釋這些結果。請檢查程式是否依這裡的格式讀入，目標是否正確。下面是出錯的最小輸入。",
    onInput: "輸入",
    compared: (right, given) => `的答案是 ${right}。你的程式：${given}。`,
    illegal: (move) => `你的程式允許下面這條更短的路徑，但第 ${move} 步不合法：`,
    missesMove: (move, name) => `一條最短路徑如下。你的程式走不出第 ${move} 步「${name}」：`,
    shortest: "一條最短路徑：",
    notLegal: "不合法",
    fix: "常見的改法",
  },
  thinking: "計算中…",
  mistakes: zhHantMistakes,
};

export const WORDING = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };
