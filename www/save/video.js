// Films a widget's moves, at the speed at which it plays them.

/** @import { QuarterTurnElement } from "#quarterturn" */

import * as t from "#texts/save";
import { part } from "../lib/dom.js";
import { abortable } from "../lib/options.js";
import { withTwin } from "./twin.js";

/** The cube's square, in save.css too, and the film's, which has room for a caption. */
const [CUBE, FILM] = [640, 720];
/** How long the first and the last cube are shown. */
const REST_MS = 800;

/** MP4 comes first, since more apps take it. */
export const videoType = () =>
  ["video/mp4;codecs=avc1", "video/webm"].find((it) =>
    globalThis.MediaRecorder?.isTypeSupported(it),
  );

/** @type {(target: EventTarget, type: string) => Promise<any>} */
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

const rest = () => new Promise((resolve) => setTimeout(resolve, REST_MS));

/**
 * @param {QuarterTurnElement} twin
 * @param {AbortSignal} signal
 */
async function film(twin, signal) {
  const source = /** @type {HTMLCanvasElement} */ (twin.shadowRoot?.querySelector("canvas"));
  if (source.hidden) throw new Error(t.noVideo());
  const canvas = Object.assign(document.createElement("canvas"), { width: FILM, height: FILM });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { font: "700 48px system-ui, sans-serif", textAlign: "center" });
  let caption = "";
  let frame = 0;
  // A film gets a frame only when its canvas is drawn on, and the rests need theirs too.
  const shoot = () => {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, FILM, FILM);
    pen.drawImage(source, (FILM - CUBE) / 2, 10, CUBE, CUBE);
    pen.fillStyle = "#1b1d22";
    pen.fillText(caption, FILM / 2, FILM - 28);
    frame = requestAnimationFrame(shoot);
  };
  twin.addEventListener("move", ({ detail }) => {
    caption = [...caption.split(" "), detail.move].slice(-6).join(" ");
  });
  const recorder = new MediaRecorder(canvas.captureStream(30), { mimeType: videoType() });
  const recorded = next(recorder, "dataavailable");
  part("#studio").append(canvas);
  try {
    twin.seek(0);
    await abortable(next(twin, "frame"), signal);
    shoot();
    recorder.start();
    await abortable(rest(), signal);
    twin.play();
    await abortable(next(twin, "ended").then(rest), signal);
  } finally {
    if (recorder.state !== "inactive") recorder.stop();
    cancelAnimationFrame(frame);
    canvas.remove();
  }
  return /** @type {Blob} */ ((await recorded).data);
}

/**
 * @param {QuarterTurnElement} cube
 * @param {AbortSignal} signal
 */
export const record = (cube, signal) =>
  withTwin(cube, (twin) => film(Object.assign(twin, { camera: cube.angles }), signal));
