// The moving map, which in a fight is the radar picture. North is up.
/** @import { Flight, Mission, Place, Track } from "./protocol.js" */
import { INK, Pen, compass, height, range, roundStep, speed, units } from "./screen.js";

const terrain = new Image();
let zoom = 1;
let shownSpan = 0;

/** @param {number} factor */
export function zoomBy(factor) {
  zoom = Math.min(32, Math.max(1 / 16, zoom * factor));
}

/** The middle of the view and the metres across it, to hold the aircraft and the runway, or the contacts. @param {Flight} flight */
function framing({ aircraft, descent, contacts }) {
  if (!descent) return { middle: aircraft.place, span: 2.3 * Math.max(4000, ...contacts.map((contact) => contact.range_m)) };
  const [east, north] = [0, 1].map((axis) => descent.route.map((place) => place[axis])).map((all) => [Math.min(...all), Math.max(...all)]);
  const middle = zoom > 1 ? aircraft.place : [(east[0] + east[1]) / 2, (north[0] + north[1]) / 2];
  return { middle, span: 1.45 * Math.max(9000, east[1] - east[0], north[1] - north[0]) };
}

/** @type {(mission: Mission, flight: Flight, track: Track["points"]) => void} */
export function drawMap(mission, flight, track) {
  const pen = new Pen("map");
  const { aircraft, descent, weather } = flight;
  const { middle, span } = framing(flight);
  shownSpan += (span / zoom - shownSpan) * (shownSpan ? 0.2 : 1);
  const scale = Math.min(pen.width, pen.height) / shownSpan;
  /** @type {(place: Place) => number[]} */
  const at = ([east, north]) => [pen.width / 2 + (east - middle[0]) * scale, pen.height / 2 - (north - middle[1]) * scale];
  const own = at(aircraft.place);

  if (terrain.src !== mission.map.image) terrain.src = mission.map.image;
  const [left, top] = at(mission.map.north_west);
  pen.context.globalAlpha = 0.36;
  if (terrain.complete) pen.context.drawImage(terrain, left, top, mission.map.size_m[0] * scale, mission.map.size_m[1] * scale);
  pen.context.globalAlpha = 1;

  const step = roundStep(shownSpan / 7 / units.range.metres) * units.range.metres;
  for (let ring = 1; ring <= 7; ring++) {
    pen.ring(own, ring * step * scale, "#7dffa030");
    pen.text([own[0] + 3, own[1] - ring * step * scale - 3], range(ring * step), INK.dim);
  }
  pen.ring(at(mission.boundary.centre), mission.boundary.radius_m * scale, "#ff6a5570", 1, [2, 6]);
  pen.line([...track.map((point) => at(point.place)), own], INK.green, 1.5);

  if (descent) {
    for (const centre of descent.turns.centres) pen.ring(at(centre), descent.turns.radius_m * scale, "#ffc24d70", 1, [3, 4]);
    pen.line(descent.route.map(at), INK.amber, 2);
    if (aircraft.is_glider) pen.ring(own, descent.reach_m * scale, INK.blue, 1.5, [9, 6]);
  }
  for (const [index, runway] of mission.runways.entries()) {
    const [from, to] = [at(runway.threshold), at(runway.end)];
    const out = 14 / Math.hypot(to[0] - from[0], to[1] - from[1]);
    const isFogbound = flight.runways[index] === "fogbound";
    pen.line([from, to], isFogbound ? INK.red : INK.white, 4);
    if (isFogbound && index % 2 === 0) pen.text([(from[0] + to[0]) / 2 - 10, (from[1] + to[1]) / 2 + 4], "FOG", INK.red, "right");
    pen.text([from[0] + (from[0] - to[0]) * out + 11, from[1] + (from[1] - to[1]) * out + 4], String(runway.number).padStart(2, "0"), index === descent?.runway ? INK.amber : INK.white, "center");
  }
  for (const [rank, contact] of flight.contacts.entries()) {
    const [[x, y], color] = [at(contact.place), contact.team === "red" ? INK.red : INK.blue];
    if (contact.surface) pen.shape([[x - 4, y - 4], [x + 4, y - 4], [x + 4, y + 4], [x - 4, y + 4]], color);
    else pen.dart([x, y], contact.heading_deg, 8, color);
    if (contact.id === flight.marked) pen.ring([x, y], 14, INK.pink, 2);
    const isCrowded = flight.contacts.slice(0, rank).map((other) => at(other.place)).concat([own]).some((other) => Math.abs(other[0] - x) < 70 && Math.abs(other[1] - y) < 13);
    if (!isCrowded) pen.text([x + 15, y + 4], contact.name, color);
  }
  pen.line([own, ...aircraft.predicted.map(at)], INK.white, 1.5, [4, 4]);
  pen.dart(own, aircraft.heading_deg, 11, INK.white);

  const [wind] = weather.winds;
  pen.text([pen.width / 2, 16], "N", INK.white, "center");
  if (wind.speed_mps > 0) pen.dart([20, 20], wind.from_deg + 180, 10, INK.green);
  pen.text([36, 24], wind.speed_mps > 0 ? `${compass(wind.from_deg)} ${speed(wind.speed_mps)}` : "CALM", INK.green);
  if (weather.cloud_cover > 0.7) pen.text([pen.width - 10, 24], `CLOUD ${height(weather.cloud_base_m)}`, INK.green, "right");
  const key = [["flown", INK.green], ["next 30 s", INK.white], ...(descent ? [["plan", INK.amber]] : []), ...(descent && aircraft.is_glider ? [[`glide ${range(descent.reach_m)}`, INK.blue]] : [])];
  key.reduce((x, [words, color]) => {
    pen.text([x, pen.height - 9], words, color);
    return x + pen.context.measureText(words).width + 14;
  }, 10);
}
