// The scanner, in the app and in a widget.

import { chromium, expect, test } from "@playwright/test";
import jpeg from "jpeg-js";
import { applyMoves } from "../../dist/quarterturn.js";
import { chromiumOptions } from "../../scripts/lib/browsers.js";
import {
  after,
  afterDoubleTap,
  button,
  expectAccessible,
  expectCube,
  openApp,
  PHONE,
  read,
  sticker,
  swatch,
} from "../support/app.js";
import {
  camerasOn,
  hold,
  pretendCamera,
  scanner,
  showFaces,
  writeFilm,
} from "../support/camera.js";
import { MIXED, SOLVED } from "../support/cubes.js";
import { asAsked, drawFace, facesOf, spun } from "../support/pictures.js";
import { holdBack, host } from "../support/widget.js";

const SOLVER = '<quarter-turn controls="solver"></quarter-turn>';

async function openScanner(page) {
  await button(page, "Enter my cube").click();
  await afterDoubleTap(page);
  await button(page, "Scan with camera").click();
}

/** A file whose pixels lie mirrored, with the Exif orientation that says so. */
function mirroredPhoto(letters, at, options) {
  const { width, height, data } = drawFace(letters, { seed: at + 1, ...options });
  const pixels = new Uint32Array(data.buffer);
  for (let row = 0; row < height; row++) pixels.subarray(row * width, (row + 1) * width).reverse();
  const file = jpeg.encode({ width, height, data }, 90).data;
  const exif = "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 0002 0000 00000000";
  const parts = [
    file.subarray(0, 2),
    Buffer.from(exif.replaceAll(" ", ""), "hex"),
    file.subarray(2),
  ];
  return { name: `${at}.jpg`, mimeType: "image/jpeg", buffer: Buffer.concat(parts) };
}

test("on a phone, three taps and Chromium's own fake camera lead to the first move", async ({
  baseURL,
}) => {
  const film = test.info().outputPath("cube.y4m");
  const size = { width: 480, height: 640 };
  const shots = asAsked(MIXED).map((face, at) => drawFace(face, { seed: at + 1, ...size }));
  const between = drawFace(undefined, size);
  writeFilm(
    film,
    shots.flatMap((shot) => [shot, shot, shot, shot, between]),
  );
  const { executablePath, args } = chromiumOptions();
  const camera = [
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
  ];
  const browser = await chromium.launch({ executablePath, args: [...args, ...camera] });
  try {
    const page = await browser.newPage({
      ...PHONE,
      baseURL,
      permissions: ["camera"],
      serviceWorkers: "block",
    });
    const requests = [];
    page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
    await openApp(page);
    expect(requests.join()).not.toContain("scanner");

    await button(page, "Enter my cube").tap();
    await afterDoubleTap(page);
    await button(page, "Scan with camera").tap();
    await expect(scanner(page).locator("polygon.edge")).toBeVisible();
    await page.locator("#confirm").tap({ timeout: 45_000 });
    await expect(page.getByText(/^Move 1 of (1\d|20)$/)).toBeVisible();
    await expectCube(page, MIXED);
    expect(await after(page, await read(page, "alg"), MIXED)).toBe(SOLVED);

    expect(requests.filter((request) => !request.startsWith(`GET ${baseURL}`))).toEqual([]);
    expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(8000);
  } finally {
    await browser.close();
  }
});

test("a 4x4x4 is told by its first face, and fills the net", async ({ page }) => {
  await pretendCamera(page);
  await openApp(page);
  const cube = await applyMoves("Rw U2 F' Uw R Fw2 U' Rw' F Uw2 R2 Fw", null, { size: 4 });
  await openScanner(page);
  await showFaces(page, asAsked(cube));
  await expect.poll(() => read(page, "facelets")).toBe(cube);
});

test("a front camera is a mirror but its cube is not; it stops when hidden and at the end", async ({
  page,
}) => {
  await pretendCamera(page, { facingMode: "user" });
  await openApp(page);
  await openScanner(page);
  const faces = asAsked(MIXED);
  await showFaces(page, faces.slice(0, 2));
  await expect(scanner(page).locator("video")).toHaveCSS("scale", "-1 1");
  await expect(scanner(page).locator("quarter-turn")).toHaveAttribute("alg", "y");
  await expectAccessible(page);

  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await expect.poll(() => camerasOn(page)).toBe(hidden ? 0 : 1);
  }
  await hold(page, spun(faces[0]));
  await expect(page.getByText("This face has been scanned already.")).toBeVisible();
  await page.keyboard.press("r");
  await showFaces(page, faces.slice(2), { done: 2 });
  await expectCube(page, MIXED);
  expect(await camerasOn(page)).toBe(0);

  await swatch(page, "U").check();
  await sticker(page, 18).click();
  await button(page, "Scan a face again").click();
  await hold(page, spun(faces[0]));
  await expect(scanner(page)).toBeVisible();
  await expectCube(page, MIXED);
});

test("someone lost scans their cube, and goes on from where it is", async ({ page }) => {
  await pretendCamera(page);
  await openApp(page);
  await openScanner(page);
  await showFaces(page, asAsked(MIXED));
  await page.locator("#confirm").click();
  const made = (await read(page, "alg")).split(" ").slice(0, 3).join(" ");
  await afterDoubleTap(page);
  await button(page, "I’m lost").click();
  await hold(page);
  await afterDoubleTap(page);
  await button(page, "Scan with camera").click();
  await showFaces(page, asAsked(await after(page, `${made} x y`, MIXED)));
  await expect(page.getByText(/^Move 4 of/)).toBeVisible();
});

