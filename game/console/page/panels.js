// The readouts, lamps, lists and checklists.
/** @import { Cue, Debrief, Flight, Mission, Send } from "./protocol.js" */
import { byId, clock, compass, fill, height, make, range, runwayName, speed, units } from "./screen.js";

const STATES = [["in_flight", "good"], ["stable", "good"], ["upset", "warn"], ["stall", "bad"], ["landing", "good"], ["taking_off", "good"], ["on_ground", "good"], ["crashed", "bad"]];

/** @type {(words: string, light: string | false) => HTMLElement} */
const lamp = (words, light) => make("span", { className: `lamp ${light || ""}` }, words.replace("_", " "));
/** @type {(cells: string[]) => HTMLElement} */
const row = (cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));

/** @param {Cue} cue */
function cueWords({ heading_deg, altitude_m, slope_deg, speed_mps }) {
  /** @type {[number | null | undefined, (value: number) => string][]} */
  const parts = [[heading_deg, compass], [altitude_m, height], [slope_deg, (deg) => `${Math.round(deg)}°`], [speed_mps, speed]];
  return parts.flatMap(([value, words]) => (typeof value === "number" ? [words(value)] : [])).join(" · ") || "none";
}

/** @param {Flight} flight */
export function showTelemetry({ aircraft, descent }) {
  const readouts = [
    ["Altitude", height(aircraft.altitude_m)], ["Airspeed", speed(aircraft.speed_mps)], ["Heading", compass(aircraft.heading_deg)],
    ["Climb", `${height(aircraft.climb_mps)}/s`], ["Mach", aircraft.mach.toFixed(2)], ["Bank, load", `${Math.abs(aircraft.bank_deg)}° ${aircraft.load_g.toFixed(1)}`],
    ...(descent
      ? [["To go", range(Math.max(descent.to_go_m, 0))], ["Centre line", `${(Math.abs(descent.right_m) < 1000 ? height : range)(Math.abs(descent.right_m))}${descent.right_m < 0 ? " L" : " R"}`], ["Airbrake", `${Math.round(100 * aircraft.airbrake)}%`]]
      : [["Over ground", height(aircraft.clearance_m)], ["Health", `${Math.round(100 * aircraft.health)}%`]]),
  ];
  fill("readouts", readouts.map(([name, value]) => make("div", { title: name }, make("small", {}, name), make("b", {}, value))));
  const gear = aircraft.gear === 1 ? "good" : aircraft.gear > 0 ? "warn" : Boolean(descent?.wants_gear) && "bad";
  const others = [lamp("stopped", aircraft.states.includes("stationary") && "good"), lamp("gear", gear), lamp("otto", aircraft.otto && "good"), lamp("damage", aircraft.health < 1 && "warn")];
  fill("states", [...STATES.map(([state, light]) => lamp(state, aircraft.states.includes(state) && light)), ...others]);
  if (!descent) return;
  const { energy } = descent;
  byId("energy-needle").style.left = `${50 + 25 * Math.max(-2, Math.min(2, energy))}%`;
  byId("energy-words").textContent = aircraft.states.includes("in_flight") ? `ENERGY ${energy < -0.4 ? "LOW" : energy > 0.4 ? "HIGH" : "GOOD"} · ${descent.doing}` : "";
}

/** @param {Flight} flight */
export function showWeather({ weather }) {
  const cloud = weather.cloud_cover > 0 ? `Cloud ${Math.round(8 * weather.cloud_cover)}/8 at ${height(weather.cloud_base_m)}` : "Clear";
  byId("sky").textContent = `${cloud} · sight ${range(weather.visibility_m)}${weather.rain > 0 ? " · rain" : ""}`;
  const winds = weather.winds.some((wind) => wind.speed_mps > 0) ? weather.winds : [];
  fill("winds", winds.map((wind) => row([`Wind at ${height(wind.altitude_m)}`, compass(wind.from_deg), speed(wind.speed_mps)])).reverse());
}

