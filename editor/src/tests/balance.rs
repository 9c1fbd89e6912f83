use super::{driver::Designer, editor_process::in_editor};

/// Flying takes longer than the driver's usual patience on a busy machine.
fn wait_while_flying(designer: &Designer) {
    while designer.place_of_text("runs...").is_some() {
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
}

#[test]
fn balance_rates_three_pilots_and_a_run_opens_in_the_preview() {
    in_editor(|designer| {
        designer.click("Balance");
        designer.click("Balance");
        wait_while_flying(designer);
        designer.wait_for_text("The ace was not flown");
        designer.click("Balance");
        wait_while_flying(designer);
        ["The rookie wins", "The veteran wins", "The ace wins"]
            .into_iter()
            .for_each(|words| designer.wait_for_text(words));
        let cause = designer.place_of_text("runs: Your side was wiped out").unwrap();
        designer.drag(cause, cause);
        designer.wait_for_text("Failure after");
        designer.wait_for_text("wiped out. Click an aircraft");
    });
}

#[test]
fn the_tuner_tells_a_change_that_matters_from_one_that_does_not() {
    in_editor(|designer| {
        designer.click("Tuner");
        for (section, field, value, verdict) in [
            ("Gear", "gear.steering_deg", "3", "No run of 100 ended differently"),
            ("Basics", "health", "5", "more than noise"),
        ] {
            designer.click_word("Sections", section);
            designer.fill_in(field, value);
            designer.click("What did this change?");
            wait_while_flying(designer);
            designer.wait_for_text(verdict);
        }
    });
}
