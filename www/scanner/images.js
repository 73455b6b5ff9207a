// Turns whatever can be drawn into pixels for Rust.

/** @import { Pixels } from "#boundary" */

/** The longest side that is worth sending: the finder shrinks a picture further. */
export const FRAME_SIDE = 640;
export const PHOTO_SIDE = 1280;

/**
 * @param {any} source
 * @returns {[number, number]}
 */
export const sizeOf = (source) => [
  source.videoWidth ?? source.naturalWidth ?? source.displayWidth ?? source.width,
  source.videoHeight ?? source.naturalHeight ?? source.displayHeight ?? source.height,
];

/**
 * @param {CanvasImageSource} source
 * @param {number} longest
 */
export function pixelsOf(source, longest) {
  const size = sizeOf(source);
  const scale = Math.min(1, longest / Math.max(...size));
  const [width, height] = size.map((side) => Math.ceil(side * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "medium";
  context.drawImage(source, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/**
 * A bitmap is turned as its file's metadata says.
 * @param {Blob} file
 */
export async function photoIn(file) {
  const bitmap = await createImageBitmap(file);
  try {
    return pixelsOf(bitmap, PHOTO_SIDE);
  } finally {
    bitmap.close();
  }
}

/**
 * @param {{ width: number, height: number, data: ArrayBufferView }} pixels
 * @returns {Pixels}
 */
export const forRust = ({ width, height, data }) => [
  width,
  height,
  new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
];
