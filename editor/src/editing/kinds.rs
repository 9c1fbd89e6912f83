//! The variants that a field of an enum can take, and what stays when it takes another.

use super::{
    FieldPlace, ScriptField,
    links::{link_in, relink},
};
use crate::ui::spaced;
use boresight::authoring::{
    Aim, Choices, Compare, Condition, Ending, Engage, Formation, Health, Override, Phase, Repeat, Shape,
    Step, System, Task, Team, WeaponName, Who,
};
use boresight_sim::{
    pilot::AttackProfile,
    story::{Adjustment, SearchBound, Serves, SiteKind, Skill},
    world::RunwayState,
};
use fyrox::core::reflect::Reflect;
use std::{mem::discriminant, rc::Rc, str::FromStr};
use strum::VariantNames;

/// Each variant of an enum with its name, and the number of the one that a field has.
pub struct Kinds {
    pub all: Vec<(String, Rc<dyn Reflect>)>,
    pub chosen: usize,
}

impl Kinds {
    fn new<T: Reflect>(value: &dyn Reflect, all: impl Iterator<Item = (String, T)>) -> Option<Self> {
        let own: &T = value.as_any_raw().downcast_ref()?;
        let all = Vec::from_iter(all);
        let chosen = all.iter().position(|(_, kind)| discriminant(kind) == discriminant(own))?;
        Some(Self { all: all.into_iter().map(|(name, kind)| (name, Rc::new(kind) as _)).collect(), chosen })
    }

    /// Of a `value` whose variants hold nothing.
    pub fn of_plain(value: &dyn Reflect) -> Option<Self> {
        fn of<T: Reflect + VariantNames + FromStr>(value: &dyn Reflect) -> Option<Kinds> {
            Kinds::new::<T>(
                value,
                T::VARIANTS.iter().filter_map(|name| Some((spaced(name), name.parse().ok()?))),
            )
        }
        let types = [
            of::<Team>,
            of::<Formation>,
            of::<Shape>,
            of::<Engage>,
            of::<AttackProfile>,
            of::<Repeat>,
            of::<Who>,
            of::<Phase>,
            of::<System>,
            of::<Health>,
            of::<RunwayState>,
            of::<Serves>,
            of::<Skill>,
            of::<Compare>,
            of::<Ending>,
        ];
        types.into_iter().find_map(|of| of(value))
    }

    /// Of a `value` whose variants hold fields.
    pub fn of_holding(value: &dyn Reflect) -> Option<Self> {
        fn of<T: Reflect + Clone + Choices + Into<&'static str>>(value: &dyn Reflect) -> Option<Kinds> {
            Kinds::new::<T>(value, T::choices().into_iter().map(|kind| (kind.clone().into().into(), kind)))
        }
        [
            of::<Condition>,
            of::<Step>,
            of::<Task>,
            of::<Aim>,
            of::<Override>,
            of::<SiteKind>,
            of::<Adjustment>,
            of::<SearchBound>,
        ]
        .into_iter()
        .find_map(|of| of(value))
    }

    pub fn name(&self) -> &str {
        &self.all[self.chosen].0
    }
}

/// `kind` with what it can keep of `old`: links of the same kinds, and all else of the same name but measures and weapons.
/// A condition that becomes a list of conditions is the first in it.
pub fn changed_kind(old: &dyn Reflect, kind: &dyn Reflect) -> Option<Box<dyn Reflect>> {
    let (mut new, old) = (kind.try_clone_box()?, ScriptField::new(old, FieldPlace::default()));
    let links = Vec::from_iter(old.with_parts().into_iter().filter_map(|part| link_in(&*part.value)));
    new.fields_mut(&mut |fields| {
        for field in fields {
            let namesake = old.part(field.name.rsplit('@').next().unwrap_or_default());
            let value = field.value.field_value_as_reflect_mut();
            if let Some((kind, _)) = link_in(value) {
                links.iter().find(|(own, _)| *own == kind).inspect(|(_, node)| relink(value, *node));
            } else if let Some(kept) = namesake
                .filter(|part| part.get::<f32>().is_none() && part.get::<WeaponName>().is_none())
                .and_then(|part| part.value.try_clone_box())
            {
                _ = value.set(kept);
            } else if let Some(condition) = old.get::<Condition>() {
                _ = value.set(Box::new(vec![condition.clone()]));
            }
        }
    });
    Some(new)
}

#[cfg(test)]
mod tests {
    use super::*;
    use boresight::authoring::{GroupLink, ZoneLink};
    use fyrox::core::pool::Handle;

    fn changed(old: &Condition, name: &str) -> Condition {
        let kinds = Kinds::of_holding(old).unwrap();
        let (_, kind) = kinds.all.iter().find(|(own, _)| own == name).unwrap();
        changed_kind(old, &**kind).unwrap().take().unwrap()
    }

    #[test]
    fn missiles_that_become_bombs_do_not_keep_the_missile() {
        let of = |weapon: &str| WeaponName(weapon.into());
        let (old, kind) = (
            Override::Missiles { weapon: of("heatseeker"), count: 3 },
            Override::Bombs { weapon: of("bomb"), count: 8 },
        );
        let new: Override = changed_kind(&old, &kind).unwrap().take().unwrap();
        assert_eq!(new, Override::Bombs { weapon: of("bomb"), count: 3 });
    }

    #[test]
    fn a_condition_of_another_kind_keeps_the_links_that_still_fit() {
        let (group, zone) = (GroupLink(Handle::new(3, 1)), ZoneLink(Handle::new(4, 1)));
        let inside = Condition::InZone { group, zone, who: Who::All };
        assert_eq!(changed(&inside, "Out Of Zone"), Condition::OutOfZone { group, zone, who: Who::All });
        assert_eq!(changed(&inside, "Detected"), Condition::Detected { group });
        let not = changed(&inside, "Not");
        assert_eq!(not, Condition::Not { conditions: vec![inside.clone()] });
        assert_eq!(changed(&not, "Any"), Condition::Any { conditions: vec![inside] });
        assert_eq!(changed(&not, "Locked"), Condition::Locked { group });
        let flag = Condition::Flag { name: "alarm".into() };
        assert!(matches!(changed(&flag, "Counter"), Condition::Counter { name, .. } if name == "alarm"));
    }
}
