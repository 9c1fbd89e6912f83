//! What a drag on the ground means for each kind of site.

use super::{Hand, story_marks::draw_rim_of, tool::SURFACE_MPS};
use crate::{commands, workspace};
use boresight::authoring::{
    LinkKind, Picture, RouteLink, Runway, RunwayLink, SurfaceGroup, Vec3, Waypoint, nodes_with,
};
use boresight_sim::story::{Site, SiteKind};
use fyroxed_base::Editor;

/// A press this near to a runway gives that one an airbase.
const NEAR_RUNWAY_M: f64 = 700.0;
/// On a new runway, the airbase is this share of the way along, and this far to the right.
const AIRBASE_PLACE: (f64, f64) = (0.3, 150.0);
/// A dam's crest is this far under the lower end of its drag.
const FREEBOARD_M: f64 = 5.0;

pub fn hint(kind: SiteKind) -> &'static str {
    match kind {
        SiteKind::Road { .. } => {
            "Drag from one end of the road to the other, or click to pave the selected route."
        }
        SiteKind::Airbase { .. } => "Click beside a runway, or drag out a new one from where one lands.",
        SiteKind::Harbour { .. } => "Drag along the shore.",
        SiteKind::PowerLine { .. } => "Drag from one end of the line to the other.",
        SiteKind::Dam { .. } => {
            "Drag across the valley, from as high as the water should stand on each side."
        }
        _ => "Press in its middle, and drag out the radius.",
    }
}

/// The same `kind` at the size of the drag. A click leaves it as it is.
fn dragged(kind: SiteKind, hand: &Hand) -> SiteKind {
    let length_m = hand.drag.length_m(hand.ground, hand.projector);
    kind.resized(|size_m| length_m.map_or(size_m, |length_m| (length_m as f32 / 10.0).round() * 10.0))
}

pub fn draw_rim(kind: SiteKind, hand: &Hand, picture: &mut Picture) -> Option<()> {
    draw_rim_of(dragged(kind, hand), hand.start(0.0)?.0, hand.ground, hand.projector, picture);
    Some(())
}

/// `None` if the drag says too little.
pub fn place(kind: SiteKind, hand: &Hand, editor: &mut Editor) -> Option<()> {
    let ((start, direction), selected) = (hand.start(0.0)?, workspace::selection(editor)?);
    let end = hand.projector.ground_under(hand.drag.to, hand.ground).filter(|_| !hand.drag.is_click());
    let seed =
        nodes_with::<Site>(selected.graph).map(|(.., site)| site.seed).max().unwrap_or(0).wrapping_add(1);
    let site = move |kind| Site { kind, seed, ..Site::default() };
    let (kind, position, direction) = match kind {
        SiteKind::Road { width_m, .. } => {
            let Some(end) = end else {
                let road = site(SiteKind::Road { route: RouteLink(selected.route()?), width_m });
                commands::place_script(editor, kind.into(), road, start, Vec3::z());
                return Some(());
            };
            let mut waypoint = Waypoint::default();
            waypoint.speed_mps = SURFACE_MPS;
            let convoy = selected
                .all(LinkKind::Group)
                .find(|group| selected.graph[*group].has_script::<SurfaceGroup>());
            let road = |route| site(SiteKind::Road { route, width_m });
            return commands::start_route(editor, waypoint, &[start, end], convoy, Some(&road));
        }
        SiteKind::Airbase { hangars, .. } => {
            let gaps = nodes_with::<Runway>(selected.graph)
                .map(|(handle, node, runway)| (runway.strip(node).distance_m(start), handle));
            let Some((_, runway)) =
                gaps.filter(|(gap_m, _)| *gap_m < NEAR_RUNWAY_M).min_by_key(|(gap_m, _)| *gap_m as u32)
            else {
                let runway = hand.runway()?;
                let offset = Vec3::new(-AIRBASE_PLACE.1, 0.0, AIRBASE_PLACE.0 * f64::from(runway.0.length_m));
                return commands::place_runway_with(
                    editor,
                    runway,
                    |runway| site(SiteKind::Airbase { runway, hangars }),
                    offset,
                );
            };
            (SiteKind::Airbase { runway: RunwayLink(runway), hangars }, start, direction)
        }
        SiteKind::Dam { .. } => {
            let (end, on_ground) = (end?, |place: Vec3| place - Vec3::y() * hand.ground.clearance_m(place));
            let line = (0..=100u8).map(|step| on_ground(start.lerp(&end, f64::from(step) / 100.0)));
            let floor = line.min_by(|one, other| one.y.total_cmp(&other.y))?;
            let depth_m = (start.y.min(end.y) - floor.y - FREEBOARD_M).round() as f32;
            (kind.resized(|_| depth_m), floor, (end - start).cross(&Vec3::y()).try_normalize(1e-6)?)
        }
        SiteKind::Harbour { .. } => (dragged(kind, hand), start.lerp(&end.unwrap_or(start), 0.5), direction),
        _ => (dragged(kind, hand), start, direction),
    };
    let is_village = matches!(kind, SiteKind::Town { storeys: ..=2, .. });
    commands::place_script(
        editor,
        if is_village { "Village" } else { kind.into() },
        site(kind),
        position,
        direction,
    );
    Some(())
}
