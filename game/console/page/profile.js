// Height against distance to go, with the corridor from which the runway can be made.
/** @import { Descent, Track } from "./protocol.js" */
import { INK, Pen, height, range, roundStep, units } from "./screen.js";

const MARGIN = { left: 14, right: 74, top: 10, bottom: 22 };

/** @type {(descent: Descent, track: Track["points"], cloudBaseM: number | null) => void} */
export function drawProfile({ corridor, to_go_m, height_m }, track, cloudBaseM) {
  const pen = new Pen("profile");
  const [far, , , ceiling] = corridor[corridor.length - 1];
  const top = Math.max(ceiling, 1.1 * height_m, 100);
  const [right, floor] = [pen.width - MARGIN.right, pen.height - MARGIN.bottom];
  /** @type {(toGo: number, up: number) => number[]} */
  const at = (toGo, up) => [right - (Math.max(toGo, 0) / far) * (right - MARGIN.left), floor - (up / top) * (floor - MARGIN.top)];

  const rise = roundStep(top / 5 / units.height.metres) * units.height.metres;
  for (let up = 0; up < top; up += rise) {
    pen.line([at(far, up), at(0, up)], INK.faint);
    pen.text([right + 5, at(0, up)[1] + 4], height(up), INK.dim);
  }
  const run = roundStep((far * 62) / (right - MARGIN.left) / units.range.metres) * units.range.metres;
  for (let toGo = run; toGo < 0.95 * far; toGo += run) {
    pen.line([at(toGo, 0), at(toGo, top)], INK.faint);
    pen.text([at(toGo, 0)[0], floor + 15], range(toGo), INK.dim, "center");
  }
  pen.shape([...corridor.map(([toGo, low]) => at(toGo, low)), ...corridor.map(([toGo, , , high]) => at(toGo, high)).reverse()], "#ffc24d40");
  pen.line(corridor.map(([toGo, , path]) => at(toGo, path)), INK.amber, 1.5);
  if (cloudBaseM !== null) pen.line([at(far, cloudBaseM), at(0, cloudBaseM)], INK.blue, 1, [6, 5]);
  pen.line(track.flatMap(({ descent }) => (descent && descent[0] <= far ? [at(...descent)] : [])).concat([at(to_go_m, height_m)]), INK.green, 2);
  pen.ring(at(to_go_m, height_m), 4, INK.white, 3);
}
