use crate::{
    editing::NodeId,
    ui::{self, ACCENT, ERROR, FAINT, GOAL, Line, PLAIN, Widget, button, clicked},
};
use boresight::authoring::{DataFolder, Faults, Happening, Library, Outcome, SceneFile, Trace, Tracer};
use boresight_sim::simulate::{Batch, Explanation, Setup, trace_and_explain};
use fyrox_ui::{
    BuildContext, UserInterface,
    button::Button,
    check_box::CheckBox,
    core::pool::Handle,
    message::UiMessage,
    scroll_bar::{ScrollBar, ScrollBarBuilder, ScrollBarMessage},
    text::Text,
    widget::WidgetMessage,
};
use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
    thread,
};

const INVITATION: &str = "The AI flies the mission as it stands.";

type Answer = Result<(Trace, Explanation), Faults>;

/// A mission as it stood at one moment, with all that decides how it is flown.
#[derive(Clone)]
pub struct MissionToFly {
    pub mission: SceneFile,
    pub library: Arc<Library>,
    /// In the player's seat, if not the mission's own.
    pub pilot: Option<String>,
    pub timeout_s: f64,
}

impl MissionToFly {
    /// So many `runs` of it from seed 1, with this `pilot` in the player's seat.
    pub fn batch(&self, pilot: &str, runs: u64) -> Batch {
        let setup = Setup { seed: 1, autopilot: Some(pilot.into()), ..Setup::default() };
        Batch {
            library: self.library.clone(),
            mission: self.mission.clone(),
            setup,
            runs,
            time_limit_s: None,
        }
    }
}

type PreviewJob = (MissionToFly, u64, Sender<Answer>);

/// Flies the open mission on another thread, and holds the result.
pub struct Preview {
    pub widget: Widget,
    pub fly: Handle<Button>,
    pub clear: Handle<Button>,
    time: Handle<ScrollBar>,
    minds: Handle<CheckBox>,
    status: Handle<Text>,
    jobs: Sender<PreviewJob>,
    awaited: Option<Receiver<Answer>>,
    seed: u64,
    trace: Option<Trace>,
    explanation: Explanation,
    /// The id of the aircraft that was last clicked.
    asked_about: Option<usize>,
}

impl Preview {
    pub fn new(ctx: &mut BuildContext, data: &DataFolder, balance: Handle<Button>) -> Self {
        let fly =
            button(ctx, "Preview", "Let the AI fly the mission, saved or not. Each press uses the next seed");
        let clear = button(ctx, "Clear", "Take the paths and the losses off the map");
        let time = ScrollBarBuilder::new(ui::control("Time").with_enabled(false))
            .with_max(1.0)
            .with_step(1.0)
            .show_value(true)
            .with_value_precision(0)
            .build(ctx);
        let minds = ui::check_box(ctx, "Show minds");
        let status = ui::paragraph(ctx, FAINT, INVITATION);
        let rows = [
            ui::button_row(ctx, &[fly, balance, clear]),
            ui::captioned(ctx, "Time (s)", 60.0, time.to_base()),
            status.to_base(),
            ui::captioned(ctx, "Show minds", 84.0, minds.to_base()),
        ];

        let (jobs, queue) = channel::<PreviewJob>();
        let data = data.clone();
        thread::spawn(move || {
            let mut tracer = None;
            for (MissionToFly { mission, library, pilot, timeout_s }, seed, reply) in queue {
                let tracer = tracer
                    .get_or_insert_with(|| Tracer::new(&data))
                    .as_mut()
                    .map_err(|faults| faults.clone());
                // Nobody listens any more if the mission has changed meanwhile.
                _ = reply.send(tracer.and_then(|tracer| {
                    trace_and_explain(tracer, &mission, &library, pilot.as_deref(), seed, timeout_s)
                }));
            }
        });
        Self {
            widget: ui::stack(ctx, rows),
            fly,
            clear,
            time,
            minds,
            status,
            jobs,
            awaited: None,
            seed: 0,
            trace: None,
            explanation: Explanation::default(),
            asked_about: None,
        }
    }

    /// With no `seed`, it takes the next.
    pub fn start(&mut self, flight: Result<MissionToFly, Faults>, seed: Option<u64>, ui: &UserInterface) {
        if self.is_flying() && seed.is_none() {
            return;
        }
        let (reply, awaited) = channel();
        self.seed = seed.unwrap_or(self.seed + 1);
        match flight {
            Ok(flight) => _ = self.jobs.send((flight, self.seed, reply)),
            Err(faults) => _ = reply.send(Err(faults)),
        }
        self.awaited = Some(awaited);
        ui::say(ui, self.status, FAINT, "Flying...");
    }

