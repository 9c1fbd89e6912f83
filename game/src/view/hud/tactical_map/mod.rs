//! The ground from above with north at the top, and all that the player's side knows of what is on it and over it.

mod flown;
mod labels;

use super::at;
use crate::{
    options::Units,
    view::{
        canvas::{Picture, Point},
        palette::{BACKING, CAUTION, DANGER, GOAL, HUD, TEXT, team_color},
    },
};
use boresight_sim::{
    frame::{AircraftFrame, Frame, Sign, State},
    simulate::Level,
    world::{
        Ids, Team,
        geometry::{Vec3, on_heading},
        relief_in,
    },
};
use fyrox::core::{algebra::Vector2, color::Color};
use fyrox_ui::HorizontalAlignment::{Center, Left, Right};

const POINTS: usize = 110;
/// The scale is the longest of these that takes up less than a third of the map.
const SCALES_M: [f64; 6] = [100_000.0, 20_000.0, 5000.0, 2000.0, 1000.0, 200.0];

pub struct TacticalMap {
    colors: Vec<Color>,
    centre: Vector2<f64>,
    span_m: Vector2<f64>,
}

/// The map, at a place on a picture.
struct Drawing<'a> {
    map: &'a TacticalMap,
    corner: Point,
    side: f32,
    picture: &'a mut Picture,
}

impl TacticalMap {
    pub fn of(level: &Level) -> Self {
        let (ground, boundary) = (&level.ground, &level.boundary);
        let (centre, span_m) = match ground.size_m() {
            size_m if size_m.min() > 0.0 => (ground.origin + size_m * 0.5, size_m),
            size_m => (boundary.centre.xz(), size_m.add_scalar(2.0 * boundary.radius_m)),
        };
        Self { colors: relief_in(&level.climate, ground, POINTS), centre, span_m }
    }

    /// Draws it as a square with this top left `corner` and `side`.
    pub fn draw(
        &self,
        frame: &Frame,
        level: &Level,
        units: Units,
        (corner, side): (Point, f32),
        picture: &mut Picture,
    ) {
        let mut drawing = Drawing { map: self, corner, side, picture };
        let known = Vec::from_iter(frame.aircraft.iter().rev().filter(|one| one.is_known_to(Team::Blue)));
        drawing.ground(units);
        let bases = drawing.airfields(level);
        known
            .iter()
            .filter(|one| one.team != Team::Blue && one.is_surface())
            .for_each(|unit| drawing.threat(unit));
        drawing.key(&known);
        drawing.objectives(frame);
        frame.player().into_iter().for_each(|own| drawing.plan(own));
        known.iter().for_each(|one| drawing.symbol(one));
        drawing.label(&known, &bases, &[], level);
    }
}

