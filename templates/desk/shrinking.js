// Makes a player's picture small enough to send.

import { h } from "./dom.js";
import { Refusal } from "./words.js";

/** So that a card or a picture, as a line, fits an issue. */
const LARGEST = 45 * 1024;
/** More could exhaust a phone's memory while it is unpacked. */
const MOST = { megabytes: 25, megapixels: 65 };

/**
 * Loading reads its size; only drawing decodes it.
 * @param {File} file @param {Refusal} unreadable @returns {Promise<HTMLImageElement>}
 */
export function undecoded(file, unreadable) {
  // A slice has no type, so it is never taken for an SVG.
  const [image, address] = [new Image(), URL.createObjectURL(file.slice())];
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(unreadable);
    image.src = address;
  }).finally(() => URL.revokeObjectURL(address));
}

/**
 * A small JPEG, redrawn so that the camera's notes, such as where it stood, are left behind.
 * @param {File} file @param {number} side The longest.
 */
export async function shrink(file, side = 480) {
  const [huge, unreadable] = [new Refusal("picture_huge", MOST), new Refusal("portrait")];
  if (file.size > MOST.megabytes * 2 ** 20) throw huge;
  const stated = await undecoded(file, unreadable);
  if (stated.width * stated.height > MOST.megapixels * 1e6) throw huge;
  const picture = await createImageBitmap(file).catch(() => {
    throw unreadable;
  });
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  for (const quality of [0.85, 0.7, 0.5, 0.3, 0.1]) {
    /** @type {Blob | null} */
    const jpeg = await new Promise((done) => canvas.toBlob(done, "image/jpeg", quality));
    if (jpeg && jpeg.size <= LARGEST) return { canvas, bytes: new Uint8Array(await jpeg.arrayBuffer()) };
  }
  throw unreadable;
}