    pub fn is_flying(&self) -> bool {
        self.awaited.is_some()
    }

    /// Forgets a run that no longer shows the mission as it is.
    pub fn clear(&mut self, ui: &UserInterface) {
        (self.trace, self.awaited, self.seed) = (None, None, 0);
        ui.send(self.time, ScrollBarMessage::Value(0.0));
        ui.send(self.time, WidgetMessage::Enabled(false));
        ui::say(ui, self.status, FAINT, INVITATION);
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) {
        if clicked(message, self.clear) {
            self.clear(ui);
        }
    }

    pub fn refresh(&mut self, ui: &UserInterface) {
        match self.awaited.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return,
            Some(Err(TryRecvError::Disconnected)) => {
                ui::say(ui, self.status, ERROR, "The preview has stopped working. Start the editor again.")
            }
            Some(Ok(Err(faults))) => ui::say(ui, self.status, ERROR, faults),
            Some(Ok(Ok((trace, explanation)))) => {
                let end_s = trace.seconds.ceil() as f32;
                ui.send_many(self.time, [ScrollBarMessage::MaxValue(end_s), ScrollBarMessage::Value(end_s)]);
                ui.send(self.time, WidgetMessage::Enabled(true));
                ui::say(ui, self.status, PLAIN, summary(&trace, self.seed));
                (self.trace, self.explanation, self.asked_about) = (Some(trace), explanation, None);
            }
        }
        self.awaited = None;
    }

    /// What happened in the run, in words.
    pub fn timeline(&self) -> Vec<Line> {
        self.trace.as_ref().map_or(Vec::new(), timeline)
    }

    /// Whether to draw each pilot's behaviour, aim point and probes.
    pub fn shows_minds(&self, ui: &UserInterface) -> bool {
        *ui[self.minds].checked == Some(true)
    }

    /// Takes in a click on the aircraft or unit of this id, and gives its node.
    pub fn ask_about(&mut self, id: usize) -> Option<NodeId> {
        self.asked_about = Some(id);
        self.explanation.node_of(id)
    }

    /// Why the run went as it did, the time chosen on the slider, and who was last clicked.
    pub fn explained(&self, ui: &UserInterface) -> Option<(&Explanation, f64, Option<usize>)> {
        Some((&self.explanation, self.shown(ui)?.1, self.asked_about))
    }

    /// The run, and the time chosen on the slider.
    pub fn shown(&self, ui: &UserInterface) -> Option<(&Trace, f64)> {
        Some((self.trace.as_ref()?, f64::from(*ui[self.time].value)))
    }
}

fn summary(trace: &Trace, seed: u64) -> String {
    let ending = match trace.outcome {
        Outcome::Success => "Success",
        Outcome::Timeout => "Still undecided",
        _ => "Failure",
    };
    let end = trace.timeline.iter().rfind(|entry| entry.kind == Happening::End);
    format!(
        "{ending} after {:.0} s, with seed {seed}. {}Click an aircraft or a trigger for more.",
        trace.seconds,
        end.map_or(String::new(), |end| format!("{} ", end.text))
    )
}

fn timeline(trace: &Trace) -> Vec<Line> {
    const MOST_LINES: usize = 300;
    let line = |color, text| Line { color, node: Handle::NONE, text };
    let story = trace.timeline.iter().map(|entry| {
        let color = match entry.kind {
            Happening::Trigger => ACCENT,
            Happening::Objective | Happening::End => GOAL,
            _ => PLAIN,
        };
        (entry.seconds, color, entry.to_string())
    });
    let mut events = Vec::from_iter(
        trace.marks.iter().filter_map(|mark| Some((mark.seconds, FAINT, mark.loss.clone()?))).chain(story),
    );
    events.sort_by_key(|(seconds, ..)| (seconds * 1000.0).round() as u64);
    let more = events.drain(MOST_LINES.min(events.len())..).count();
    (trace.open.iter().map(|what| line(ERROR, format!("Still open: {what}"))))
        .chain(
            events.into_iter().map(|(seconds, color, text)| line(color, format!("{seconds:.1} s: {text}"))),
        )
        .chain((more > 0).then(|| line(FAINT, format!("and {more} more, which `boresight simulate` lists"))))
        .chain(trace.unfired_triggers.iter().map(|name| line(FAINT, format!("Never fired: {name}"))))
        .collect()
}
