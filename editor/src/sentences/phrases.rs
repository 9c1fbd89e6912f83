//! How each script and each kind of condition, action, order and aim is worded.
//!
//! `{field}` is that field, which a click changes. After a colon come its wordings, with bars between: for a number,
//! one with `#` for its value and then one for 0; for a switch, on and then off; for an enum, one for each variant;
//! for a text, what to show while it is empty. `{:words}` names the kind, and a click changes that.

use super::wording::Wording;
use crate::editing::{ScriptField, kinds::Kinds};
use boresight::authoring::{Aim, Condition, Engage, Order, Override, Step, SurfaceGroup, Task};
use boresight_sim::story::{Adjustment, SearchBound};

const CONDITIONS: &[(&str, &str)] = &[
    ("Time", "{seconds:# s} {:have passed}"),
    ("In Zone", "{who:any of|all of} {group} {:is in} {zone}"),
    ("Out Of Zone", "{who:any of|all of} {group} {:is outside} {zone}"),
    ("Destroyed", "{percent:#%} of {group} {:is destroyed}"),
    ("Damaged", "{group} {:is damaged} by {percent:#%}"),
    ("Waypoint Reached", "{group} {:has reached} {waypoint}"),
    ("Objective Done", "{objective} {:is done}"),
    ("Objective Failed", "{objective} {:has failed}"),
    (
        "Altitude",
        "{group} {:is at a height of} {is} {metres:# m} {above_ground:over the ground|over the sea}",
    ),
    ("Speed", "{group} {:is at a speed of} {is} {speed_mps:# m/s}"),
    ("Flag", "{:the flag} {name} is on"),
    ("Counter", "{:the counter} {name} is {is} {value}"),
    ("Chance", "{:a chance} of {percent:#%} comes up"),
    ("All", "{:all of these hold} {conditions}"),
    ("Any", "{:any of these holds} {conditions}"),
    ("Not", "{:none of these holds} {conditions}"),
    ("Flight State", "{group} {:is in the state} {state}"),
    ("Detected", "{group} {:is detected}"),
    ("Locked", "{group} {:is locked}"),
    ("Fired Upon", "{group} {:is fired upon}"),
    ("Has Fired", "{group} {:has used} {munition:its gun|a missile|a bomb|a rocket|a flare or chaff}"),
];

const STEPS: &[(&str, &str)] = &[
    ("Radio", "{:radio} from {speaker:nobody} {text:type the message}"),
    ("Spawn", "{:spawn} {group}"),
    ("Remove", "{:remove} {group}"),
    ("Give Order", "{:order} {group} to {order}"),
    ("Activate Objective", "{:activate} {objective}"),
    ("Complete Objective", "{:complete} {objective}"),
    ("Fail Objective", "{:fail} {objective}"),
    ("Set Flag", "{:turn the flag} {name} {on:on|off}"),
    ("Set Counter", "{:set the counter} {name} to {value}"),
    ("Add To Counter", "{:add to the counter} {name} {value}"),
    ("Wait", "{:wait} {seconds:# s}"),
    ("Checkpoint", "{:set a checkpoint}"),
    ("End Mission", "{:end the mission} in {ending} {reason:with no reason}"),
    (
        "Set Weather",
        "{:change the weather} over {over_s:# s} to cloud of {cloud_cover} at {cloud_base_m:# m} with fog of {weather.fog} and rain of {weather.rain}",
    ),
    ("Set Failure", "{:make the player's} {system} {health}"),
    ("Set Runway", "{:make the runway} {runway} {state}"),
];

const TASKS: &[(&str, &str)] = &[
    ("Follow Route", "{:follow} {route}"),
    ("Patrol", "{:patrol} {zone} {seconds:for # s|with no time limit}"),
    ("Escort", "{:escort} {group}"),
    ("Attack", "{:attack} {group}"),
    ("Hold", "{:hold} {seconds:for # s|until told}"),
    ("Land", "{:land on} {runway}"),
];

const AIMS: &[(&str, &str)] = &[
    ("Destroy", "{:Destroy} {percent:#%} of {group}"),
    ("Protect", "{:Protect} {percent:#%} of {group}"),
    ("Reach", "{:Get} {group} to {zone}"),
    ("Gates", "{:Fly through} {gates}"),
    ("Survive", "{:Survive}"),
    ("By Trigger", "{:A trigger completes it}"),
    ("Land", "{:Land on} {runway}"),
];

