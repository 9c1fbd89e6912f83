//! Who takes part in a run, and from where.

use super::parking::park;
use crate::{
    scripts::{Plane, nodes_with},
    story::{Seat, Site, Spawn, SurfaceGroup, Waves},
    world::Ground,
};
use fyrox::scene::graph::Graph;

/// The first wave of every group, with how it comes.
fn groups(graph: &Graph, ground: &Ground) -> impl Iterator<Item = (Vec<Seat>, Waves)> {
    (nodes_with::<Spawn>(graph).map(|(_, node, spawn)| (spawn.seats(node), spawn.waves)))
        .chain(nodes_with::<Plane>(graph).map(|(_, node, plane)| (vec![plane.seat(node)], Waves::default())))
        .chain(nodes_with::<SurfaceGroup>(graph).map(|(_, node, group)| (group.seats(node), group.waves)))
        .chain(nodes_with::<Site>(graph).map(|(_, node, site)| (site.seats(node, ground), Waves::default())))
}

/// A scene's aircraft, without later waves: those of its spawns, then those placed in it as prefabs.
pub fn seats_in(graph: &Graph) -> Vec<Seat> {
    first_waves(graph, &Ground::default()).into_iter().filter(|seat| !seat.surface).collect()
}

/// The same, and then its surface units, standing on `ground`.
pub fn first_waves(graph: &Graph, ground: &Ground) -> Vec<Seat> {
    roster(graph, ground).into_iter().filter(|seat| seat.wave == 0).collect()
}

/// How many seats a scene has, with all its waves.
pub fn head_count(graph: &Graph) -> usize {
    let targets: usize = nodes_with::<Site>(graph).map(|(.., site)| site.targets as usize).sum();
    targets
        + groups(graph, &Ground::default())
            .map(|(seats, waves)| seats.len() * waves.times() as usize)
            .sum::<usize>()
}

/// Every wave of every group. A group's seats are in a row.
pub fn roster(graph: &Graph, ground: &Ground) -> Vec<Seat> {
    let units = nodes_with::<SurfaceGroup>(graph).flat_map(|(_, node, group)| group.seats(node));
    let (mut roster, mut taken) =
        (Vec::new(), Vec::from_iter(units.map(|unit| unit.position).filter(|place| ground.is_firm(*place))));
    for (mut seats, waves) in groups(graph, ground) {
        park(&mut seats, ground, &mut taken);
        for (number, (wave, seat)) in
            (1..).zip((0..waves.times()).flat_map(|wave| seats.iter().map(move |seat| (wave, seat))))
        {
            let mut seat = Seat {
                wave,
                waits: waves.waits || wave > 0,
                player: seat.player && wave == 0,
                ..seat.clone()
            };
            if waves.times() > 1 {
                seat.name = format!("{}-{number}", graph[seat.node].name());
            }
            if seat.surface || seat.parked {
                seat.position.y = ground.height_m(seat.position);
            }
            roster.push(seat);
        }
    }
    roster
}
