//! Counts what the test's own thread allocates.

use super::*;
use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_steady_tick_allocates_no_more_than_the_engine_needs() {
    let mut harness = Harness::new();
    let skirmish = Setup { skirmish: Some(fighters((20, "ace"), (20, "veteran"))), ..Setup::default() };
    for (mission, setup) in [
        ("duel", skirmish),
        ("escort", Setup::default()),
        ("strike", Setup::default()),
        ("canyon", Setup::default()),
        ("shuttle-final", Setup::default()),
    ] {
        let level = harness.mission(mission);
        harness.simulator.run(&level, &setup, 25.0).unwrap();
        // The engine needs its switches, and a queue that doubles up to the number of scripts.
        let mut counts = [(); 601].map(|()| {
            let before = ALLOCATIONS.get();
            harness.simulator.step(None);
            ALLOCATIONS.get() - before
        });
        counts.sort();
        let nodes = harness.simulator.graph().capacity();
        let engines = 2 + nodes.ilog2();
        assert!(counts[300] <= engines as usize, "{mission}: {} with {nodes} nodes", counts[300]);
    }
}

/// Time is for `boresight-editor benchmark-story`. Work that grows too fast mostly allocates as it goes.
#[test]
fn checking_ten_times_the_story_allocates_at_most_fifteen_times_as_often() {
    let harness = Harness::new();
    let [small, large] = [20, 200].map(|stages| {
        let level = harness.try_story(|mission| {
            // Each stage waits on the next, which is the worst order.
            for stage in 0..stages {
                let group = mission.flight(
                    "Flight",
                    Team::Red,
                    "dummy",
                    at(100.0 * f64::from(stage) - 10_000.0, 5000.0, 0.0),
                );
                mission.spawn(group).waves.waits = true;
                mission.objective("Objective", Aim::Destroy { group, percent: 100.0 }, 0.0);
                let start = if stage + 1 == stages { after(1.0) } else { flag(&(stage + 1).to_string()) };
                mission.once("Stage", start, &[Step::Spawn { group }, set(&stage.to_string(), true)]);
            }
        });
        let (level, library, before) = (level.unwrap(), crate::testing::library(), ALLOCATIONS.get());
        assert_eq!(inspect(&level.scene.graph, Ok(&level.ground), &library), []);
        ALLOCATIONS.get() - before
    });
    assert!(large <= 15 * small, "{small} and {large}");
}
