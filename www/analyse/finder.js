// The finder's form.

/** @import { FinderMessage, FinderNet, FinderOffer, FinderSetting, FinderSide, FinderView } from "#boundary" */

import { html, render } from "lit-html";
import * as t from "#texts/analyse";
import { mountEditor } from "../editor/editor.js";
import { part } from "../lib/dom.js";
import { island } from "../lib/island.js";
import { alert, mountBox, select } from "./parts.js";
import { solutions } from "./solutions.js";

/** @typedef {(message: FinderMessage) => void} Send */

const MOVE_SETS = ["R U", "R U F", "R U D", "M U", "U D R L F B"];

/**
 * @param {FinderSide} side
 * @param {Send} send
 * @param {(side: FinderSide, key: string) => boolean} press
 */
function mountNet(side, send, press) {
  const showText = mountBox(`#${side}-text`, (text) => send({ text: [side, text] }));
  const host = part(`#${side}-net`);
  // It is a form only so that each palette is a group of its own.
  host.addEventListener("submit", (event) => event.preventDefault());
  const showEditor = mountEditor(host, {
    send: (edit) => send({ edit: [side, edit] }),
    press: (key) => press(side, key),
  });
  return (/** @type {FinderNet} */ { text, editor }) => {
    showText(text);
    showEditor(editor);
  };
}

/**
 * @param {FinderView} view
 * @param {Send} send
 */
function caseKind({ isSolution }, send) {
  const kinds = [
    { value: "solves", label: t.solvesIt(), isChosen: isSolution },
    { value: "makes", label: t.makesIt(), isChosen: !isSolution },
  ];
  return select(t.itsMoves(), kinds, (kind) => send({ isSolution: kind === "solves" }));
}

/**
 * @param {FinderView} view
 * @param {Send} send
 */
function options({ metrics, extras, limits }, send) {
  /** @type {(label: string, offers: FinderOffer[], setting: FinderSetting) => unknown} */
  const option = (label, offers, setting) =>
    select(label, offers, (value) => send({ set: [setting, value] }));
  return [
    option(t.metric(), metrics, "metric"),
    option(t.extra(), extras, "extra"),
    option(t.limit(), limits, "limit"),
  ];
}

/**
 * @param {Send} send
 * @param {(side: FinderSide, key: string) => boolean} press
 */
export function mountFinder(send, press) {
  const [showCase, showGoal] = [mountNet("case", send, press), mountNet("goal", send, press)];
  const showMoves = mountBox("#moves", (moves) => send({ moves }));
  const [showKind, showGoals] = [island("#case-kind"), island("#goals")];
  const [showFinding, showSolutions] = [island("#finding"), island("#solutions")];
  let wasEmpty = true;
  let wasSearching = false;
  return (/** @type {FinderView} */ view) => {
    const { goal, isSearching } = view;
    showCase(view.case);
    showKind(caseKind(view, send));
    showGoals(select(t.goal(), view.goals, (goal) => send({ goal })));
    part("#goal-stickers").hidden = !goal;
    if (goal) showGoal(goal);
    showMoves(view.moves);
    const moveSet = (/** @type {string} */ moves) =>
      html`<button type="button" aria-pressed=${moves === view.moves} @click=${() => send({ moves })}>${moves}</button>`;
    render(MOVE_SETS.map(moveSet), part("#move-sets"));
    render(options(view, send), part("#options"));
    showFinding(html`
      <button type="button" id="find" ?data-primary=${!isSearching} @click=${() => send(isSearching ? "stop" : "find")}>
        ${isSearching ? t.stop() : t.find()}
      </button>
      ${alert(view.mistake)}
      <progress aria-label=${t.progress()} ?hidden=${!isSearching}></progress>
      <p role="status" aria-busy=${isSearching}>${view.status}</p>`);
    showSolutions(solutions(view, send));
    // The page can scroll to the answer only once that has made it longer.
    const isEmpty = !view.rows.length;
    if ((isSearching && !wasSearching) || (wasEmpty && !isEmpty)) part("#find").scrollIntoView();
    [wasEmpty, wasSearching] = [isEmpty, isSearching];
  };
}
