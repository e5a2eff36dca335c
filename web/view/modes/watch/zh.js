import { square } from "../../i18n/en.js";

/** @type {typeof import("./en.js").en} */
export const zh = {
  intro: "分治法求解：用 L 型骨牌覆盖含一个特殊方格的 2ᵏ × 2ᵏ 棋盘。特殊方格可以拖动。",
  welcome:
    "每块 *L 型骨牌*占三个方格。要求不重叠地覆盖特殊方格以外的所有方格，如图所示。点击*下一步*开始。",
  toLesson: "初学者请从这里开始",
  watchKeys:
    "键盘：← → 单步执行，空格播放，F 执行完本次调用，Home、End 跳到开头、结尾；Shift + 方向键移动特殊方格；" +
    "在棋盘上按 Enter 查看方格；+ − 缩放，W A S D 平移，0 显示全图。",
  shapes: "L 型骨牌的四种形态",
  cornerAt: (where) => `拐角在${where}`,

  inspectHole: (at) => `(${at}) 是*特殊方格*，可以拖动。`,
  inspectTile: (at, tile, level, size, origin) =>
    `(${at})：*${tile} 号骨牌*，第 ${level} 层，位于 (${origin}) 处 ${square(size)} 棋盘的中心`,
  inspectHint: (step) => `单击可将特殊方格移到此处；按住 Shift 单击可跳到第 ${step} 步。`,
  holeActions: { move: "设为特殊方格", add: "添加特殊方格", remove: "取消特殊方格" },
  inspectIntro: "点击方格可查看骨牌，或增删特殊方格。",
  otherIntro: (adds) => `点击方格可${adds ? "添加" : "移动"}特殊方格，再次点击即可取消。`,
  inspectOther: (at, tile, isHole) =>
    `(${at})${isHole ? "：*特殊方格*" : tile ? `：*${tile} 号骨牌*` : ""}`,
  holesOffMap: (count) =>
    `此图只针对*一个特殊方格*的情形，因此没有画出现有的 ${count} 个。点击方格可改为只设一个；收起此图可回到原棋盘。`,
  ways: (at, ways) => `只有 (${at}) 为特殊方格时，共有 ${ways.toLocaleString("en")} 种覆盖方案`,

  say: {
    possible: (board, tiles) =>
      `这个 ${board} 棋盘*可以覆盖*，共需 ${tiles} 块骨牌。点击*下一步*查看覆盖过程。`,
    cut: (whole, first, second) => `将 ${whole} 分割为 ${first} 和 ${second}。`,
    moreCuts: "如此继续分割。",
    part: (size, origin, holed) => `${holed ? "含特殊方格" : `位于 (${origin}) `}的 ${size} 子棋盘`,
    whole: "整个棋盘",
    firstOfPart: (tile, part, tiles) =>
      tiles > 1
        ? `${part}不再分割，直接用 ${tiles} 块骨牌覆盖，先放 *${tile} 号骨牌*。`
        : `${part}恰好用 *${tile} 号骨牌*覆盖。`,
    nextOfPart: (tile, part, left) =>
      `放入 *${tile} 号骨牌*，${part}${left ? `还差 ${left} 块` : "覆盖完毕"}。`,
    uncut: (board) =>
      `这个 ${board} 棋盘无法沿直线分割为两个可覆盖的子棋盘，其覆盖方案由搜索得到。先放 *1 号骨牌*。`,
    searched: (tile) => `有多个特殊方格时不分割棋盘，*${tile} 号骨牌*的位置由搜索得到。`,
    filled: (tiles) => `整个棋盘覆盖完毕，共用 *${tiles} 块* L 型骨牌。`,
    start: (hole) =>
      `除 (${hole}) 处的特殊方格外，其余方格都要覆盖。点击*下一步*，看第一块骨牌应放在哪里。`,
    covered: (tiles) =>
      `整个棋盘覆盖完毕，共用 *${tiles} 块* L 型骨牌。` +
      (tiles > 1
        ? "每次分割后，四个子棋盘都恰有一个特殊方格，因此*无论特殊方格在哪里*，都能这样覆盖。"
        : "无论特殊方格在哪里，旋转这块骨牌即可。"),
    rushing: (part, origin) => `正在覆盖 (${origin}) 处的 ${part} 棋盘。暂停后可查看每一步的讲解。`,
    call: (tile, size, origin, where) =>
      `开始处理 (${origin}) 处的 ${square(size)} 棋盘，其特殊方格在${where}。本次调用先取得*骨牌编号 ${tile}*，暂不填写。`,
    write: (tile, cell, where, size) =>
      size > 2
        ? `${where}子棋盘中没有特殊方格，故在靠近中心的 (${cell}) 填入 *${tile}*，并将它作为该子棋盘的特殊方格。`
        : `${where}方格 (${cell}) 不是特殊方格，故填入 *${tile}*。`,
    return: (tile, size) => `这个 ${square(size)} 棋盘覆盖完毕，放置 *${tile} 号骨牌*的调用返回。`,
    level: (count, size) =>
      `在${count === 1 ? "" : `全部 ${count} 个`} ${square(size)} 棋盘的中心${count === 1 ? "" : "各"}放*一块骨牌*，` +
      (size > 2
        ? `得到 ${4 * count} 个 ${square(size / 2)} 子棋盘，各有一个特殊方格。`
        : "恰好覆盖完毕。"),
  },
};
