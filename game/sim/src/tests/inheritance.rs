//! A prefab's instances follow its scripts' fields. Each step has a new engine, as each sitting of a designer's does.

use super::*;
use crate::testing::Scratch;
use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
};
use std::fs;

struct Workshop(Scratch);

impl Workshop {
    /// `prefabs/patrol.rgs` has a flight of 2 at 180 m/s, and a route.
    fn new() -> Self {
        let (workshop, mut scene) = (Self(Scratch::new()), Scene::new());
        let mut builder = MissionBuilder { scene: &mut scene, player: GroupLink::default() };
        builder.route(false, 200.0, &[Vec3::zeros()]);
        builder.squadron((2, "fighter"), Vec3::zeros(), &[]);
        workshop.save("patrol", &mut scene);
        workshop
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.data.path().join(format!("prefabs/{name}.rgs"))
    }

    fn save(&self, name: &str, scene: &mut Scene) {
        scene.set_skybox(None);
        save_scene(scene, &self.path(name)).unwrap();
        let id = fyrox::core::uuid::Uuid::from_u128(fyrox::fxhash::hash64(name).into());
        fs::write(self.path(name).with_added_extension("meta"), format!("(resource_id: \"{id}\")")).unwrap();
    }

    fn open(&self, name: &str) -> Scene {
        SceneFile::read(&self.path(name))
            .unwrap()
            .load(&new_engine(&self.0.data, Default::default()).unwrap())
            .unwrap()
    }

    /// A scene with `count` instances of the prefab `inner`, as the first release saved it.
    fn holding(&self, inner: &str, count: usize) -> Scene {
        let (engine, mut scene) = (new_engine(&self.0.data, Default::default()).unwrap(), Scene::new());
        let prefab =
            block_on(engine.resource_manager.request::<Model>(format!("data/prefabs/{inner}.rgs"))).unwrap();
        (0..count).for_each(|_| _ = prefab.instantiate(&mut scene));
        scene
    }

    fn edit(&self, name: &str, change: impl FnOnce(&mut Spawn, Handle<Node>)) {
        let mut scene = self.open(name);
        let (flight, route) = (spawns(&scene)[0], nodes_with::<Route>(&scene.graph).next().unwrap().0);
        change(scene.graph[flight].try_get_script_mut().unwrap(), route);
        self.save(name, &mut scene);
    }

    fn flights(&self, name: &str) -> Vec<(u32, f32)> {
        nodes_with::<Spawn>(&self.open(name).graph)
            .map(|(.., spawn)| (spawn.count, spawn.speed_mps))
            .collect()
    }
}

#[test]
fn an_instance_follows_its_prefab_in_every_field_that_it_has_not_changed() {
    let workshop = Workshop::new();
    workshop.save("raid", &mut workshop.holding("patrol", 2));
    workshop.edit("raid", |first, _| first.count = 5);
    workshop.edit("patrol", |flight, _| (flight.count, flight.speed_mps) = (3, 250.0));
    assert_eq!(workshop.flights("raid"), [(5, 250.0), (3, 250.0)]);

    workshop.edit("raid", |first, _| first.count = 3);
    workshop.edit("patrol", |flight, _| flight.count = 4);
    assert_eq!(workshop.flights("raid"), [(4, 250.0); 2], "the prefab's value ends an override");
}

#[test]
fn a_scene_from_before_inheritance_keeps_all_its_values() {
    let workshop = Workshop::new();
    workshop.save("raid", &mut workshop.holding("patrol", 1));
    workshop.edit("patrol", |flight, _| flight.count = 3);
    assert_eq!(workshop.flights("raid"), [(2, 180.0)]);
}

#[test]
fn a_change_reaches_through_a_prefab_in_a_prefab_and_its_links_stay_inside_each_instance() {
    let workshop = Workshop::new();
    for (outer, inner, count) in [("wing", "patrol", 1), ("raid", "wing", 2)] {
        workshop.save(outer, &mut workshop.holding(inner, count));
        workshop.edit(outer, |_, _| ());
    }
    workshop.edit("patrol", |flight, route| {
        flight.orders = vec![order(Task::FollowRoute { route: RouteLink(route) }, Engage::Never)]
    });
    let raid = workshop.open("raid");
    let followed = nodes_with::<Spawn>(&raid.graph).map(|(.., spawn)| spawn.orders[0].task.clone());
    let routes =
        nodes_with::<Route>(&raid.graph).map(|(route, ..)| Task::FollowRoute { route: RouteLink(route) });
    assert_eq!(Vec::from_iter(followed), Vec::from_iter(routes));
}
