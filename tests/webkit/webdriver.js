// Drives WebKitGTK, Safari's engine, by plain WebDriver. Playwright can drive only its own build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { browserPath } from "../../scripts/lib/browsers.js";
import { scratch } from "../support/folders.js";
import { eventually } from "../support/hosts.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser with nothing stored, which ends with the test. Its page is named like Playwright's. */
export async function openWebKit(t) {
  const [port, home] = [await freePort(), scratch()];
  const driver = spawn(browserPath("webkit"), [`--port=${port}`, "--host=127.0.0.1"], {
    env: {
      ...process.env,
      LIBGL_ALWAYS_SOFTWARE: "1",
      // Mesa would still be writing it while the folder is deleted.
      MESA_SHADER_CACHE_DISABLE: "true",
      XDG_CACHE_HOME: home,
      XDG_DATA_HOME: home,
      // Or each browser would start a message bus, and leave it running.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    },
    stdio: "ignore",
  });
  let session;
  t.after(async () => {
    try {
      if (session) await send(session, undefined, "DELETE");
    } finally {
      driver.kill();
    }
  });

  async function send(path, body, method = body ? "POST" : "GET") {
    // The driver waits for ever for a browser that could not start.
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request).catch((cause) => {
      throw new Error(`${path}: WebKit's driver did not answer`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await eventually(() => send("status").catch(() => false), "WebKit's driver answers");
  session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  const command = (path, body) => send(`${session}/${path}`, body);
  await command("window/rect", { width: 1200, height: 1000 });

  const evaluate = (inPage, ...args) =>
    command("execute/sync", { script: `return (${inPage})(...arguments)`, args });

  /** Waits until `inPage` returns an element. */
  async function evaluateHandle(inPage, ...args) {
    const found = await eventually(
      () => evaluate(inPage, ...args),
      `${args[0] ?? inPage} is there`,
    );
    const element = `element/${Object.values(found)[0]}`;
    return {
      click: () => command(`${element}/click`, {}),
      type: (text) => command(`${element}/value`, { text }),
      // Of the whole page, since the driver gives black for a canvas alone.
      screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
    };
  }

  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh", {}),
    evaluate,
    evaluateHandle,
    /** The control on show that has this name. A radio button's first words will do. */
    control: (name) => evaluateHandle(findControl, name),
  };
}

function findControl(name) {
  const roots = [document, document.querySelector("quarter-turn")?.shadowRoot];
  const nameOf = (control) =>
    (control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent).trim();
  const firstWords = new RegExp(`^${name}(?![a-z])`);
  const controls = roots
    .flatMap((root) => [...(root?.querySelectorAll("button, input, textarea, summary") ?? [])])
    .filter((control) => control.checkVisibility() && !control.disabled);
  return (
    controls.find((control) => nameOf(control) === name) ??
    controls.find((control) => control.type === "radio" && firstWords.test(nameOf(control)))
  );
}