/** @param {Flight} flight */
export function showLog({ log, objectives }) {
  fill("objectives", objectives.map(({ title, state }) => make("li", {}, `[${state}] ${title}`)));
  fill("log", log.map(({ seconds, from, text }) => make("li", { className: from === "Pilot" ? "pilot" : "" }, `${clock(seconds)} ${from}: ${text}`)).reverse());
}

/** @type {(mission: Mission, flight: Flight, send: Send) => void} */
export function showUplink({ runways }, { aircraft, descent, cue, offer, guided, runways: states }, send) {
  if (descent) byId("advice").textContent = `The computer advises\n${cueWords(descent.advice)}${descent.wants_gear && aircraft.gear === 0 ? "\nCALL FOR THE GEAR" : ""}`;
  byId("sent").textContent = `On the HUD: ${cueWords(cue)}\nOffered to Otto: ${cueWords(offer ?? {})}${guided ? "" : "\nThe pilot has no guidance."}`;
  byId("slope-label").hidden = !aircraft.is_glider;
  byId("height-unit").textContent = units.height.name;
  byId("speed-unit").textContent = units.speed.name;
  fill("runways", runways.map((runway, index) =>
    make("button", { className: index === descent?.runway ? "on" : "", onclick: () => send({ type: "runway", index }) }, runwayName(runway) + { open: "", fogbound: ": fog", dark: ": dark" }[states[index]])));
}

/** @type {(mission: Mission, flight: Flight, send: Send) => void} */
export function showSystems({ checklists }, { failures }, send) {
  fill("systems", checklists.map(({ system }) => lamp(system, failures.some((failure) => failure.system === system) && "bad")));
  fill("checklists", failures.map(({ system, health, steps_done, switch: lever }) => {
    const steps = checklists.find((list) => list.system === system)?.steps ?? [];
    const buttons = steps.map((words, step) =>
      make("button", { disabled: step < steps_done, onclick: () => send({ type: "checklist", system, step }) }, `${step < steps_done ? "✓" : step + 1} ${words}`));
    const last = lever ? [make("p", {}, `${steps.length + 1} The pilot throws ${lever}`)] : [];
    return make("div", {}, make("h3", {}, `${system}: ${steps_done === steps.length && !lever ? "resetting" : health}`), ...buttons, ...last);
  }));
}

/** Rows stay in order of id and are changed in place, so that they hold still to be pressed. @type {(flight: Flight, send: Send) => void} */
export function showContacts({ contacts, marked }, send) {
  const list = byId("contacts");
  const sorted = [...contacts].sort((a, b) => b.team.localeCompare(a.team) || a.id - b.id);
  byId("contacts-panel").hidden = sorted.length === 0;
  if (list.children.length !== sorted.length) list.replaceChildren(...sorted.map(() => make("button", {}, "")));
  for (const [index, { id, name, kind, team, bearing_deg, range_m, altitude_m }] of sorted.entries()) {
    const button = list.children[index];
    /** @type {Text} */ (button.firstChild).data = `${name.slice(0, 11).padEnd(11)} ${compass(bearing_deg)} ${range(range_m).padStart(7)} ${height(altitude_m).padStart(8)}`;
    Object.assign(button, { title: kind, disabled: team === "blue", className: id === marked ? "on" : "", onclick: () => send({ type: "mark", contact: id === marked ? null : id }) });
  }
}

/** @param {Debrief | null} debrief */
export function showGrades(debrief) {
  const [down, grades] = [debrief?.touchdown, debrief?.grades];
  const rows = down ? [["Speed", speed(down.speed_mps)], ["Sink", `${(down.sink_mps / units.height.metres).toFixed(1)} ${units.height.name}/s`], ["Centre line", height(down.centreline_m)], ["Past the threshold", height(down.past_threshold_m)]] : [];
  const totals = debrief ? [["Time", clock(debrief.seconds), ""], ...(debrief.kills ? [["Kills", String(debrief.kills), ""]] : [])] : [];
  fill("grades", [...rows.map((cells, index) => [...cells, grades?.[index] ?? ""]), ...totals].map(row));
}
