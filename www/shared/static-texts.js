// Translates a page's static HTML, by the marks that scripts/lib/texts.js leaves in it.

import { trusted } from "../lib/trusted.js";

/**
 * @param {Document | DocumentFragment} root
 * @param {Map<string, string>} patterns By key.
 */
export function translateHtml(root, patterns) {
  const filled = (/** @type {string} */ mark) =>
    mark.replace(/\{([\w.-]+)}/g, (_, key) => patterns.get(`www/${key}`) ?? "");
  for (const element of root.querySelectorAll("[data-texts]")) {
    const marks = JSON.parse(element.getAttribute("data-texts") ?? "");
    for (const [name, mark] of Object.entries(marks)) {
      if (name === "text") element.textContent = filled(mark);
      else element.setAttribute(name, filled(mark));
    }
  }
  const comments = document.createNodeIterator(root, NodeFilter.SHOW_COMMENT);
  const words = document.createElement("template");
  for (let node = comments.nextNode(); node; node = comments.nextNode()) {
    const mark = /** @type {Comment} */ (node);
    if (!mark.data.startsWith("{")) continue;
    while (mark.nextSibling && mark.nextSibling.nodeValue !== "/") mark.nextSibling.remove();
    words.innerHTML = trusted().createHTML(filled(mark.data));
    mark.after(words.content);
  }
  for (const { content } of root.querySelectorAll("template")) translateHtml(content, patterns);
}
