// The most useful thing for the controller to do now.
/** @import { Call, Descent, Flight, Mission } from "./protocol.js" */
import { runwayName } from "./screen.js";

/** A cue is stale once the advice is this many degrees, metres or metres a second from it. */
const STALE = { heading_deg: 4, altitude_m: 250, speed_mps: 12 };
/** The controller may well answer "Say again" by voice, so it is offered only this long. */
const REPEAT_S = 8;

/** @typedef {{ words: string, isUrgent?: boolean, button?: string, call?: Call }} Step */

/** The computer's advice, as a call. Otto holds a glider's slope, and any other aircraft's height. @type {(type: "cue" | "otto", flight: Flight, descent: Descent) => Call} */
export const adviceCall = (type, { aircraft }, { advice }) => ({ type, ...advice, [aircraft.is_glider && type === "otto" ? "altitude_m" : "slope_deg"]: null });

/** @type {(words: string, text: string) => Step} */
const saying = (words, text) => ({ words, isUrgent: true, button: `Say “${text}”`, call: { type: "message", text } });

/** @type {(flight: Flight, descent: Descent) => boolean} */
function isCueStale({ cue }, { advice }) {
  return /** @type {(keyof typeof STALE)[]} */ (Object.keys(STALE)).some((key) => {
    const gap = Math.abs((cue[key] ?? NaN) - (advice[key] ?? NaN));
    return typeof advice[key] === "number" && !((key === "heading_deg" ? Math.min(gap, 360 - gap) : gap) <= STALE[key]);
  });
}

/** @type {(mission: Mission, flight: Flight, descent: Descent) => Step | undefined} */
function diversion(mission, flight, { runway }) {
  if (runway === null || flight.runways[runway] !== "fogbound") return undefined;
  // The nearest threshold is the one that it flies toward.
  const detour = (/** @type {Mission["runways"][0]} */ { threshold }) => Math.hypot(threshold[0] - flight.aircraft.place[0], threshold[1] - flight.aircraft.place[1]);
  const [open] = mission.runways.filter((_, index) => flight.runways[index] !== "fogbound").sort((one, other) => detour(one) - detour(other));
  const words = `Fog has closed ${runwayName(mission.runways[runway])}, and the pilot does not know.`;
  return open ? { words, isUrgent: true, button: `Divert to ${runwayName(open)}`, call: { type: "runway", index: mission.runways.indexOf(open) } } : { words, isUrgent: true };
}

/** @type {(mission: Mission, flight: Flight) => Step | undefined} */
function repair({ checklists }, { failures }) {
  for (const { system, steps_done, switch: lever } of failures) {
    const steps = checklists.find((list) => list.system === system)?.steps ?? [];
    if (lever) return saying(`The ${system} checklist ends in the cockpit. A wrong switch starts it again.`, `Throw ${lever}`);
    if (steps_done < steps.length) return { words: `The ${system} needs its checklist. Under Systems, press step ${steps_done + 1}: ${steps[steps_done]}.`, isUrgent: true };
  }
  return undefined;
}

/** @type {(flight: Flight, descent: Descent) => Step} */
function talkDown(flight, descent) {
  const { aircraft, guided, runways } = flight;
  if (!aircraft.states.includes("in_flight")) return { words: "It is on the ground. The rest is the pilot's." };
  if (descent.wants_gear && aircraft.gear === 0) return saying("It is time for the gear.", "Gear down");
  if (guided) return { words: "The pilot has guidance. Watch the energy, and speak up if it leaves the green." };
  const why = runways[descent.runway ?? -1] === "dark" ? "The runway's lights are out" : "The pilot has no guidance";
  return isCueStale(flight, descent)
    ? { words: `${why}, and it is time for a new cue.`, isUrgent: true, button: "Send the advice", call: adviceCall("cue", flight, descent) }
    : { words: "The pilot has your cue. Watch the track, and send another when the advice changes." };
}

/** @type {(mission: Mission, flight: Flight) => Step} */
export function nextStep(mission, flight) {
  const { stage, descent, contacts, marked, log } = flight;
  if (stage !== "flying") return { words: { waiting: "Read the briefing, then press Go for flight.", paused: "The pilot has paused.", over: "The flight is over." }[stage] };
  const [last, said] = [log.at(-1), log.findLast((line) => line.from === "Control")];
  if (last?.from === "Pilot" && last.text === "Say again." && flight.seconds - last.seconds < REPEAT_S && said) return saying("The pilot did not get that.", said.text);
  const urgent = (descent && diversion(mission, flight, descent)) ?? repair(mission, flight);
  if (urgent) return urgent;
  const enemy = contacts.find((contact) => contact.team === "red");
  if (enemy && !contacts.some((contact) => contact.id === marked)) {
    return { words: `The nearest enemy is ${enemy.name}. A mark shows on the pilot's HUD.`, button: "Mark it", call: { type: "mark", contact: enemy.id } };
  }
  return descent && !enemy ? talkDown(flight, descent) : { words: "Watch the radar, and tell the pilot what they cannot see." };
}
