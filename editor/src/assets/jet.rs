//! The parts that every jet has, from a few measurements.

use super::shape::{Paint, Part, Solid, Vertex, at};

pub const DARK: Paint = [58, 60, 68];
const SOOT: Paint = [24, 22, 24];

/// A leading edge, a chord and a thickness.
pub type Rib = (Vertex, f32, f32);

fn between(root: Rib, tip: Rib, share: f32) -> Rib {
    (root.0.lerp(&tip.0, share), root.1 + (tip.1 - root.1) * share, root.2 + (tip.2 - root.2) * share)
}

/// A control surface behind the stretch between two ribs, hinged along that edge.
fn trailing(name: &'static str, paint: Paint, ribs: [Rib; 2], chord: f32) -> Part {
    let [inner, outer] = ribs.map(|(leading, own_chord, _)| leading - Vertex::z() * (own_chord - 0.05));
    let axis = if (outer - inner).y.abs() > (outer - inner).x.abs() { outer - inner } else { inner - outer };
    Part::new(name, paint, Solid::surface(&[(inner, chord, 0.1), (outer, 0.75 * chord, 0.06)]))
        .hinged(inner, axis)
}

/// Both wings from the right one's ribs, with tips in the side's colour, flaps and ailerons.
pub fn wings(root: Rib, tip: Rib, [paint, trim]: [Paint; 2]) -> Vec<Part> {
    let (rib, chord) = (|share| between(root, tip, share), 0.07 * (root.1 + tip.1) + 0.25);
    let (flap, aileron) = (
        trailing("flap_right", trim, [rib(0.15), rib(0.55)], chord),
        trailing("aileron_right", trim, [rib(0.57), rib(0.97)], chord),
    );
    let wingtip = Part::marker("wingtip_right", tip.0 - Vertex::z() * tip.1);
    let fixed = [
        Part::new("wings", paint, Solid::surface(&[root, rib(0.75)]).paired()),
        Part::new("team_wings", paint, Solid::surface(&[rib(0.75), tip]).paired()),
    ];
    fixed.into_iter().chain(on_both_wings([flap, aileron, wingtip])).collect()
}

/// The right wing's flap, aileron and tip, each after its twin on the left.
pub fn on_both_wings(right: [Part; 3]) -> impl Iterator<Item = Part> {
    let names = ["flap_left", "aileron_left", "wingtip_left"];
    right.into_iter().zip(names).flat_map(|(part, name)| [part.mirrored(name), part])
}

/// A fin with its rudder. One that is off the centre line has a twin.
pub fn fins(root: Rib, tip: Rib, [paint, trim]: [Paint; 2]) -> Vec<Part> {
    let (band, has_twin) = (between(root, tip, 0.55), root.0.x != 0.0);
    let both = |solid: Solid| if has_twin { solid.paired() } else { solid };
    let rudder = trailing("rudder", trim, [between(root, tip, 0.12), tip], 0.12 * root.1 + 0.2);
    let twin = has_twin.then(|| {
        Part::new("rudder_left", trim, rudder.solid.mirrored())
            .hinged(super::shape::mirror(rudder.pivot.0), super::shape::mirror(rudder.pivot.1))
    });
    let parts = [
        Part::new("fin", paint, both(Solid::surface(&[root, band]))),
        Part::new("team_fin", paint, both(Solid::surface(&[band, tip]))),
        rudder,
    ];
    parts.into_iter().chain(twin).collect()
}

pub fn elevator(root: Rib, tip: Rib, paint: Paint) -> Part {
    Part::new("elevator", paint, Solid::surface(&[root, tip]).paired())
        .hinged(at(0.0, root.0.y, root.0.z - 0.5 * root.1), Vertex::x())
}

/// A bubble of this length and half width over the pilot's `eye`.
pub fn canopy(eye: Vertex, length: f32, half_width: f32, paint: Paint) -> Vec<Part> {
    let station = |along: f32, size: f32| {
        (eye.z + along * length, size * half_width, eye.y + 0.2 - (1.0 - size) * 0.75, eye.y - 0.9)
    };
    let bubble = Solid::body(&[
        station(0.45, 0.15),
        station(0.2, 0.85),
        station(-0.05, 1.0),
        station(-0.3, 0.85),
        station(-0.55, 0.3),
    ]);
    vec![Part::new("canopy", paint, bubble), Part::marker("cockpit", eye)]
}

/// A nozzle of this radius that ends at each of `ends`.
pub fn nozzles(ends: &[Vertex], radius: f32, has_afterburner: bool) -> Vec<Part> {
    let at_each =
        |stations: &[(f32, f32)]| ends.iter().map(|end| Solid::tube(stations).moved(*end)).collect();
    let marks = ["exhaust"].into_iter().chain(has_afterburner.then_some("afterburner"));
    let parts = [
        Part::new("nozzle", DARK, at_each(&[(1.0, radius), (0.0, 0.8 * radius)])),
        Part::new("openings", SOOT, at_each(&[(1.0, 0.6 * radius), (-0.03, 0.65 * radius)])),
    ];
    parts
        .into_iter()
        .chain(marks.flat_map(|name| ends.iter().map(move |end| Part::marker(name, *end))))
        .collect()
}

/// An engine in a pod of this length and radius at each of `places`, open at both ends.
pub fn pods(places: &[Vertex], (length, radius): (f32, f32), paint: Paint) -> Vec<Part> {
    let at_each = |stations: &[(f32, f32)]| {
        places.iter().map(|place| Solid::tube(stations).moved(*place)).collect::<Solid>().paired()
    };
    let ends = Vec::from_iter(
        places
            .iter()
            .flat_map(|place| [*place, super::shape::mirror(*place)])
            .map(|place| place - Vertex::z() * (0.5 * length + 0.6)),
    );
    let parts = [
        Part::new(
            "pods",
            paint,
            at_each(&[(0.5 * length, 0.9 * radius), (0.25 * length, radius), (-0.5 * length, 0.8 * radius)]),
        ),
        Part::new(
            "intakes",
            SOOT,
            at_each(&[(0.5 * length + 0.03, 0.72 * radius), (0.4 * length, 0.72 * radius)]),
        ),
    ];
    parts.into_iter().chain(nozzles(&ends, 0.7 * radius, false)).collect()
}

/// A blade from the wing down to each of the right wing's pylons, and their twins.
pub fn pylons(places: &[Vertex], wing_up: f32, paint: Paint) -> Part {
    let blade = |place: &Vertex| {
        Solid::surface(&[
            (place + at(0.0, 0.05, 0.7), 1.4, 0.1),
            (Vertex::new(place.x, wing_up, place.z + 0.6), 1.4, 0.1),
        ])
    };
    Part::new("pylons", paint, places.iter().map(blade).collect::<Solid>().paired())
}

pub fn airbrake(hinge: Vertex, paint: Paint) -> Part {
    let edge = |right: f32| (hinge + at(right, 0.0, 0.0), 1.7, 0.1);
    Part::new("airbrake", paint, Solid::surface(&[edge(-0.4), edge(0.4)])).hinged(hinge, Vertex::x())
}
