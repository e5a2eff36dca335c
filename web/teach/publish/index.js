// Step 2 puts My program in front of a class: the site to upload, and the link to it.
import { field } from "../../view/controls/widgets.js";
import { h, setAttributes, setText } from "../../view/dom.js";
import { linkBox } from "../link-box.js";
import { card } from "../widgets.js";
import { TEACH_WORDS } from "../words.js";
import { siteAddress } from "./address.js";
import { downloadCard } from "./download.js";
import { PUBLISH_WORDS } from "./words.js";

/** @param {import("../steps.js").Context} context */
export function publish(context) {
  const { lang, desk, watch } = context;
  const words = PUBLISH_WORDS[lang];
  const address = h("input", {
    inputmode: "url",
    spellcheck: "false",
    placeholder: "https://example.edu/tromino/",
    "aria-describedby": "address-note",
  });
  address.oninput = () => desk.setAddress(address.value);
  const [link, advice] = [linkBox(context), h("p", { id: "address-note", role: "status" })];

  watch(() => {
    if (address.value !== desk.address) address.value = desk.address;
    const isUsable = Boolean(siteAddress(desk.address));
    const isWrong = !isUsable && desk.address.trim() !== "";
    link.hidden = !isUsable;
    setAttributes(address, { "aria-invalid": isWrong && "true" });
    setAttributes(advice, { class: isWrong ? "problem" : "note" });
    setText(advice, isWrong ? words.badAddress : isUsable ? "" : words.typeAddress);
  });
  const linkCard = card(TEACH_WORDS[lang].link, field(words.address, address), link, advice);
  return h("div", { class: "cards" }, downloadCard(lang), linkCard);
}
