//! What stands on a dam and at its foot. The ground itself makes the wall and the lake.

use super::plot::Plot;
use crate::world::{
    BeaconKind, Building, BuildingKind,
    geometry::{UP, Vec3, at_altitude},
};

const POWER_HOUSE_M: [f64; 3] = [26.0, 20.0, 42.0];
const LAMPS_APART_M: f64 = 45.0;
/// A lake this much shallower than was asked for is worth a warning.
const SHORTFALL: f64 = 0.25;

pub fn lay_out(plot: &mut Plot, depth_m: f64) -> Result<(), String> {
    let own = plot.draft.walls.iter().find(|(node, _)| *node == plot.node);
    let (_, wall) =
        own.cloned().ok_or("it holds no water: put it in a valley, with its X axis across that")?;
    let [first, last] = wall.ends.map(|outline| outline[1].lerp(&outline[2], 0.5));
    let [heel, toe] = [4, 3].map(|corner| wall.ends[0][corner].lerp(&wall.ends[1][corner], 0.5));
    let (length_m, across) = ((last - first).norm(), (last - first).normalize());
    plot.claims.take([heel, toe], length_m);
    let lamps = (length_m / LAMPS_APART_M).ceil();
    (1..lamps as u32).for_each(|lamp| {
        plot.light(BeaconKind::Street, first.lerp(&last, f64::from(lamp) / lamps) + UP * 7.0)
    });
    let over_floor = first + across * (wall.toe - first).dot(&across);
    for side in [-28.0, 28.0] {
        let tower = Building::new(
            BuildingKind::Quay,
            over_floor + across * side - wall.downstream * 12.0,
            wall.downstream,
            [13.0, 14.0, 13.0],
        );
        plot.add(Building { footing_m: 8.0, ..tower });
    }
    // The power house goes on the first dry ground below the wall.
    let places = (0..8u8)
        .flat_map(|row| [0.0, 45.0, -45.0, 90.0, -90.0, 135.0, -135.0].map(|side| (f64::from(row), side)));
    let places: Vec<Vec3> =
        places.map(|(row, side)| wall.toe + wall.downstream * (15.0 + 40.0 * row) + across * side).collect();
    let house = |place| Building::new(BuildingKind::Hall, place, across, POWER_HOUSE_M);
    let is_grounded = |house: &Building| plot.ground.clearance_m(house.foot).abs() < 0.5 * house.size_m.y;
    let mut houses = places.iter().map(|place| plot.founded(house(*place)));
    // In a gorge or a wide river it stands at the toe all the same, or the dam could be no target.
    let at_toe =
        Building { footing_m: 8.0, ..house(at_altitude(places[0], plot.ground.height_m(places[0]))) };
    let chosen = houses.find(|house| plot.suits(house) && is_grounded(house)).unwrap_or(at_toe);
    plot.add(chosen);
    match wall.depth_m < (1.0 - SHORTFALL) * depth_m {
        true => Err(format!(
            "its lake is only {:.0} m deep: any more would spill out of the valley",
            wall.depth_m
        )),
        false => Ok(()),
    }
}
