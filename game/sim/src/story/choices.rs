/// An enum whose variants hold values, as the Inspector offers it.
pub trait Choices: Sized {
    /// One of each variant, in order, with values to start from.
    fn choices() -> Vec<Self>;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::story::{Adjustment, Aim, Condition, Override, SearchBound, Step, Task};
    use std::{collections::HashSet, mem::discriminant};

    #[test]
    fn every_variant_is_offered_and_in_the_manual() {
        fn check<T: Choices + strum::EnumCount>(name: fn(&T) -> &'static str) {
            assert_eq!(HashSet::<_>::from_iter(T::choices().iter().map(discriminant)).len(), T::COUNT);
            for choice in T::choices() {
                assert!(
                    [include_str!("../../../../docs/story.md"), include_str!("../../../../docs/balance.md")]
                        .concat()
                        .contains(&format!("| {} |", name(&choice))),
                    "{}",
                    name(&choice)
                );
            }
        }
        check::<Adjustment>(|choice| choice.into());
        check::<SearchBound>(|choice| choice.into());
        check::<Aim>(|choice| choice.into());
        check::<Condition>(|choice| choice.into());
        check::<Override>(|choice| choice.into());
        check::<Step>(|choice| choice.into());
        check::<Task>(|choice| choice.into());
    }
}
