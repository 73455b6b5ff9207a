// The examples, each of which is written once and shown both live and as HTML.

import * as t from "#texts/embed";

/** @param {HTMLTemplateElement} example */
export function showWithSource(example) {
  const details = document.createElement("details");
  const summary = document.createElement("summary");
  const source = document.createElement("pre");
  summary.textContent = t.source();
  source.textContent = example.innerHTML.trim();
  source.tabIndex = 0;
  details.append(summary, source);
  example.after(document.importNode(example.content, true), details);
}
