//! A replay that is being watched: its speed, its keys and its bar.

use crate::{
    input::{Button, MenuNavigator, MenuStep, Signal},
    recording::Replay,
    view::{
        canvas::{Picture, Point},
        palette::{CAUTION, PANEL, TEXT, TEXT_FAINT, team_color},
        text::clock,
    },
};
use boresight_sim::world::{TICK, TICKS_PER_SECOND};
use fyrox::keyboard::KeyCode::{self, *};
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

const SKIP_S: f64 = 5.0;
const SPEEDS: (f64, f64) = (0.125, 16.0);
const TENTHS: [KeyCode; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
const WIDTH: f32 = 560.0;
const HEIGHT: f32 = 90.0;
const MARGIN: f32 = 14.0;
/// The left end of the bar, from the panel's corner.
const BAR: Point = Point::new(MARGIN, 38.0);
const BAR_LENGTH: f32 = WIDTH - 2.0 * MARGIN;

pub struct ReplayControls {
    pub replay: Replay,
    /// The tick on show.
    pub tick: u64,
    speed: f64,
    is_paused: bool,
    navigator: MenuNavigator,
    /// The mouse pointer, from the left end of the bar.
    pointer: Option<Point>,
    is_dragged: bool,
}

fn corner(size: Point) -> Point {
    Point::new(0.5 * (size.x - WIDTH), size.y - HEIGHT - MARGIN)
}

impl ReplayControls {
    pub fn new(replay: Replay) -> Self {
        Self {
            replay,
            tick: 0,
            speed: 1.0,
            is_paused: false,
            navigator: MenuNavigator::default(),
            pointer: None,
            is_dragged: false,
        }
    }

    /// Seconds of the flight to one of the clock.
    pub fn rate(&self) -> f64 {
        if self.is_paused || self.is_dragged || self.tick >= self.replay.last_tick() {
            0.0
        } else {
            self.speed
        }
    }

    /// Follows the pointer on a screen of this `size`, and gives the tick that it drags the bar to.
    pub fn point_at(&mut self, place: Point, size: Point) -> Option<u64> {
        self.pointer = Some(place - corner(size) - BAR);
        self.dragged_to()
    }

    fn dragged_to(&self) -> Option<u64> {
        let share = (self.pointer.filter(|_| self.is_dragged)?.x / BAR_LENGTH).clamp(0.0, 1.0);
        Some((f64::from(share) * self.replay.last_tick() as f64) as u64)
    }

    /// Takes in a signal, and gives the tick to jump to if it asks for one.
    pub fn hear(&mut self, signal: &Signal) -> Option<u64> {
        let (last, skip) = (self.replay.last_tick(), (SKIP_S * TICKS_PER_SECOND) as u64);
        let is_on_bar =
            |place: Point| place.y.abs() < MARGIN && (-MARGIN..BAR_LENGTH + MARGIN).contains(&place.x);
        if matches!(signal, Signal::Press(button) if button.is_click()) {
            self.is_dragged = self.pointer.is_some_and(is_on_bar);
            return self.dragged_to();
        }
        self.is_dragged &= !matches!(signal, Signal::Press(_) | Signal::Release(_));
        if let Some(tenth) = TENTHS.iter().position(|key| *signal == Signal::Press(Button::Key(*key))) {
            return Some(last * tenth as u64 / 10);
        }
        match self
            .navigator
            .hear(signal)
            .or((*signal == Signal::Press(Button::Key(Space))).then_some(MenuStep::Accept))?
        {
            MenuStep::Left => return Some(self.tick.saturating_sub(skip)),
            MenuStep::Right => return Some((self.tick + skip).min(last)),
            MenuStep::Accept if self.tick >= last => return Some(0),
            MenuStep::Accept => self.is_paused ^= true,
            MenuStep::Up => self.speed = (2.0 * self.speed).min(SPEEDS.1),
            MenuStep::Down => self.speed = (0.5 * self.speed).max(SPEEDS.0),
            MenuStep::Back | MenuStep::Clear => {}
        }
        None
    }

    /// `views` names the player's own buttons for the camera.
    pub fn draw(&self, followed: &str, views: &str, size: Point, picture: &mut Picture) {
        let (corner, last) = (corner(size), self.replay.last_tick().max(1));
        let along =
            |tick: u64| corner + BAR + Point::x() * (BAR_LENGTH * tick.min(last) as f32 / last as f32);
        picture.fill_box(corner, Point::new(WIDTH, HEIGHT), PANEL);
        let state = match self.rate() {
            _ if self.tick >= last => {
                if self.replay.damage.is_some() { "CUT SHORT" } else { "THE END" }.into()
            }
            0.0 => "PAUSED".into(),
            rate => format!("× {rate}"),
        };
        picture.fitted(
            corner + Point::new(MARGIN, 17.0),
            Left,
            330.0,
            15.0,
            TEXT,
            &format!("{followed}, in {}", self.replay.title),
        );
        let [now, length] = [self.tick, last].map(|tick| clock(tick as f64 * TICK));
        picture.text(
            corner + Point::new(WIDTH - MARGIN, 17.0),
            Right,
            15.0,
            CAUTION,
            format!("{state}    {now} / {length}"),
        );
        picture.line(&[along(0), along(last)], 3.0, TEXT_FAINT);
        picture.line(&[along(0), along(self.tick)], 3.0, CAUTION);
        for (tick, lost) in self.replay.losses().take(200) {
            picture.fill_box(
                along(tick) - Point::new(1.5, 7.0),
                Point::new(3.0, 14.0),
                team_color(lost.team),
            );
        }
        picture.circle(along(self.tick), 3.0, 5.0, CAUTION);
        for (y, hint) in [
            (59.0, "[Space] pause    [Left] [Right] 5 s    [0] to [9] jump    [Up] [Down] speed"),
            (77.0, views),
        ] {
            picture.text(corner + Point::new(0.5 * WIDTH, y), Center, 12.0, TEXT_FAINT, hint);
        }
    }
}
