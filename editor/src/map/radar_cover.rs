//! Where radars see the player's aircraft at a height, by the game's own rules. It is worked out on another thread.

use crate::editing::MissionView;
use boresight::authoring::{Ground, Problem, Seat, Team, Vec3, facing};
use boresight_sim::world::{Contact, Senses, is_in_plain_sight};
use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

const SIDE: usize = 256;

/// All that decides the cover but the ground.
#[derive(Clone, PartialEq)]
struct CoverQuestion {
    /// Each one's senses, position, direction and radius.
    radars: Vec<(Senses, Vec3, Vec3, f64)>,
    /// Of the aircraft that they look for.
    echo: f64,
    height_m: f64,
    centre: Vec3,
    span_m: f64,
}

/// Whether each point of a square is seen.
pub struct CoverGrid {
    corner: Vec3,
    cell_m: f64,
    is_seen: Vec<bool>,
}

#[derive(Default)]
pub struct RadarCover {
    /// Over the ground. With none, no cover is shown.
    pub height_m: Option<f64>,
    asked: Option<(CoverQuestion, Arc<Result<Ground, Problem>>)>,
    working: Option<JoinHandle<CoverGrid>>,
    grid: Option<Arc<CoverGrid>>,
}

impl CoverGrid {
    fn of(question: &CoverQuestion, ground: &Ground) -> Self {
        let (cell_m, corner) = (
            question.span_m / (SIDE - 1) as f64,
            question.centre - Vec3::new(0.5, 0.0, 0.5) * question.span_m,
        );
        let is_seen = |index: usize| {
            let mut target = Contact {
                position: corner + Vec3::new((index % SIDE) as f64, 0.0, (index / SIDE) as f64) * cell_m,
                ..Contact::default()
            };
            target.position.y = ground.height_m(target.position) + question.height_m;
            question.radars.iter().any(|&(senses, position, direction, radius_m)| {
                let own = Contact {
                    position,
                    orientation: facing(direction),
                    radius_m,
                    has_radar: true,
                    ..Contact::default()
                };
                senses.radar_reaches(&own, &target, question.echo, ground)
                    && is_in_plain_sight(&own, &target, ground)
            })
        };
        Self { corner, cell_m, is_seen: (0..SIDE * SIDE).map(is_seen).collect() }
    }

    /// From 0 where nothing sees to 1, with a soft edge.
    pub fn share_at(&self, position: Vec3) -> f32 {
        let at = ((position - self.corner).xz() / self.cell_m).cast::<f32>();
        if at.min() < 0.0 || at.max() >= (SIDE - 1) as f32 {
            return 0.0;
        }
        let seen = |right: usize, up: usize| {
            f32::from(u8::from(self.is_seen[(at.y as usize + up) * SIDE + at.x as usize + right]))
        };
        let [near, far] = [0, 1].map(|up| seen(0, up) + (seen(1, up) - seen(0, up)) * at.x.fract());
        (3.0 * (near + (far - near) * at.y.fract()) - 1.0).clamp(0.0, 1.0)
    }
}

impl RadarCover {
    /// The selected groups' radars if they have any, and otherwise Red's on the surface.
    fn question(&self, view: &MissionView) -> Option<CoverQuestion> {
        let (height_m, (mission, rules)) = (self.height_m?, view.mission()?);
        let radars = |is_wanted: &dyn Fn(&&Seat) -> bool| {
            let radar = |seat: &Seat| {
                let loadout =
                    seat.loadout(view.library).ok().filter(|loadout| loadout.senses.radar.is_some())?;
                Some((loadout.senses, seat.position, seat.direction, loadout.radius_m))
            };
            Vec::from_iter(view.seats.iter().filter(is_wanted).filter_map(radar))
        };
        let selected = Some(radars(&|seat| {
            !seat.player && view.is_among(seat.node, view.selected) && !view.is_player(seat.node)
        }))
        .filter(|own| !own.is_empty());
        let player =
            view.seats.iter().find(|seat| seat.player).and_then(|seat| seat.loadout(view.library).ok());
        Some(CoverQuestion {
            radars: selected.unwrap_or_else(|| radars(&|seat| seat.team == Team::Red && seat.surface)),
            echo: player.map_or(1.0, |loadout| loadout.senses.echo),
            height_m,
            centre: view.position(mission),
            span_m: 2.2 * f64::from(rules.boundary_radius_m),
        })
    }

    pub fn refresh(&mut self, ground: &Arc<Result<Ground, Problem>>, view: &MissionView) {
        if let Some(working) = self.working.take_if(|working| working.is_finished()) {
            self.grid = working.join().ok().map(Arc::new);
        }
        let Some(question) = self.question(view).filter(|question| !question.radars.is_empty()) else {
            return (self.asked, self.working, self.grid) = (None, None, None);
        };
        if self.working.is_none()
            && self
                .asked
                .as_ref()
                .is_none_or(|(old, old_ground)| *old != question || !Arc::ptr_eq(old_ground, ground))
        {
            self.asked = Some((question.clone(), ground.clone()));
            let ground = view.ground.clone();
            self.working = Some(thread::spawn(move || CoverGrid::of(&question, &ground)));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.working.is_some()
    }

    pub fn grid(&self) -> Option<&Arc<CoverGrid>> {
        self.grid.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight_sim::{generate::Heights, stats::RadarStats};

    #[test]
    fn a_ridge_hides_what_is_low_behind_it_and_not_what_is_high() {
        // A ridge 500 m over the plain, 5 km from the radar, so the line of sight is 1,000 m up at 10 km.
        let ground =
            Heights::from_fn(40_000.0, 401, |x, _| if (x - 0.625).abs() < 0.001 { 600.0 } else { 100.0 })
                .ground();
        let radar = RadarStats { range_m: 15_000.0, cone_deg: 180.0, lowest_m: 0.0, against_ground: 1.0 };
        let seen = |height_m, x_m| {
            let radars = vec![(Senses::new(0.0, Some(radar), 0.0, 4.0), Vec3::y() * 100.0, Vec3::z(), 4.0)];
            CoverGrid::of(
                &CoverQuestion { radars, echo: 1.0, height_m, centre: Vec3::zeros(), span_m: 40_000.0 },
                &ground,
            )
            .share_at(Vec3::x() * x_m)
        };
        assert_eq!(
            [seen(900.0, 10_000.0), seen(1100.0, 10_000.0), seen(50.0, -10_000.0), seen(50.0, -16_000.0)],
            [0.0, 1.0, 1.0, 0.0]
        );
    }
}
