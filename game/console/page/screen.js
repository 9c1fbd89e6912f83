// What the displays share: elements, units and a pen. Text only ever goes in as text.
import { recall, remember } from "./memory.js";

export const INK = { green: "#7dffa0", dim: "#46a866", faint: "#1d5234", amber: "#ffc24d", red: "#ff6a55", blue: "#7cc4ff", pink: "#ff9be8", white: "#fff" };

/** @typedef {{ name: string, metres: number }} Unit */
/** @type {Record<string, Record<"height" | "speed" | "range", Unit>>} */
const UNITS = {
  metric: { height: { name: "m", metres: 1 }, speed: { name: "km/h", metres: 1 / 3.6 }, range: { name: "km", metres: 1000 } },
  aviation: { height: { name: "ft", metres: 0.3048 }, speed: { name: "kt", metres: 1852 / 3600 }, range: { name: "nm", metres: 1852 } },
};
let chosen = UNITS[recall("units") ?? ""];
export let units = chosen ?? UNITS.metric;

export function switchUnits() {
  const name = units === UNITS.metric ? "aviation" : "metric";
  units = chosen = UNITS[name];
  remember("units", name);
}

/** They hold until the controller makes a choice. @param {string} name */
export function followPilotUnits(name) {
  units = chosen ?? UNITS[name] ?? units;
}

/** @type {(metres: number) => string} */
export const height = (metres) => `${Math.round(metres / units.height.metres)} ${units.height.name}`;
/** @type {(mps: number) => string} */
export const speed = (mps) => `${Math.round(mps / units.speed.metres)} ${units.speed.name}`;
/** @type {(metres: number) => string} */
export const range = (metres) => `${(metres / units.range.metres).toFixed(metres < 1e5 ? 1 : 0)} ${units.range.name}`;
/** @type {(deg: number) => string} */
export const compass = (deg) => `${String(Math.round(deg) % 360).padStart(3, "0")}°`;
/** @type {(runway: { number: number }) => string} */
export const runwayName = ({ number }) => `runway ${String(number).padStart(2, "0")}`;
/** @type {(seconds: number) => string} */
export const clock = (seconds) => [seconds / 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(string | Node)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Replaces an element's children if they would look different. A button that is replaced under a finger loses its click.
 * @param {string} id
 * @param {HTMLElement[]} children
 */
export function fill(id, children) {
  const parent = byId(id);
  const isSame = parent.children.length === children.length && children.every((child, index) => child.isEqualNode(parent.children[index]));
  if (!isSame) parent.replaceChildren(...children);
}

/** Clears a canvas, and draws on it in CSS pixels. */
export class Pen {
  /** @param {string} id */
  constructor(id) {
    const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    [canvas.width, canvas.height] = [this.width * devicePixelRatio, this.height * devicePixelRatio];
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.context.font = '12px "DejaVu Sans Mono", Menlo, Consolas, monospace';
  }

  /** @type {(color: string, width: number, dashes: number[]) => void} */
  stroke(color, width, dashes) {
    Object.assign(this.context, { strokeStyle: color, lineWidth: width }).setLineDash(dashes);
    this.context.stroke();
  }

  /** @param {number[][]} points */
  trace(points) {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }

  /** @type {(points: number[][], color: string, width?: number, dashes?: number[]) => void} */
  line(points, color, width = 1, dashes = []) {
    this.trace(points);
    this.stroke(color, width, dashes);
  }

  /** @type {(points: number[][], color: string) => void} */
  shape(points, color) {
    this.trace(points);
    Object.assign(this.context, { fillStyle: color }).fill();
  }

  /** @type {(centre: number[], radius: number, color: string, width?: number, dashes?: number[]) => void} */
  ring([x, y], radius, color, width = 1, dashes = []) {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
    this.stroke(color, width, dashes);
  }

  /** @type {(at: number[], headingDeg: number, size: number, color: string) => void} */
  dart([x, y], headingDeg, size, color) {
    const [sin, cos] = [Math.sin, Math.cos].map((of) => size * of((headingDeg * Math.PI) / 180));
    this.shape([[0, 1], [0.7, -0.8], [0, -0.4], [-0.7, -0.8]].map(([right, ahead]) => [x + right * cos + ahead * sin, y + right * sin - ahead * cos]), color);
  }

  /** @type {(at: number[], words: string, color: string, align?: CanvasTextAlign) => void} */
  text([x, y], words, color, align = "left") {
    Object.assign(this.context, { fillStyle: color, textAlign: align }).fillText(words, x, y);
  }
}

/** The step of 1, 2 or 5 times a power of ten that is no less than `least`. @param {number} least */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}
