const en = {
  site: "Put the site online",
  about:
    "One zip of about 50 MB holds the students' page, this page and the compilers. Extract it, and upload everything in it. The server only has to serve files.",
  download: "Download the whole site",
  underWay: "It is being downloaded.",
  cancel: "Cancel",
  /** @type {(done: number, total: number) => string} */
  progress: (done, total) => `${done} of ${total} MB`,
  /** @satisfies {import("../../core/error.js").Messages} */
  errors: {
    missing: ({ path }) =>
      `Nothing was saved: this site lacks ${path}. Download from a complete site.`,
    damaged: ({ path }) =>
      `Nothing was saved: this site's ${path} is damaged. Download from a complete site.`,
    preparing: () => "The compilers are still being built. Try again in a few minutes.",
  },
  /** @type {(reason: string) => string} */
  failed: (reason) => `The download broke off. Check the connection, and try again. (${reason})`,
  fromDisk:
    "This page was opened from a folder, so it cannot read the other files. If toolchains is in that folder too, you already have the site: upload the folder.",
  where: "Where it can go",
  places: [
    ["Your school's web server", "Give the zip to whoever runs it. Any folder will do."],
    [
      "GitHub Pages",
      "Make a public repository, and drag the extracted files into Add file → Upload files. In Settings → Pages, choose the main branch.",
    ],
    [
      "A lab's network",
      "On a computer with Python, run “python -m http.server” in the extracted folder, and allow it through the firewall. The address is that computer's IP address, then :8000.",
    ],
  ],
  doubleClick:
    "Double-clicked, or opened from a shared drive, the pages cannot run or mark code. The lesson, quizzes and SCORM packages still work.",
  address: "The site's address",
  typeAddress: "Once the site is online, type its address here to get the link.",
  badAddress: "This is not a web address. It should look like https://example.edu/tromino/.",
};

/** @type {typeof en} */
const zh = {
  site: "发布网站",
  about:
    "压缩包约 50 MB，内含学生页、教师页和编译器。解压后全部上传即可，服务器只需能提供静态文件。",
  download: "下载整个网站",
  underWay: "正在下载，请稍候。",
  cancel: "取消",
  progress: (done, total) => `${done} / ${total} MB`,
  errors: {
    missing: ({ path }) => `未能保存：本站缺少 ${path}。请从文件完整的网站下载。`,
    damaged: ({ path }) => `未能保存：本站的 ${path} 已损坏。请从文件完整的网站下载。`,
    preparing: () => "编译器尚未构建完成，请过几分钟再试。",
  },
  failed: (reason) => `下载中断，请检查网络后重试。（${reason}）`,
  fromDisk:
    "本页是从文件夹中直接打开的，无法读取其他文件。如果该文件夹中已有 toolchains，它就是完整的网站，直接上传即可。",
  where: "可以放在哪里",
  places: [
    ["学校的网站服务器", "把压缩包交给管理员，放在任意目录下均可。"],
    [
      "GitHub Pages",
      "新建公开仓库，把解压出的文件拖入 Add file → Upload files，再在 Settings → Pages 中选择 main 分支。",
    ],
    [
      "机房局域网",
      "在装有 Python 的教师机上进入解压后的文件夹，运行“python -m http.server”，并允许它通过防火墙。网址是教师机的 IP 地址加上 :8000。",
    ],
  ],
  doubleClick:
    "双击打开或从共享文件夹打开时，不能运行和批改代码；教程、测验和 SCORM 课件包不受影响。",
  address: "网站地址",
  typeAddress: "网站发布后，在这里填入网址，即可得到链接。",
  badAddress: "网址格式不正确，应形如 https://example.edu/tromino/。",
};

export const PUBLISH_WORDS = { en, zh };
