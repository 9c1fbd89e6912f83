// The game's messages, as docs/mission-control.md describes them.

/** Metres east and north. */
export type Place = [number, number];
export type Cue = Partial<Record<"heading_deg" | "altitude_m" | "slope_deg" | "speed_mps", number | null>>;

export type Call =
  | { type: "ready" }
  | ({ type: "cue" | "otto" } & Cue)
  | { type: "message"; text: string }
  | { type: "runway"; index: number }
  | { type: "mark"; contact: number | null }
  | { type: "checklist"; system: string; step: number };
export type Send = (call: Call) => void;

export interface Mission {
  type: "mission";
  title: string;
  briefing: string;
  map: { image: string; north_west: Place; size_m: [number, number] };
  boundary: { centre: Place; radius_m: number };
  runways: { number: number; heading_deg: number; elevation_m: number; threshold: Place; end: Place }[];
  checklists: { system: string; steps: string[] }[];
}

export interface Track {
  type: "track";
  points: { place: Place; descent: [to_go_m: number, height_m: number] | null }[];
}

export interface Aircraft extends Record<
  "altitude_m" | "clearance_m" | "heading_deg" | "speed_mps" | "ground_speed_mps" | "climb_mps" | "mach" | "bank_deg" | "load_g" | "airbrake" | "gear" | "health",
  number
> {
  name: string;
  fate: string;
  states: string[];
  place: Place;
  is_glider: boolean;
  otto: boolean;
  predicted: Place[];
}

export interface Descent extends Record<"to_go_m" | "height_m" | "right_m" | "energy" | "reach_m", number> {
  runway: number | null;
  doing: string;
  wants_gear: boolean;
  advice: Cue;
  route: Place[];
  turns: { centres: Place[]; radius_m: number };
  corridor: [to_go_m: number, low_m: number, path_m: number, high_m: number][];
}

export interface Contact extends Record<"id" | "altitude_m" | "heading_deg" | "bearing_deg" | "range_m", number> {
  name: string;
  kind: string;
  team: "blue" | "red";
  surface: boolean;
  place: Place;
}

export interface Debrief {
  outcome: "success" | "failure";
  seconds: number;
  reason: string;
  text: string;
  kills: number;
  touchdown: Record<"speed_mps" | "sink_mps" | "centreline_m" | "past_threshold_m", number> | null;
  grades: string[] | null;
}

export interface Flight {
  type: "state";
  stage: "waiting" | "flying" | "paused" | "over";
  seconds: number;
  aircraft: Aircraft;
  descent: Descent | null;
  contacts: Contact[];
  weather: Record<"cloud_cover" | "cloud_base_m" | "visibility_m" | "rain", number> & {
    winds: Record<"altitude_m" | "from_deg" | "speed_mps", number>[];
  };
  failures: { system: string; health: string; steps_done: number; switch: string | null }[];
  /** In the order of the mission's `runways`. */
  runways: ("open" | "fogbound" | "dark")[];
  pilot_units: "metric" | "aviation";
  objectives: { title: string; state: string }[];
  guided: boolean;
  cue: Cue;
  offer: Cue | null;
  marked: number | null;
  log: { seconds: number; from: string; text: string }[];
  debrief: Debrief | null;
}

export type State = Flight | { type: "state"; stage: "menu" };
export type Message = Mission | Track | State | { type: "refused"; cause: string };
