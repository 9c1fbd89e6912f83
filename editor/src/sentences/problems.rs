use super::{MissionRow, field_menus};
use crate::{
    editing::{Intent, MissionView, ScriptField, links, remedies},
    ui::{ACCENT, ERROR, FIX, Word, WordRow},
};
use boresight::authoring::{Problem, Severity};
use boresight_sim::check::Remedy;

/// A problem in words, and under it the button for its fix if it has one.
pub fn problem_rows(
    problem: &Problem,
    indent: u8,
    view: &MissionView,
) -> impl Iterator<Item = MissionRow> + use<> {
    let node = problem.node;
    let fix = Remedy::of(problem).and_then(|remedy| {
        let intent = match remedy.clone() {
            Remedy::ChooseLink => {
                let scripts = ScriptField::all_of(view.node(node)?);
                field_menus::change(
                    scripts.iter().flat_map(|script| links::broken_in(script, view)).next()?.place.clone(),
                    &[],
                )
            }
            remedy => Intent::edit("Fix Problem", move |edit| remedies::apply(&remedy, node, edit)),
        };
        Some(WordRow::of([Word::button(remedies::words(remedy, view), FIX, intent)]))
    });
    let cause =
        WordRow::note(&problem.cause, if problem.severity == Severity::Error { ERROR } else { ACCENT });
    [cause].into_iter().chain(fix).map(move |row| row.indented(indent))
}
