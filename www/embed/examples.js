// The examples, each of which is written once and shown both live and as HTML.

import * as t from "#texts/embed";
import { watchLanguage } from "../shared/language.js";

/** @param {HTMLTemplateElement} example */
export function showWithSource(example) {
  const details = document.createElement("details");
  const summary = document.createElement("summary");
  const source = document.createElement("pre");
  const write = () => {
    summary.textContent = t.source();
    // Comments mark the places of the page's texts.
    source.textContent = example.innerHTML.replace(/<!--.*?-->/g, "").trim();
  };
  write();
  watchLanguage(write);
  source.tabIndex = 0;
  details.append(summary, source);
  example.after(document.importNode(example.content, true), details);
}
