//! Opening mission control, and waiting for it.

use super::{Choice, MenuCommand, Page, Row, Screen};
use crate::app::coop::Coop;

pub fn page(coop: &Coop) -> Page {
    let Some(console) = &coop.console else {
        let rows =
            [Row::new("Try Again", MenuCommand::Host { network: false }), Row::new("Back", Choice::Back)];
        return Page::new("CO-OP", coop.trouble.clone().unwrap_or_default(), rows);
    };
    let network = console.is_open_to_network();
    let rows = [
        Row::new("Choose a Mission", Screen::Missions).with_help("The last four of the Landings are made for two."),
        Row::new("Open To", MenuCommand::Host { network: !network }).showing(if network { "the local network" } else { "this computer" })
            .with_help("A phone or a laptop needs the local network. The link is not encrypted, so use one that you trust."),
        Row::new("Wait Until Ready", MenuCommand::Wait(!coop.waits)).showing(if coop.waits { "yes" } else { "no" }).with_help("A mission starts when the controller presses GO."),
        Row::new("End Co-op", MenuCommand::StopHosting),
        Row::new("Back", Choice::Back).with_help("Mission control stays open."),
    ];
    Page::new(
        "CO-OP",
        "You fly. A second player opens this link in a browser, sees the whole picture, and talks you through it. For a phone, open it to the local network.",
        rows,
    )
}

pub fn waiting_page() -> Page {
    let rows =
        [Row::new("Start Without Them", MenuCommand::GoAhead), Row::new("Main Menu", MenuCommand::MainMenu)];
    Page::new("STANDING BY", "The mission starts when mission control opens this link and presses GO.", rows)
}
