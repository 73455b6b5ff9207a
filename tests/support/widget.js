// A bare page around some widgets.

import { read } from "./app.js";

/** Opens a host page. There, `events` lists what its widgets fired, and `first` is the first of them. */
export async function openHost(page, html, headers) {
  const body = `<!doctype html><meta charset="utf-8"><script>
    window.events = [];
    for (const type of ["move", "stage", "ended", "change", "error", "frame"]) {
      document.addEventListener(type, ({ detail }) => events.push({ type, ...detail }), true);
    }</script>${html}<script>window.first = document.querySelector("quarter-turn")</script>
    <script type="module" src="quarterturn.js"></script>`;
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html", body, headers }),
  );
  await page.goto("host.html");
}

/** Opens a host page, and waits until its first widget works. */
export async function host(page, html, headers) {
  await openHost(page, html, headers);
  await read(page, "ready");
}

export const events = (page, type) =>
  page.evaluate((wanted) => window.events.filter((event) => event.type === wanted), type);

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Holds back the requests that match, until the result is called. */
export async function holdBack(page, pattern) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => held.then(() => route.continue()));
  return release;
}

/** Sends a touch screen's events one by one, for a drag. */
export async function finger(page) {
  const device = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
}
