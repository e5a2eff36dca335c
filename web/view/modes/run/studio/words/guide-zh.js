/** @type {typeof import("./guide-en.js").guideEn} */
export const guideZh = {
  offer: "分步写出程序",
  offerHelp: "共五步，每步都有图示、检查和提示。选定语言后，即在后台下载运行环境。",
  toggle: "分步编写",
  run: "运行",
  steps: "步骤",
  titles: {
    "base-case": "终止条件",
    "centre-tile": "中央骨牌",
    calls: "四次调用",
    holes: "特殊方格",
    "input-output": "输入输出",
  },
  works: "已完成",
  notYet: "尚未完成",
  tasks: {
    "base-case": (n) =>
      `每递归一层，\`${n.side}\` 减半；减到 1 时只剩特殊方格，\`${n.name}\` 应直接返回。`,
    "centre-tile": (n) =>
      `设 \`${n.half}\` 为 \`${n.side}\` 的一半，把新的骨牌编号写入 \`${n.board}\` 中央四格中的三格，跳过特殊方格所在子棋盘的那一格。`,
    calls: (n) =>
      `对四个子棋盘分别调用 \`${n.name}\`，传入各自的左上角和边长 \`${n.half}\`，\`${n.row}, ${n.col}\` 暂时照传。`,
    holes: (n) =>
      `含 \`${n.row}, ${n.col}\` 的子棋盘沿用原来的特殊方格，其余三个以中央骨牌盖住的那一格为特殊方格。`,
    "input-output": () => "读入棋盘的边长和特殊方格的行号、列号，调用递归函数，再逐行输出棋盘。",
  },
  byTask: "输入和输出须符合题目要求，代码框架中已经写好。",
  runToCheck: "点击“运行”，检查完成情况。",
  done: "这一步已完成。",
  undone: "尚未完成。",
  movedOn: (done, next) => `“${done}”已完成。下一步：${next}。`,
  unfollowed: "这种写法无法逐步检查。请写完后再运行，或关闭“分步编写”后运行，查看完整的测试结果。",
  someRight: (quadrants) => `尚未完成。已写对：${quadrants}。`,
  laid: (covered, cells) => `这个棋盘需要覆盖 ${cells} 格，目前已覆盖 ${covered} 格。`,

  picture: "一次调用的示意图。点击方格或按方向键，可移动特殊方格。",
  holeIsIn: (quadrant) => `特殊方格在${quadrant}子棋盘中。`,
  legend: (n) =>
    `这里用 \`${n.top}, ${n.left}\` 表示左上角，\`${n.side}\` 表示边长，\`${n.row}, ${n.col}\` 表示特殊方格；你的函数可以有自己的表示方法。`,
  nextHint: ["提示：哪一格", "提示：哪一行", "提示：怎样写"],
  exampleHint: "提示：看例子",
  singleCell: (n) =>
    `最后一层调用只剩图中标出的一格，此时 \`${n.side}\` 等于 1，应直接返回；更大的棋盘则要继续。`,
  smallTile: "若以 2 × 2 为终止条件，返回前要先用一块骨牌盖住其余三格。",
  cover: (quadrant, cell) => `特殊方格如图时，骨牌应盖住${quadrant}子棋盘的这一格：\`${cell}\`。`,
  leave: (quadrant, cell) =>
    `特殊方格在${quadrant}子棋盘中，这块骨牌不应盖住 \`${cell}\`，你的代码却写入了这一格。`,
  oneNumber: "同一块骨牌的三格编号不一致。请把编号存入局部变量，以免被其他调用改动。",
  newNumber: (n) =>
    `不同的骨牌用了相同的编号。每次调用应把 \`${n.counter}\` 加 1，并在递归之前存为本块骨牌的编号。`,
  threeCells: "每次调用只写入本块骨牌的三格。",
  corner: (quadrant, cell, side) => `${quadrant}子棋盘从 \`${cell}\` 开始，边长为 \`${side}\`。`,
  fourCalls: "每个子棋盘只需调用一次，你的代码调用了不止四次。",
  hole: (quadrant, cell) => `特殊方格如图时，${quadrant}子棋盘应以 \`${cell}\` 为特殊方格。`,
  firstCall: "输入 `8 1 6` 表示边长为 8，特殊方格的行号为 1、列号为 6；输出共 8 行，每行 8 个数。",
  gotDashed: "你的代码算出的是虚线框的位置。",
  gotHole: (n) => `你的代码用的却是 \`${n.row}, ${n.col}\`。`,
  gotSwapped: "你的代码把行和列写反了。",
  gotOutside: "你的代码算出的位置超出了这个棋盘。",
  places: {
    wrong: () => "请看#，以及它用到的变量和条件。",
    comment: () => "写在#的注释下面。",
    function: (n) => `请看从#开始的函数 \`${n.name}\`。`,
    main: (n) => `写在第一次调用 \`${n.name}\` 的前后。`,
  },
  textbooksWay: "教材中的 `cover(tr, tc, dr, dc, size)` 是这样写的：",
  oneWay: "可以这样写：",
  inPlaceOf: {
    holes: "可以把对这个子棋盘的调用改为：",
    "input-output": "可以把递归函数之后的代码全部改为：",
  },
};
