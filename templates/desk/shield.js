// Draws arms as art/arms.svg does, before the site has them.

import { h } from "./dom.js";

const SHIELD = "M3 3H57V34C57 52 42 62 30 68 18 62 3 52 3 34Z";
const INK = "#241a10";
const SCALE = 4;

/** @param {(pen: CanvasRenderingContext2D) => void} paint */
function shield(paint) {
  const canvas = h("canvas", { class: "desk-shield", width: 60 * SCALE, height: 70 * SCALE });
  const [pen, outline] = [
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")),
    new Path2D(SHIELD),
  ];
  pen.scale(SCALE, SCALE);
  Object.assign(pen, { strokeStyle: INK, lineJoin: "round", lineWidth: 0.8 });
  pen.save();
  pen.clip(outline);
  paint(pen);
  pen.restore();
  pen.lineWidth = 2;
  pen.stroke(outline);
  return canvas;
}

/** @param {Heraldry} heraldry @param {number[]} blazon */
export function composedShield({ tinctures, metals, divisions, charges }, [field, metal, division, charge]) {
  return shield((pen) => {
    /** @param {string} shape */
    function lay(shape) {
      pen.fill(new Path2D(shape), "evenodd");
      pen.stroke(new Path2D(shape));
    }
    const [shape, y, scale] = divisions[division];
    pen.fillStyle = tinctures[field];
    pen.fillRect(0, 0, 60, 70);
    pen.fillStyle = metals[metal];
    lay(shape);
    pen.transform(scale, 0, 0, scale, 30, y);
    lay(charges[charge]);
  });
}

/** @param {HTMLCanvasElement} picture */
export function picturedShield(picture) {
  const scale = Math.max(60 / picture.width, 70 / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  return shield((pen) => pen.drawImage(picture, 30 - width / 2, 35 - height / 2, width, height));
}
