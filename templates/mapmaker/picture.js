// Takes the master's picture: refuses what is not one, and keeps only its pixels, few enough for a command.

import { undecoded } from "../desk/shrinking.js";
import { base64 } from "../desk/vendor/libraries.js";
import { Refusal } from "../desk/words.js";
import { facts } from "./draft.js";

const MOST_MEGABYTES = 25;
// As store/map_picture.py has them.
const SHAPE = { least: 200, stretch: 4 };
const LONGEST_SIDE = 2000;
// A command holds 256 KiB, and the map needs some.
const MOST_BYTES = 225 * 1024;
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/** @param {HTMLImageElement} image @param {number} scale @param {number} quality */
function encoded(image, scale, quality) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  [pen.fillStyle, pen.imageSmoothingQuality] = ["white", "high"];
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const source = canvas.toDataURL("image/webp", quality);
  // Safari writes no WebP.
  return source.startsWith("data:image/webp") ? source : canvas.toDataURL("image/jpeg", quality);
}

/** @param {File} file @returns {Promise<MapPicture>} */
export async function readPicture(file) {
  const tooBig = new Refusal("maker_picture_big", {
    megabytes: MOST_MEGABYTES,
    megapixels: facts.megapixels,
  });
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw tooBig;
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  if (!SIGNATURE.test(head)) throw new Refusal("maker_picture");
  const image = await undecoded(file, new Refusal("maker_picture"));
  const [short, long] = [image.width, image.height].sort((one, other) => one - other);
  if (short * long > facts.megapixels * 1e6) throw tooBig;
  if (short < SHAPE.least || long > short * SHAPE.stretch) throw new Refusal("maker_picture_shape", SHAPE);
  for (let scale = Math.min(1, LONGEST_SIDE / long); short * scale >= SHAPE.least; scale *= 0.8) {
    for (const quality of [0.85, 0.6]) {
      const source = encoded(image, scale, quality);
      const name = source.startsWith("data:image/webp") ? "map.webp" : "map.jpg";
      if (source.length * 0.75 <= MOST_BYTES) return { source, tall: image.height / image.width, file: name };
    }
  }
  throw tooBig;
}

/** Null for the picture that the campaign has already. @param {MapPicture | null} picture */
export function newBytes(picture) {
  const content = picture?.source.match(/^data:.*?,(.*)/)?.[1];
  return content ? new Uint8Array(base64.decode(content)) : null;
}
