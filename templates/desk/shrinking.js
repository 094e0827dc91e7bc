// Makes a player's picture small enough to send.

import { h } from "./dom.js";
import { Refusal } from "./words.js";

/** So that a card or a picture, as a line, fits an issue. */
const LARGEST = 45 * 1024;
/** A larger file could exhaust a phone's memory while it is unpacked. */
const MOST_MEGABYTES = 25;

/**
 * A small JPEG, redrawn so that the camera's notes, such as where it stood, are left behind.
 * @param {File} file @param {number} side The longest.
 */
export async function shrink(file, side = 480) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal("picture_huge", { most: MOST_MEGABYTES });
  const picture = await createImageBitmap(file).catch(() => {
    throw new Refusal("portrait");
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
  throw new Refusal("portrait");
}
