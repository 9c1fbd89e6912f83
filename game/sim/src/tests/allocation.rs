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
