// Finds text in a screenshot by the glyphs of the game's font, to check that what the nodes describe is painted.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";

const GLYPH_ROWS = 9;
const TEXT_SCALES = [1, 2, 3];
/** The sum over red, green and blue. Translucent text varies a little with its background. */
const MAX_COLOR_DISTANCE = 24;

/** @type {Map<string, string[]>} */
const glyphs = new Map([[" ", Array(GLYPH_ROWS).fill("...")]]);
for (const block of readFileSync(new URL("../../assets/font.txt", import.meta.url), "utf8").split("\n\n").slice(1)) {
  const [names, ...rows] = block.trim().split("\n").map((line) => line.trim().split(/ +/));
  if (rows.length === GLYPH_ROWS) names.forEach((name, index) => glyphs.set(name, rows.map((row) => row[index])));
}

/** A screenshot at a pixel ratio of 1, sampled at the canvas's resolution. */
export class Screenshot {
  /** @param {Buffer} png */
  constructor(png) {
    const { width, height, data } = PNG.sync.read(png);
    // As in src/engine/graphics/scale.rs.
    const exactScale = Math.min(width / 240, height / 300);
    const scale = exactScale < 2 ? exactScale : Math.floor(exactScale);
    this.width = Math.floor(width / scale);
    this.height = Math.floor(height / scale);
    this.pixels = Uint32Array.from({ length: this.width * this.height }, (_, index) => {
      const [x, y] = [(index % this.width) + 0.5, Math.floor(index / this.width) + 0.5];
      return data.readUIntBE(4 * (Math.floor(y * scale) * width + Math.floor(x * scale)), 3);
    });
  }

  /**
   * Returns the center of `text`, in fractions of the screenshot's width and height.
   * @param {string} text
   */
  findText(text) {
    const rows = Array.from({ length: GLYPH_ROWS }, (_, y) => [...text].map((character) => glyphs.get(character)?.[y]).join("."));
    for (const scale of TEXT_SCALES) {
      const listOffsets = (/** @type {string} */ symbol) =>
        rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === symbol ? [(y * this.width + x) * scale] : [])));
      const [foreground, background] = [listOffsets("#"), listOffsets(".")];
      for (let index = 0; index < this.pixels.length - GLYPH_ROWS * scale * this.width; index++) {
        const hasTextColor = (/** @type {number} */ offset) => areSimilar(this.pixels[index + offset], this.pixels[index + foreground[0]]);
        if (!hasTextColor(background[0]) && foreground.every(hasTextColor) && !background.some(hasTextColor)) {
          const [x, y] = [(index % this.width) + (rows[0].length * scale) / 2, index / this.width + 3 * scale];
          return { x: x / this.width, y: y / this.height };
        }
      }
    }
    return undefined;
  }
}

/** @type {(a: number, b: number) => boolean} */
const areSimilar = (a, b) =>
  Math.abs((a >> 16) - (b >> 16)) + Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) + Math.abs((a & 255) - (b & 255)) <=
  MAX_COLOR_DISTANCE;