const OVERRIDES: &[(&str, &str)] = &[
    ("Health", "{:health} of {percent:#%}"),
    ("Gun", "{:the gun} {weapon} with {rounds:# rounds}"),
    ("Missiles", "{:missiles} {count} × {weapon}"),
    ("Reloading", "{:reloading} in {seconds:# s}"),
    ("Bombs", "{:bombs} {count} × {weapon}"),
    ("Flares", "{count} {:flares}"),
    ("Unarmed", "{:no weapons}"),
];

const ADJUSTMENTS: &[(&str, &str)] = &[
    ("Size", "{:a size} of {count}"),
    ("Pilot", "{:the pilot} {pilot}"),
    ("Crew", "{skill} {:crews}"),
    ("Loadout", "{:the loadout} {loadout}"),
    ("Override", "{:the override} {change}"),
    ("Waves", "{count} {:waves}"),
    ("Delay", "{:a delay} of {seconds:# s}"),
    ("Time Limit", "{:a time limit} of {seconds:# s|none}"),
];

const BOUNDS: &[(&str, &str)] = &[
    ("Size", "{:its size} from {least} to {most}"),
    ("Skill", "{:its skill} from {least} to {most}"),
    ("Waves", "{:its waves} from {least} to {most}"),
    ("Seconds", "{:its time} from {least:# s} to {most:# s}"),
    ("Same Weapons", "{:its weapons} as they are"),
];

const SITES: &[(&str, &str)] = &[
    ("Town", "{:A town} {radius_m:# m} in radius, with a density of {density} and up to {storeys} storeys"),
    ("Forest", "{:A forest} {radius_m:# m} in radius"),
    ("Clearing", "{:A clearing} {radius_m:# m} in radius"),
    ("Road", "{:A road} {width_m:# m} wide along {route}"),
    ("Airbase", "{:An airbase} at {runway} with {hangars} hangars"),
    ("Harbour", "{:A harbour} {length_m:# m} long"),
    ("Factory", "{:A factory} {radius_m:# m} in radius"),
    ("Power Line", "{:A power line} {length_m:# m} long"),
    ("Dam", "{:A dam} with a lake {depth_m:# m} deep"),
];

pub const REPEAT: &str = "{repeat:When|Every time|Over and over while}";
pub const FLIGHT: [&str; 2] = [
    "{count} × {aircraft} for {team} carrying {loadout}",
    "Flown by {pilot} and {player:led by the player|led by the AI}",
];
pub const UNITS: [&str; 2] = [
    "{count} × {unit} for {team} with {skill} crews",
    "In {formation} {spacing_m:# m} apart, {concealed:concealed|on the enemy's map}",
];
pub const OBJECTIVE: [&str; 4] = [
    "{aim}",
    "It is {optional:a bonus|primary} and {hidden:hidden|shown} with {time_limit_s:a limit of # s|no time limit}",
    "It begins {waits:when a trigger says|at the start}",
    "The player reads {title:the aim}",
];
pub const BALANCING: &str = "Balance {locked:leaves it alone|may change it}";
pub const ZONE: [&str; 1] = ["A {shape} {radius_m:# m} in radius and {height_m:# m} high"];
pub const RUNWAY: [&str; 2] = ["{length_m:# m} long and {width_m:# m} wide", "It rearms {serves}"];
pub const ROUTE: [&str; 1] = ["It {looped:goes round for ever|ends at its last waypoint}"];
pub const WAYPOINT: [&str; 1] =
    ["Reached at {speed_mps:# m/s} {over_ground_m:# m over the ground|in level flight}"];
pub const SITE: [&str; 2] = ["{kind} from seed {seed}", "It has {targets:# targets|no targets}"];
pub const TARGETS: [&str; 1] = ["Each is on {team} and as tough as a {unit}"];
pub const SWITCH: [&str; 1] = ["A switch for the flag {flag}"];
pub const MISSION: [&str; 5] = [
    "{title:No title}",
    "In a {climate} climate at {time_of_day_h:# h} with cloud of {cloud_cover} at {cloud_base_m:# m}",
    "Sensors {sensors:on|off} fuel {fuel:on|off} part damage {part_damage:on|off}",
    "The boundary is {boundary_radius_m:# m} out",
    "A preview gives up after {timeout_s:# s}",
];

