// Writes a view from Rust into HTML, and turns clicks and input back into messages.
//
//   <template data-if="path">      its content is there while the value is truthy and not an empty list
//   <template data-each="path">    its content once for each item, which is then the scope
//   data-text="path"               the text; a list of phrases is joined
//   data-set="name:path …"         attributes; `.name` is a property and `--name` a CSS variable
//   data-send="name"               sends "name", or from a form control { name: its value }
//   data-send="name:path"          sends { name: value }; `name=JSON` sends a constant
//   data-send="topic.name…"        any of those, as { topic: message }
//
// A path is `a.b`, `!a.b`, or `.` for the scope itself. Values are only ever written as text.

/**
 * @typedef {object} Wiring
 * @property {(message: any) => void} send
 * @property {(phrase: string) => string} [say] Translates a phrase.
 */

/** @typedef {(scope: any) => void} Render */

/**
 * @param {any} scope
 * @param {string} path
 * @returns {any}
 */
function lookUp(scope, path) {
  if (path.startsWith("!")) return !isPresent(lookUp(scope, path.slice(1)));
  return path === "." ? scope : path.split(".").reduce((value, key) => value?.[key], scope);
}

/** @param {unknown} value */
function isPresent(value) {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/**
 * @param {unknown} value
 * @param {Wiring} wiring
 */
function phrase(value, { say = String }) {
  return [value ?? ""]
    .flat()
    .map((part) => say(String(part)))
    .join("");
}

/**
 * @param {HTMLElement & Record<string, any>} element
 * @param {string} name
 * @param {any} value
 */
function set(element, name, value) {
  if (name.startsWith("--")) return element.style.setProperty(name, value ?? null);
  if (name.startsWith(".")) {
    if (element[name.slice(1)] !== value) element[name.slice(1)] = value;
    return;
  }
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (value == null || (isFlag && !value)) return element.removeAttribute(name);
  const text = isFlag ? "" : String(value);
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/**
 * An attribute is written only when its value changes. A property is checked every time, since the
 * user can change it.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {(scope: any) => unknown} source
 * @returns {Render}
 */
function bindValue(element, name, source) {
  /** @type {unknown} */
  let last = Symbol();
  return (scope) => {
    const value = source(scope);
    if (value !== last || name.startsWith(".")) set(element, name, value);
    last = value;
  };
}

/** @param {ChildNode} node */
function discard(node) {
  // In a shadow tree, Chromium's radio groups never let go of a removed button, or of what is round it.
  const inputs = node instanceof Element ? [node, ...node.querySelectorAll("[type=radio]")] : [];
  for (const input of inputs) input.removeAttribute("name");
  node.remove();
}

/**
 * Rows are reused by position, so focus stays where it is.
 * @param {HTMLTemplateElement} template
 * @param {Wiring} wiring
 * @returns {Render}
 */
function bindTemplate(template, wiring) {
  const { if: condition, each } = template.dataset;
  /** @type {{ nodes: ChildNode[], render: Render }[]} */
  const rows = [];
  return (scope) => {
    const value = lookUp(scope, each ?? condition ?? ".");
    /** @type {unknown[]} */
    const items = each ? (value ?? []) : scope !== undefined && isPresent(value) ? [scope] : [];
    for (const row of rows.splice(items.length)) {
      // Nested templates have rows of their own, which go first.
      row.render(undefined);
      row.nodes.forEach(discard);
    }
    for (const [at, item] of items.entries()) {
      const content = at < rows.length ? null : document.importNode(template.content, true);
      if (content) rows.push({ nodes: [...content.childNodes], render: bind(content, wiring) });
      rows[at].render(item ?? null);
      if (content) template.before(content);
    }
  };
}

/**
 * @param {HTMLElement} element
 * @param {string} order
 * @param {Wiring} wiring
 * @returns {Render}
 */
function bindSend(element, order, wiring) {
  const [, topic, name, kind, argument] = order.match(/^(?:(\w+)\.)?(\w+)([:=]?)(.*)$/) ?? [];
  const send = (/** @type {unknown} */ message) =>
    wiring.send(topic ? { [topic]: message } : message);
  const control = /** @type {HTMLInputElement} */ (element);
  const isControl = element.matches("input, select, textarea");
  /** @type {unknown} */
  let latest;
  const value = () => {
    if (kind) return kind === ":" ? lookUp(latest, argument) : JSON.parse(argument);
    if (control.type === "checkbox") return control.checked;
    return control.type === "range" ? control.valueAsNumber : control.value;
  };
  element.addEventListener(isControl ? "input" : "click", () => {
    if (!kind && !isControl) send(name);
    else if (value() != null) send({ [name]: value() });
  });
  return (scope) => {
    latest = scope;
  };
}

/**
 * Binds the elements under `root` once. The result writes a view to them.
 * @param {ParentNode} root
 * @param {Wiring} wiring
 * @returns {Render}
 */
export function bind(root, wiring) {
  /** @type {Render[]} */
  const templates = [];
  /** @type {Render[]} */
  const values = [];
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("*"))) {
    const { text, set: settings, send, if: condition, each } = element.dataset;
    if (element instanceof HTMLTemplateElement && (condition || each)) {
      templates.push(bindTemplate(element, wiring));
    }
    if (send) values.push(bindSend(element, send, wiring));
    /** @type {[string, (scope: any) => unknown][]} */
    const sources = (settings?.split(/\s+/) ?? []).map((pair) => {
      const [name, path] = pair.split(":");
      const isWords = name === "aria-label" || name === "title";
      return [
        name,
        (scope) => (isWords ? phrase(lookUp(scope, path), wiring) : lookUp(scope, path)),
      ];
    });
    if (text) sources.push([".textContent", (scope) => phrase(lookUp(scope, text), wiring)]);
    if (wiring.say) sources.push(...fixedWords(element, wiring));
    for (const [name, source] of sources) values.push(bindValue(element, name, source));
  }
  return (scope) => {
    for (const render of templates) render(scope);
    if (scope !== undefined) for (const render of values) render(scope);
  };
}

/**
 * The words that are written in the HTML itself, so that they can be translated too.
 * @param {HTMLElement} element
 * @param {Wiring} wiring
 * @returns {[string, () => string][]}
 */
function fixedWords(element, wiring) {
  const words = {
    ".textContent": element.childElementCount ? "" : element.textContent?.trim(),
    "aria-label": element.getAttribute("aria-label"),
    title: element.getAttribute("title"),
  };
  const present = Object.entries(words).filter(([, fixed]) => fixed);
  return present.map(([name, fixed]) => [name, () => phrase(fixed, wiring)]);
}
