const en = {
  contest: {
    title: "The contest problem",
    about: "From the Lanqiao Cup (蓝桥杯), in our own words: input, output, samples and limits.",
    parts: { input: "Input", output: "Output", limits: "Limits" },
    problems: {
      tiles: {
        name: "九宫重排 (Rearranging nine squares)",
        task: "A 3×3 frame holds the tiles 1 to 8 and one gap. A move slides a tile that touches a side of the gap into it. Given two arrangements, find the fewest moves that turn the first into the second.",
        input:
          "Two lines: the start, then the goal. Each lists the nine cells row by row, with . for the gap.",
        output: "One integer: the fewest moves, or -1 if the goal cannot be reached.",
        limits: "2 seconds and 64 MB in the contest. Practice judges set their own, often 1 second.",
      },
      frogs: {
        name: "青蛙跳杯子 (Frogs hopping between cups)",
        task: "White and black frogs sit in a row of cups, one to a cup, and one cup is empty. In a move one frog hops into the empty cup: from the next cup, or over one or two frogs of either colour. Given two rows, find the fewest moves that turn the first into the second.",
        input: "Two lines: the start, then the goal. W is a white frog, B a black one and * the empty cup.",
        output: "One integer: the fewest moves.",
        limits: "Up to 15 cups; 1 second and 256 MB.",
      },
    },
  },
  program: {
    title: "A program you can submit",
    about:
      "The same search in C++98, Java 6 and Python 3. It reads the contest's two lines and prints one number.",
    language: "Programming language",
    boards: {
      tiles: "It is for 3×3 boards, each written in one line, such as “12345678.”",
      frogs: "It is for rows of up to 15 cups, where a frog hops up to three cups.",
    },
    notThisOne: "It will not solve the puzzle above.",
  },
};

const zhHans: typeof en = {
  contest: {
    title: "竞赛原题",
    about: "出自蓝桥杯，题面由我们重述：输入、输出、样例和限制。",
    parts: { input: "输入", output: "输出", limits: "限制" },
    problems: {
      tiles: {
        name: "九宫重排",
        task: "3×3 的棋盘上有数字 1 到 8 和一个空格。每一步把空格上、下、左、右的某个数字移入空格。给定两个局面，求从前一个变成后一个的最少步数。",
        input: "两行，先是初始状态，再是目标状态。每行按排写出九格，空格写作 .。",
        output: "一个整数：最少步数；到不了目标则输出 -1。",
        limits: "比赛时为 2 秒、64 MB。各练习平台另有规定，常见的是 1 秒。",
      },
      frogs: {
        name: "青蛙跳杯子",
        task: "一排杯子里有一个是空的，其余各坐着一只白蛙或黑蛙。每一步有一只青蛙跳进空杯：从隔壁跳，或者越过一只、两只青蛙（颜色不限）。给定两个局面，求从前一个变成后一个的最少步数。",
        input: "两行，先是初始状态，再是目标状态。W 是白蛙，B 是黑蛙，* 是空杯。",
        output: "一个整数：最少步数。",
        limits: "最多 15 个杯子；1 秒、256 MB。",
      },
    },
  },
  program: {
    title: "可以直接提交的程序",
    about: "同一个搜索的 C++98、Java 6 和 Python 3 写法：读入两行，输出一个数。",
    language: "编程语言",
    boards: {
      tiles: "适用于 3×3 棋盘，写法如“12345678.”。",
      frogs: "适用于至多 15 个杯子、青蛙最远跳三格的题目。",
    },
    notThisOne: "它解不了上面这道题。",
  },
};

const zhHant: typeof en = {
  contest: {
    title: "競賽原題",
    about: "出自藍橋杯（蓝桥杯），題目由我們改寫：輸入、輸出、範例和限制。",
    parts: { input: "輸入", output: "輸出", limits: "限制" },
    problems: {
      tiles: {
        name: "九宮重排",
        task: "3×3 的棋盤上有數字 1 到 8 和一個空格。每一步把空格上、下、左、右的某個數字移入空格。給定兩個盤面，求從前一個變成後一個的最少步數。",
        input: "兩行，先是起始狀態，再是目標狀態。每行逐列寫出九格，空格寫作 .。",
        output: "一個整數：最少步數；到不了目標則輸出 -1。",
        limits: "比賽時為 2 秒、64 MB。各練習平台另有規定，常見的是 1 秒。",
      },
      frogs: {
        name: "青蛙跳杯子",
        task: "一排杯子裡有一個是空的，其餘各坐著一隻白蛙或黑蛙。每一步有一隻青蛙跳進空杯：從隔壁跳，或者越過一隻、兩隻青蛙（顏色不限）。給定兩個盤面，求從前一個變成後一個的最少步數。",
        input: "兩行，先是起始狀態，再是目標狀態。W 是白蛙，B 是黑蛙，* 是空杯。",
        output: "一個整數：最少步數。",
        limits: "最多 15 個杯子；1 秒、256 MB。",
      },
    },
  },
  program: {
    title: "可以直接繳交的程式",
    about: "同一個搜尋的 C++98、Java 6 和 Python 3 寫法：讀入兩行，輸出一個數。",
    language: "程式語言",
    boards: {
      tiles: "適用於 3×3 棋盤，寫法如「12345678.」。",
      frogs: "適用於至多 15 個杯子、青蛙最遠跳三格的題目。",
    },
    notThisOne: "它解不了上面這道題。",
  },
};

export const WORDING = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };
