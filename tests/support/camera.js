// Cameras for the browser tests.

import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { drawFace } from "./pictures.js";

/** Writes a film for Chromium's fake camera, of two pictures a second. */
export function writeFilm(path, pictures) {
  const { width, height } = pictures[0];
  const frame = ({ data }) => {
    const plane = (step, offset, weights) =>
      Uint8Array.from({ length: (width * height) / step ** 2 }, (_, at) => {
        const pixel = 4 * step * (Math.floor((at * step) / width) * width + (at % (width / step)));
        return weights.reduce((sum, weight, c) => sum + (weight * data[pixel + c]) / 256, offset);
      });
    // BT.601, 4:2:0.
    const planes = [
      plane(1, 16, [66, 129, 25]),
      plane(2, 128, [-38, -74, 112]),
      plane(2, 128, [112, -94, -18]),
    ];
    return Buffer.concat([Buffer.from("FRAME\n"), ...planes]);
  };
  const header = Buffer.from(`YUV4MPEG2 W${width} H${height} F2:1 Ip A1:1 C420jpeg\n`);
  writeFileSync(path, Buffer.concat([header, ...pictures.map(frame)]));
}

/** A camera that shows what the test tells it to. In the page, `tracks` lists what it has handed out. */
export function pretendCamera(page, { facingMode = "environment", error } = {}) {
  const install = (drawFace, facingMode, error) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 240 });
    let picture;
    const paint = () => canvas.getContext("2d").putImageData(picture, 0, 0);
    window.hold = (...how) => {
      picture = new ImageData(drawFace(...how).data, 320);
      paint();
    };
    window.tracks = [];
    window.cameraError = error;
    navigator.mediaDevices.getUserMedia = async () => {
      if (window.cameraError) throw new DOMException("", window.cameraError);
      const stream = canvas.captureStream();
      const [track] = stream.getTracks();
      window.tracks.push(Object.assign(track, { getSettings: () => ({ facingMode }) }));
      setTimeout(paint, 50);
      return stream;
    };
    window.hold();
  };
  return page.addInitScript(`(${install})(${drawFace}, ...${JSON.stringify([facingMode, error])})`);
}

export const scanner = (page) => page.getByRole("dialog").filter({ hasText: "No picture leaves" });

export const hold = (page, letters, options) =>
  page.evaluate((how) => window.hold(...how), [letters, options]);

export const camerasOn = (page) =>
  page.evaluate(() => window.tracks.filter(({ readyState }) => readyState === "live").length);

/** Shows each face until it is captured. `done` were captured before. */
export async function showFaces(page, faces, { done = 0, ...options } = {}) {
  for (const [at, face] of faces.entries()) {
    const heading = page.getByRole("heading", { name: `Face ${done + at + 1} of 6` });
    await heading.waitFor();
    await hold(page, face, { seed: done + at + 1, ...options });
    await expect(heading).toBeHidden();
  }
}