/// The phrase for a field whose variants hold fields.
pub fn of_kind(field: &ScriptField, kinds: &Kinds) -> &'static str {
    let any = field.value.as_any_raw();
    let tables = [
        (any.is::<Condition>(), CONDITIONS),
        (any.is::<Step>(), STEPS),
        (any.is::<Task>(), TASKS),
        (any.is::<Aim>(), AIMS),
        (any.is::<Override>(), OVERRIDES),
        (any.is::<Adjustment>(), ADJUSTMENTS),
        (any.is::<SearchBound>(), BOUNDS),
    ];
    let table = tables.into_iter().find(|(is, _)| *is).map_or(SITES, |(_, table)| table);
    table.iter().find(|(name, _)| *name == kinds.name()).map_or("", |(_, phrase)| phrase)
}

/// It leaves out what makes no difference to this order.
pub fn of_order(order: &Order, field: &ScriptField, wording: &Wording) -> String {
    if matches!(order.task, Task::Land { .. }) || wording.view.has::<SurfaceGroup>(field.place.node) {
        return "{task}".into();
    }
    let is_on_the_ground = matches!(order.task, Task::Attack { group } if !wording.view.has::<boresight::authoring::Spawn>(group.0));
    let is_a_route = matches!(order.task, Task::FollowRoute { .. });
    let parts = [
        (true, "{task}"),
        (
            is_on_the_ground,
            "{attack.profile:as it likes|level|diving|popping up|strafing} {attack.passes:in # passes|until done}",
        ),
        (is_a_route, "{follow_terrain_m:at # m over the ground|at its waypoints' heights}"),
        (!is_a_route, "{follow_terrain_m:at # m over the ground|at the usual height}"),
        (true, "{engage:never engaging|fighting back|engaging|engaging freely}"),
        (matches!(order.engage, Engage::WhenAttacked | Engage::InRange), "{range_m:within # m}"),
    ];
    Vec::from_iter(parts.into_iter().filter_map(|(is_said, words)| is_said.then_some(words))).join(" ")
}

/// How a group comes, with as much as its `waves` need said.
pub fn of_waves(waves: boresight::authoring::Waves) -> String {
    let later = match (waves.count > 1, waves.replaces) {
        (false, _) => "",
        (true, false) => " {waves.replaces:each when the last is lost|each on a trigger}",
        (true, true) => {
            " {waves.replaces:each when the last is lost|each on a trigger} {waves.gap_s:after # s|at once}"
        }
    };
    format!("It comes {{waves.waits:when a trigger says|at the start}} in {{waves.count:# waves}}{later}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editing::FieldPlace;
    use boresight_sim::story::SiteKind;
    use fyrox::core::reflect::Reflect;

    #[test]
    fn every_kind_has_a_phrase_with_a_word_for_itself_and_for_each_of_its_fields() {
        let enums: [&dyn Reflect; 8] = [
            &Adjustment::default(),
            &SearchBound::default(),
            &Condition::default(),
            &Step::default(),
            &Task::default(),
            &Aim::default(),
            &Override::default(),
            &SiteKind::default(),
        ];
        for (name, kind) in enums.into_iter().flat_map(|value| Kinds::of_holding(value).unwrap().all) {
            let field = ScriptField::new(&*kind, FieldPlace::default());
            let phrase = of_kind(&field, &Kinds::of_holding(&*kind).unwrap());
            let named =
                Vec::from_iter(phrase.split('{').skip(1).map(|slot| slot.split([':', '}']).next().unwrap()));
            assert!(named.contains(&""), "{name}");
            assert!(named.iter().all(|slot| slot.is_empty() || field.part(slot).is_some()), "{name}");
            assert!(
                field
                    .parts
                    .iter()
                    .all(|part| named.iter().any(|slot| slot.split('.').next() == Some(&part.name))),
                "{name}"
            );
        }
    }
}