impl Drawing<'_> {
    /// From 0 to 1 on the map.
    fn share(&self, position: Vec3) -> Point {
        (self.map.centre - position.xz()).component_div(&self.map.span_m).map(|share| share as f32 + 0.5)
    }

    /// What is off the map is at its edge.
    fn place(&self, position: Vec3) -> Point {
        self.corner + self.share(position).map(|share| share.clamp(0.02, 0.98) * self.side)
    }

    fn ground(&mut self, units: Units) {
        let Self { map, corner, side, picture } = self;
        let point = |column: usize, row: usize| {
            (
                *corner + at(column as f32, row as f32) * (*side / (POINTS - 1) as f32),
                map.colors[row * POINTS + column],
            )
        };
        for (column, row) in (1..POINTS).flat_map(|row| (1..POINTS).map(move |column| (column, row))) {
            picture.shade(&[
                point(column - 1, row - 1),
                point(column, row - 1),
                point(column, row),
                point(column - 1, row),
            ]);
        }
        picture.text(*corner + at(0.5 * *side, 14.0), Center, 14.0, TEXT, "N");
        if let Some(scale_m) = SCALES_M.into_iter().find(|scale_m| 3.0 * scale_m < map.span_m.x) {
            let (end, length) =
                (*corner + Point::repeat(*side - 12.0), *side * (scale_m / map.span_m.x) as f32);
            picture.line(&[end - at(length, 4.0), end - at(length, 0.0), end, end - at(0.0, 4.0)], 1.4, TEXT);
            picture.text(end - at(4.0, 12.0), Right, 12.0, TEXT, units.range(scale_m));
        }
    }

    /// Gives the middle and the name of each that serves the player's side.
    fn airfields(&mut self, level: &Level) -> Vec<(Point, String)> {
        let mut bases = Vec::new();
        for strip in &level.ground.runways {
            let ends = [0.0, strip.length_m].map(|along_m| self.place(strip.point(along_m, 0.0)));
            let owner = [Team::Blue, Team::Red]
                .into_iter()
                .find(|team| level.story.bases_of(*team).any(|base| base == *strip));
            self.picture.line(&ends, 3.0, owner.map_or(TEXT, team_color));
            let name = level.airbase_name(strip).unwrap_or("Base");
            bases.extend((owner == Some(Team::Blue)).then(|| ((ends[0] + ends[1]) * 0.5, name.into())));
        }
        bases
    }

    /// As much of a circle as is on the map. With `gaps` it is dashed.
    fn ring(&mut self, centre: Vec3, radius_m: f64, gaps: bool, color: Color) {
        for step in (0..120).step_by(1 + usize::from(gaps)) {
            let ends = [step, step + 1]
                .map(|step| self.share(centre + on_heading(3.0 * f64::from(step)) * radius_m));
            if ends.iter().all(|end| end.min() >= 0.0 && end.max() <= 1.0) {
                self.picture.line(&ends.map(|end| self.corner + end * self.side), 1.3, color);
            }
        }
    }

    /// How far a unit shoots, and how far its radar finds a fighter that is high.
    fn threat(&mut self, unit: &AircraftFrame) {
        match (unit.looks.reach_m, unit.looks.radar_m) {
            (Some(reach_m), _) => self.ring(unit.state.position, reach_m, false, DANGER),
            (None, Some(radar_m)) => self.ring(unit.state.position, radar_m, true, CAUTION),
            (None, None) => {}
        }
    }

    /// What the rings mean, if there are any.
    fn key(&mut self, known: &[&AircraftFrame]) {
        let has = |is: fn(&AircraftFrame) -> bool| {
            known.iter().any(|one| one.team != Team::Blue && one.is_surface() && is(one))
        };
        let rows = [
            has(|unit| unit.looks.reach_m.is_some()).then_some(("Weapon's reach", DANGER)),
            has(|unit| unit.looks.reach_m.is_none() && unit.looks.radar_m.is_some())
                .then_some(("Radar's reach", CAUTION)),
        ];
        for (row, (words, color)) in (0u8..).zip(rows.into_iter().flatten()) {
            let left = self.corner + at(10.0, self.side - 14.0 - 16.0 * f32::from(row));
            self.picture.line(&[left, left + at(14.0, 0.0)], 1.6, color);
            self.picture.text(left + at(20.0, 0.0), Left, 12.0, TEXT, words);
        }
    }

    fn objectives(&mut self, frame: &Frame) {
        let first =
            |group: &Ids| frame.aircraft[group.clone()].iter().find(|member| member.is_known_to(Team::Blue));
        for objective in frame
            .story
            .objectives
            .iter()
            .filter(|objective| !objective.hidden && objective.state == State::Open)
        {
            let mark = match &objective.sign {
                Some(Sign::Runway(strip)) => {
                    Some((strip.point(0.5 * strip.length_m, 0.0), 0.5 * strip.length_m))
                }
                Some(Sign::Zones(area, _)) => Some((area.centre, area.radius_m)),
                Some(Sign::Destroy(group) | Sign::Protect(group)) => {
                    first(group).map(|leader| (leader.state.position, 0.0))
                }
                None => None,
            };
            if let Some((centre, radius_m)) = mark {
                let radius = (self.side * (radius_m / self.map.span_m.x) as f32).clamp(16.0, 0.4 * self.side);
                self.picture.circle(self.place(centre), radius, 2.0, GOAL);
            }
        }
    }

    /// The flight plan, and where enemies were lost.
    fn plan(&mut self, own: &AircraftFrame) {
        let instruments = &own.instruments;
        let places = Vec::from_iter(instruments.plan.iter().map(|stop| self.place(*stop)));
        self.picture.line(&places, 1.4, HUD);
        if let Some(next) = instruments.next_waypoint {
            self.picture.line(&[self.place(own.state.position), places[next]], 1.4, CAUTION);
        }
        // A way home may lie over the way out, so those that come sooner have the room.
        let (next, mut shown) = (instruments.next_waypoint.unwrap_or(0), Vec::<Point>::new());
        for index in (next..places.len()).chain(0..next) {
            let place = places[index];
            if shown.iter().all(|other| (other - place).norm() > 14.0) {
                shown.push(place);
                self.picture.disc(place, 7.5, BACKING.with_new_alpha(230));
                self.picture.text(
                    place,
                    Center,
                    11.0,
                    if instruments.next_waypoint == Some(index) { CAUTION } else { HUD },
                    (index + 1).to_string(),
                );
            }
        }
        for lost in &instruments.lost_contacts {
            self.picture.text(self.place(*lost), Center, 16.0, CAUTION, "?");
        }
    }

    fn symbol(&mut self, one: &AircraftFrame) {
        let (place, color) = (self.place(one.state.position), team_color(one.team));
        if one.is_surface() {
            self.picture.fill_box(place - Point::repeat(3.5), Point::repeat(7.0), color);
            return self.picture.frame(place - Point::repeat(3.5), Point::repeat(7.0), 0.8, TEXT);
        }
        let ahead = (-one.state.course().xz()).cast::<f32>() * 9.0;
        let side = at(-ahead.y, ahead.x) * 0.7;
        let outline = [place + ahead, place - ahead + side, place - ahead - side, place + ahead];
        self.picture.fill(&outline[..3], color);
        self.picture.line(&outline, 1.0, TEXT);
    }
}
