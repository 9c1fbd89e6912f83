//! What a click or a drag on the ground means for a runway, and for each kind of site.

use super::{
    EditResult, MissionView, NodeId, SceneEdit, Stroke,
    flights::nearest_runway,
    routes::{self, Travel},
    siting,
};
use boresight::authoring::{
    Choices, LinkKind, RouteLink, Runway, RunwayLink, SurfaceGroup, Vec3, nodes_with,
};
use boresight_sim::generate::siting::runway_level_m;
use boresight_sim::story::{Site, SiteKind};

/// A press this near to a runway gives that one an airbase.
const NEAR_RUNWAY_M: f64 = 700.0;
/// On a new runway, the airbase is this share of the way along, and this far to the right.
const AIRBASE_PLACE: (f64, f64) = (0.3, 150.0);
/// A dam's crest is this far under the lower end of its drag.
const FREEBOARD_M: f64 = 5.0;
const VILLAGE: SiteKind = SiteKind::Town { radius_m: 260.0, density: 0.6, storeys: 2 };

/// What the editor offers, by name.
pub fn offered() -> Vec<(&'static str, SiteKind)> {
    let mut kinds = Vec::from_iter(SiteKind::choices().into_iter().map(|kind| (<&str>::from(kind), kind)));
    kinds.insert(1, ("Village", VILLAGE));
    kinds
}

pub fn hint(kind: SiteKind) -> &'static str {
    match kind {
        SiteKind::Road { .. } => {
            "Drag from one end of the road to the other, or click to pave the selected route."
        }
        SiteKind::Airbase { .. } => {
            "Click beside a runway or where a new one goes, or drag that out from where one lands."
        }
        SiteKind::Harbour { .. } => "Drag along the shore.",
        SiteKind::PowerLine { .. } => "Drag from one end of the line to the other.",
        SiteKind::Dam { .. } => {
            "Click in a valley, or drag across it from as high as the water should stand on each side."
        }
        _ => "Press in its middle, and drag out the radius.",
    }
}

/// A site with a seed that no other has.
pub fn seeded(kind: SiteKind, view: &MissionView) -> Site {
    let seed = nodes_with::<Site>(view.graph).map(|(.., site)| site.seed).max().unwrap_or(0).wrapping_add(1);
    Site { kind, seed, ..Site::default() }
}

/// The same `kind` at the size of the drag. A click leaves it as it is.
pub fn dragged(kind: SiteKind, stroke: Stroke) -> SiteKind {
    kind.resized(|size_m| {
        stroke.length_m().map_or(size_m, |length_m| (length_m as f32 / 10.0).round() * 10.0)
    })
}

/// A drag is from its threshold to its far end. A click is its middle, and it lies as the ground suggests.
pub fn place_runway(stroke: Stroke, edit: &mut SceneEdit) -> NodeId {
    let (view, mut runway) = (edit.view(), Runway::default());
    runway.length_m = stroke
        .length_m()
        .map_or(runway.length_m, |length_m| (length_m as f32 / 100.0).round().clamp(2.0, 120.0) * 100.0);
    let length_m = f64::from(runway.length_m);
    let (mut threshold, direction) = match stroke.to {
        Some(_) => (stroke.from, stroke.direction()),
        None => {
            let direction = siting::runway_direction(stroke.from, length_m, &view);
            (stroke.from - direction * 0.5 * length_m, direction)
        }
    };
    threshold.y = runway_level_m(threshold, direction, length_m, view.ground);
    edit.add_and_select("Runway", runway, (threshold, direction))
}

fn place_road(width_m: f32, stroke: Stroke, edit: &mut SceneEdit) -> EditResult {
    let view = edit.view();
    let Some(end) = stroke.to else {
        let route = view.selected.iter().flat_map(|node| routes::routes_of(*node, &view)).next();
        let route =
            RouteLink(route.ok_or("Drag from one end of the road to the other, or select a route to pave.")?);
        let road = seeded(SiteKind::Road { route, width_m }, &view);
        edit.add_and_select("Road", road, (stroke.from, Vec3::z()));
        return Ok(());
    };
    let convoy = view.selected_of(LinkKind::Group).find(|group| view.has::<SurfaceGroup>(*group));
    let route = routes::start(view.on_ground(stroke.from.lerp(&end, 0.5)), convoy, Travel::ByRoad, edit);
    [stroke.from, end].into_iter().for_each(|place| routes::extend(route, place, Travel::ByRoad, edit));
    Ok(())
}

fn place_airbase(hangars: u32, stroke: Stroke, edit: &mut SceneEdit) {
    let near = nearest_runway(stroke.from, &edit.view()).filter(|(_, gap_m)| *gap_m < NEAR_RUNWAY_M);
    let runway = near.map_or_else(|| place_runway(stroke, edit), |(runway, _)| runway);
    let view = edit.view();
    let strip =
        view.script::<Runway>(runway).filter(|_| near.is_none()).map(|own| own.strip(&view.graph[runway]));
    let place =
        strip.map_or(stroke.from, |strip| strip.point(AIRBASE_PLACE.0 * strip.length_m, AIRBASE_PLACE.1));
    let (name, site) = (
        view.numbered_name("Airbase"),
        seeded(SiteKind::Airbase { runway: RunwayLink(runway), hangars }, &view),
    );
    edit.selected = vec![edit.add(&name, site, (place, Vec3::z()), Some(runway))];
}

/// The floor of the valley that a dam crosses, the way along that, and the dam's depth in metres.
fn dam_of(stroke: Stroke, view: &MissionView) -> Option<(Vec3, Vec3, f64)> {
    let (start, Some(end)) = (stroke.from, stroke.to) else {
        return siting::dam_near(stroke.from, view.ground);
    };
    let line = (0..=100u8).map(|step| view.on_ground(start.lerp(&end, f64::from(step) / 100.0)));
    let floor = line.min_by(|one, other| one.y.total_cmp(&other.y))?;
    Some((floor, stroke.direction().cross(&Vec3::y()), (start.y.min(end.y) - floor.y - FREEBOARD_M).round()))
}

pub fn place(kind: SiteKind, stroke: Stroke, edit: &mut SceneEdit) -> EditResult {
    let (kind, position, direction) = match kind {
        SiteKind::Road { width_m, .. } => return place_road(width_m, stroke, edit),
        SiteKind::Airbase { hangars, .. } => {
            place_airbase(hangars, stroke, edit);
            return Ok(());
        }
        SiteKind::Dam { .. } => {
            let (floor, axis, depth_m) = dam_of(stroke, &edit.view())
                .ok_or("There is no valley there. Put the dam where the ground rises on both sides.")?;
            (kind.resized(|_| depth_m as f32), floor, axis)
        }
        SiteKind::Harbour { .. } => (
            dragged(kind, stroke),
            stroke.from.lerp(&stroke.to.unwrap_or(stroke.from), 0.5),
            stroke.direction(),
        ),
        _ => (dragged(kind, stroke), stroke.from, stroke.direction()),
    };
    let is_village = matches!(kind, SiteKind::Town { storeys: ..=2, .. });
    edit.add_and_select(
        if is_village { "Village" } else { kind.into() },
        seeded(kind, &edit.view()),
        (position, direction),
    );
    Ok(())
}

/// The runway of an airbase. Anything else is given back as it is.
pub fn runway_of(node: NodeId, view: &MissionView) -> NodeId {
    match view.script::<Site>(node).map(|site| site.kind) {
        Some(SiteKind::Airbase { runway, .. }) if view.has::<Runway>(runway.0) => runway.0,
        _ => node,
    }
}
