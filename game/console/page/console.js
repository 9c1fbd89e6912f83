// Keeps what the game has said, shows it, and sends what the controller does.
/** @import { Cue, Message, Mission, State, Track } from "./protocol.js" */
import { connect } from "./link.js";
import { drawMap, zoomBy } from "./map.js";
import { recall, remember } from "./memory.js";
import { adviceCall, nextStep } from "./next-step.js";
import { showContacts, showGrades, showLog, showSystems, showTelemetry, showUplink, showWeather } from "./panels.js";
import { drawProfile } from "./profile.js";
import { byId, clock, followPilotUnits, switchUnits, units } from "./screen.js";

const REFUSAL_MS = 4000;

/** @type {Mission | undefined} */
let mission;
/** @type {State} */
let state = { type: "state", stage: "menu" };
/** @type {Track["points"]} */
let track = [];
let isDrawDue = false;
let refusalTimer = 0;

const send = connect(hear, (isUp) => {
  light("link", isUp ? "Link up" : "No link", isUp ? "good" : "bad");
  byId("lost").hidden = isUp;
  document.body.classList.toggle("stale", !isUp);
});

/** @type {(id: string, words: string, color: string) => void} */
function light(id, words, color) {
  Object.assign(byId(id), { textContent: words, className: `lamp ${color}` });
}

/** @param {Message} message */
function hear(message) {
  if (message.type === "mission") [mission, track] = [message, []];
  if (message.type === "track") track = message.points;
  if (message.type === "state") state = message;
  if (message.type === "state" && message.stage !== "menu") followPilotUnits(message.pilot_units);
  if (message.type === "refused") {
    Object.assign(byId("refused"), { hidden: false, textContent: `Not sent: ${message.cause}` });
    clearTimeout(refusalTimer);
    refusalTimer = window.setTimeout(() => (byId("refused").hidden = true), REFUSAL_MS);
  }
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
}

/** The heading and the text over the desk, if there are any. */
function notice() {
  if (state.stage === "menu" || !mission) return ["Standing by", "The pilot is choosing a mission."];
  if (state.debrief) return [state.debrief.outcome === "success" ? "Mission complete" : "Mission failed", `${state.debrief.reason}\n${state.debrief.text}`];
  return state.stage === "waiting" ? [mission.title, mission.briefing] : [];
}

function draw() {
  isDrawDue = false;
  const flight = state.stage === "menu" ? undefined : state;
  const [heading, text] = notice();
  light("stage", state.stage, state.stage === "flying" ? "good" : "warn");
  [byId("notice").hidden, byId("go").hidden, byId("desk").hidden] = [heading === undefined, state.stage !== "waiting", !flight];
  [byId("notice-heading").textContent, byId("notice-text").textContent] = [heading ?? "", text ?? ""];
  [byId("title").textContent, byId("clock").textContent] = flight && mission ? [mission.title, clock(flight.seconds)] : ["", "--:--"];
  showGrades(flight?.debrief ?? null);
  [byId("units").textContent, byId("next").hidden] = [units.height.name, !flight];
  if (!flight || !mission) return;

  const { words, isUrgent, button } = nextStep(mission, flight);
  byId("next").classList.toggle("urgent", Boolean(isUrgent));
  byId("next-do").hidden = !button;
  // Text that is replaced under a finger loses its click.
  for (const [id, text] of [["next-words", words], ["next-do", button ?? ""]]) if (byId(id).textContent !== text) byId(id).textContent = text;

  const { descent, weather } = flight;
  for (const part of document.querySelectorAll(".landing")) part.toggleAttribute("hidden", !descent);
  byId("map-name").textContent = descent ? "Ground track" : "Radar";
  showTelemetry(flight);
  showContacts(flight, send);
  showWeather(flight);
  showLog(flight);
  showUplink(mission, flight, send);
  showSystems(mission, flight, send);
  drawMap(mission, flight, track);
  if (descent) drawProfile(descent, track, weather.cloud_cover > 0.7 ? weather.cloud_base_m - mission.runways[descent.runway ?? 0].elevation_m : null);
}

/** @type {(id: string) => HTMLInputElement} */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @returns {Cue} */
function typedCue() {
  /** @type {(id: string, factor: number) => number | null} */
  const read = (id, factor) => (input(id).value === "" ? null : factor * input(id).valueAsNumber);
  return { heading_deg: read("heading", 1), altitude_m: read("altitude", units.height.metres), slope_deg: read("slope", 1), speed_mps: read("speed", units.speed.metres) };
}

/** @param {"cue" | "otto"} type */
function sendAdvice(type) {
  if (state.stage !== "menu" && state.descent) send(adviceCall(type, state, state.descent));
}

byId("guide").hidden = recall("guide") !== null;
byId("help").onclick = () => (byId("guide").hidden = !byId("guide").hidden);
byId("guide-done").onclick = () => {
  byId("guide").hidden = true;
  remember("guide", "read");
};
byId("next-do").onclick = () => {
  const call = mission && state.stage !== "menu" && nextStep(mission, state).call;
  if (call) send(call);
};
byId("go").onclick = () => send({ type: "ready" });
byId("units").onclick = () => {
  switchUnits();
  draw();
};
byId("zoom-in").onclick = () => zoomBy(2);
byId("zoom-out").onclick = () => zoomBy(0.5);
byId("advice-cue").onclick = () => sendAdvice("cue");
byId("advice-otto").onclick = () => sendAdvice("otto");
byId("clear").onclick = () => {
  /** @type {HTMLFormElement} */ (byId("cue")).reset();
  send({ type: "cue" });
  send({ type: "otto" });
};
byId("cue").onsubmit = (event) => {
  event.preventDefault();
  send({ type: event.submitter?.getAttribute("value") === "otto" ? "otto" : "cue", ...typedCue() });
};
byId("message").onsubmit = (event) => {
  event.preventDefault();
  send({ type: "message", text: input("text").value });
  input("text").value = "";
};
