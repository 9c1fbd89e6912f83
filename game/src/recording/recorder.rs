use super::format::{
    FORMAT, Header, MOST_BYTES, Participant, Pose, Sample, TICKS_PER_SAMPLE, VERSION, rounded,
};
use base64::prelude::*;
use boresight_sim::{
    files::{Fault, cannot_write},
    frame::{Frame, Ruin},
    simulate::Level,
};
use flate2::{Compression, write::GzEncoder};
use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

/// A crash loses no more than this many ticks.
const TICKS_PER_FLUSH: u64 = 60;
/// A recording stops when its file has this size.
pub const LARGEST_FILE: u64 = 50 << 20;

/// Writes a replay as the flight goes.
pub struct Recorder {
    pub path: PathBuf,
    out: GzEncoder<File>,
    written: u64,
    /// Its ticks go on counting when a flight goes back to a checkpoint.
    pending: Sample,
    /// As last written.
    ruins: Vec<Ruin>,
}

impl Recorder {
    /// It never writes over a file.
    pub fn begin(path: &Path, level: &Level, first: &Frame) -> Result<Self, Fault> {
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            title: level.title.clone(),
            cast: first.aircraft.iter().map(Participant::of).collect(),
            scene: BASE64_STANDARD.encode(&level.file.bytes),
        };
        let file = File::create_new(path).map_err(|error| cannot_write(path, error))?;
        let mut recorder = Self {
            path: path.into(),
            out: GzEncoder::new(file, Compression::fast()),
            written: 0,
            pending: Sample::default(),
            ruins: Vec::new(),
        };
        recorder.write(&header).map_err(|error| cannot_write(path, error))?;
        recorder.hear(first).map(|()| recorder)
    }

    fn write(&mut self, line: &impl serde::Serialize) -> io::Result<()> {
        let mut text = serde_json::to_vec(line)?;
        text.push(b'\n');
        self.written += text.len() as u64;
        self.out.write_all(&text)
    }

    /// Takes in one tick. After a fault, what it has written still plays.
    pub fn hear(&mut self, frame: &Frame) -> Result<(), Fault> {
        self.take(frame).map_err(|error| Fault::new(&self.path, format!("the recording stops here: {error}")))
    }

    fn take(&mut self, frame: &Frame) -> io::Result<()> {
        let tick = self.pending.tick;
        self.pending.events.extend(frame.events.iter().map(|event| (tick, *event)));
        self.pending.news.extend_from_slice(&frame.story.news);
        if tick.is_multiple_of(TICKS_PER_SAMPLE) {
            let is_seen = |aircraft: &&boresight_sim::frame::AircraftFrame| {
                !aircraft.gone || aircraft.score.fate.is_wreck()
            };
            let sample = Sample {
                poses: frame.aircraft.iter().filter(is_seen).map(Pose::of).collect(),
                shots: rounded(&frame.shots),
                outlook: frame.outlook,
                scenery: frame.scenery.clone(),
                runways: frame.runways.clone(),
                ruins: (self.ruins != frame.ruins).then(|| frame.ruins.clone()),
                surface_wind: frame.surface_wind.map(f64::round),
                ..std::mem::take(&mut self.pending)
            };
            self.ruins.clone_from(&frame.ruins);
            self.write(&sample)?;
        }
        self.pending.tick = tick + 1;
        if tick.is_multiple_of(TICKS_PER_FLUSH) {
            self.out.flush()?;
            if self.written > MOST_BYTES / 10 * 9
                || self.out.get_ref().metadata()?.len() > LARGEST_FILE / 10 * 9
            {
                return Err(io::Error::other("it has reached the limit of one replay's size"));
            }
        }
        Ok(())
    }
}
