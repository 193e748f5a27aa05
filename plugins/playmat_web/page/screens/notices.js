// What the page says about itself: waiting, reconnecting, a refusal, and the end.

import { h } from "../dom.js";

/** @import {App} from "../app.js" */

const ADVICE = {
  brief: "",
  "no-server": "Check that this device is on the same Wi-Fi as the computer, and that playmat is still running there.",
  // Safari 26 can refuse a socket to a bare IP address.
  "no-socket":
    "This browser reaches the computer, but cannot join the game. Try the address with .local in it that playmat " +
    "printed there, or another browser.",
};

export const LOGO = h("img.logo", { src: "icon.svg", alt: "" });

/** @param {string} text */
export function waitScreen(text) {
  return h("main.notice", { key: "wait" }, LOGO, h("p", { role: "status" }, text));
}

/** @param {{code: string, text: string}} ending */
export function endScreen({ code, text }) {
  const mayPass = ["replaced", "full", "guesses"].includes(code);
  return h(
    "main.notice",
    { key: "end" },
    LOGO,
    h("h1", {}, sentence(text)),
    h(
      "p.buttons",
      {},
      mayPass && h("button.main", { type: "button", onclick: () => location.reload() }, "Try again"),
      h("a.button", { href: "./", class: !mayPass && "main" }, "Home"),
    ),
  );
}

/** @param {App} app */
export function alerts({ isLost, outage, problem, news, isPlaying, sheet, table, notices, redraw }) {
  const hasPlace = typeof table?.you.place === "number";
  return h(
    "div.alerts",
    { role: "alert" },
    isLost && h("p.lost", {}, h("span.spinner"), `Reconnecting…${hasPlace ? " Your seat is kept." : ""}`),
    isLost && ADVICE[outage] && h("p.advice", {}, ADVICE[outage]),
    // A game shows news in its status line, where it does not hide the banner.
    news && (sheet || !isPlaying) && h("p.news", {}, news),
    problem && h("p.problem", {}, sentence(problem)),
    [...notices].map(([about, text]) => {
      const dismiss = () => {
        notices.delete(about);
        redraw();
      };
      return h("p.lasting", { key: about }, text, h("button", { type: "button", onclick: dismiss }, "OK"));
    }),
  );
}

/** With a capital first letter. @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
