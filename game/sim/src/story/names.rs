//! Names of stat files. They have types of their own so that the Inspector can offer a list.

use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

macro_rules! file_name {
    ($(#[$doc:meta])* $name:ident, $usual:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Reflect)]
        pub struct $name(pub String);

        impl Default for $name {
            fn default() -> Self {
                Self($usual.into())
            }
        }

        impl Visit for $name {
            fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
                self.0.visit(name, visitor)
            }
        }
    };
}

file_name!(
    /// A file in `data/aircraft`, without its `.ron`.
    AircraftName,
    "fighter"
);
file_name!(
    /// A file in `data/climates`, without its `.ron`.
    ClimateName,
    "temperate"
);
file_name!(
    /// A file in `data/pilots`, without its `.ron`.
    PilotName,
    "veteran"
);
file_name!(
    /// A file in `data/units`, without its `.ron`.
    UnitName,
    "truck"
);
file_name!(
    /// One of the `loadouts` in an aircraft's file. An empty name stands for what the file has it carry.
    LoadoutName,
    ""
);
file_name!(
    /// A file in `data/weapons`, without its `.ron`.
    WeaponName,
    "cannon"
);

// The Inspector's lists need this of their items.
fyrox::core::uuid_provider!(LoadoutName = "c85d2f47-1b9e-4a36-8e70-f4a3b6d19c52");