test("each trouble with the camera is named, and leaves the way by hand", async ({ page }) => {
  await pretendCamera(page, { error: "NotAllowedError" });
  await openApp(page);
  await openScanner(page);
  await expect(scanner(page)).toContainText("may not use the camera");
  for (const [error, words] of [
    ["NotFoundError", "No camera was found."],
    ["NotReadableError", "Another app or tab may be using it."],
    [undefined, "Show any face"],
  ]) {
    await page.evaluate((name) => (window.cameraError = name), error);
    await afterDoubleTap(page);
    await button(page, "Try again").click();
    await expect(scanner(page)).toContainText(words);
  }
  for (const [gain, words] of [
    [0.04, "too dark"],
    [6, "light is so strong"],
  ]) {
    await hold(page, facesOf(MIXED)[0], { gain });
    await expect(scanner(page)).toContainText(words);
  }
  await button(page, "Enter by hand").click();
  await expect(page.getByText("Hold the cube with any face towards you.")).toBeVisible();
  expect(await camerasOn(page)).toBe(0);
});

test("an insecure page says so, and reads photos as their metadata turns them", async ({
  page,
  baseURL,
}) => {
  await page.route("http://cubes.test/**", async (route) =>
    route.fulfill({
      response: await route.fetch({
        url: route.request().url().replace("http://cubes.test/", baseURL),
      }),
    }),
  );
  await openApp(page, "http://cubes.test/");
  await openScanner(page);
  await expect(scanner(page)).toContainText("only to secure (https) pages");
  const photos = facesOf(MIXED)
    .map((face, at) => mirroredPhoto(face, at))
    .reverse();
  const notes = { name: "<b>notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("R U") };
  await page.getByLabel("Use photos").setInputFiles([...photos.slice(0, 5), notes]);
  await expect(scanner(page)).toContainText("“<b>notes.jpg” is not a picture");
  await page.getByLabel("Use photos").setInputFiles(photos[5]);
  await expectCube(page, MIXED);
});

test("a doubt is shown in its picture, and what cannot be told is left blank", async ({ page }) => {
  await pretendCamera(page);
  await openApp(page);
  await openScanner(page);
  const colors = { L: [185, 25, 40] };
  const photos = facesOf(MIXED).map((face, at) => mirroredPhoto(face, at, { colors }));
  await page.getByLabel("Use photos").setInputFiles(photos);
  await expect(scanner(page)).toContainText("What colour is the marked sticker?");
  await expect(scanner(page).locator(".still canvas")).toBeVisible();
  expect(await camerasOn(page)).toBe(0);
  await expectAccessible(page);
  await button(page, "I can’t tell").click();
  await expect.poll(() => read(page, "facelets")).toContain("?");
});

test("a widget fetches the scanner at its first use, under Trusted Types, and Undo takes a scan back", async ({
  page,
}) => {
  await pretendCamera(page);
  const fetched = [];
  page.on("request", (request) => request.url().includes("scanner") && fetched.push(request.url()));
  const policy = "require-trusted-types-for 'script'; trusted-types quarterturn; style-src 'none'";
  await host(page, SOLVER, { "content-security-policy": policy });
  expect(fetched).toEqual([]);
  await button(page, "Scan with camera").click();
  await showFaces(page, asAsked(MIXED));
  await expectCube(page, MIXED);
  expect(page.workers().map((worker) => worker.url())).toEqual([
    expect.stringContaining("scanner"),
  ]);
  await button(page, "Undo").click();
  await expectCube(page, SOLVED);

  await button(page, "Scan with camera").click();
  await expect.poll(() => camerasOn(page)).toBe(1);
  await page.keyboard.press("Escape");
  await expect.poll(() => camerasOn(page)).toBe(0);
  await expect(button(page, "Scan with camera")).toBeFocused();

  const corners = await page.evaluate(async () => {
    const { scan } = await import("./quarterturn.js");
    const video = Object.assign(document.createElement("video"), { muted: true });
    video.srcObject = await navigator.mediaDevices.getUserMedia();
    await video.play();
    const large = await createImageBitmap(video, { resizeWidth: 3200, resizeHeight: 2400 });
    return Promise.all([video, large].map(async (it) => (await scan.face(it)).corners[2][0]));
  });
  expect(corners[1] / corners[0]).toBeCloseTo(10, 0);
});

test("a site that has not copied the scanner's files gets a message, and it works once they are there", async ({
  page,
}) => {
  await pretendCamera(page);
  await page.route(/quarterturn-scanner/, (route) => route.fulfill({ status: 404 }));
  await host(page, SOLVER);
  await button(page, "Scan with camera").click();
  await expect(page.getByRole("alert")).toContainText("quarterturn-scanner");
  await page.unroute(/quarterturn-scanner/);
  await button(page, "Scan with camera").click();
  await expect(scanner(page)).toContainText("Show any face");

  await page.evaluate(() => window.first.remove());
  await expect(scanner(page)).toBeHidden();
  await expect.poll(() => camerasOn(page)).toBe(0);
});

test("a slow download is shown, and can be cancelled", async ({ page }) => {
  await pretendCamera(page);
  const release = await holdBack(page, /quarterturn-scanner/);
  await openApp(page);
  await openScanner(page);
  await expect(page.getByText("Opening the scanner…")).toBeVisible();
  await afterDoubleTap(page);
  await button(page, "Cancel").click();
  await openScanner(page);
  release();
  await expect(scanner(page)).toContainText("Show any face");
  expect(await page.evaluate(() => window.tracks.length)).toBe(1);
});
