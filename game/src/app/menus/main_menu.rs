use super::{MenuCommand, Page, Row, Screen, missions::standing_in};
use crate::app::{daily::Daily, surroundings::Surroundings};

/// The mission that has a row of its own, if the data folder has it.
const SURVIVAL: &str = "survival";

pub fn page(surroundings: &Surroundings) -> Page {
    let (campaigns, daily) = (surroundings.campaigns, Daily::today());
    let records = campaigns.progress.records();
    let lessons = campaigns.others.iter().enumerate().filter(|(_, campaign)| campaign.lessons).map(
        |(index, campaign)| {
            Row::new(&campaign.title, Screen::Campaign(index))
                .showing(standing_in(campaign, &campaigns.progress))
                .with_help(&campaign.about)
        },
    );
    let survival = campaigns.request(SURVIVAL).map(|request| {
        Row::new("Survival", MenuCommand::Brief(request.into()))
            .showing(records.scores.get(SURVIVAL).map_or(String::new(), |best| format!("best {best}")))
            .with_help("Waves that grow until you fall. Land between them to rearm.")
    });
    let is_daily_won = campaigns.progress.of(&daily.name()).is_some();
    let rows = [
        Some(
            Row::new("Missions", Screen::Missions)
                .with_help("Fly a campaign, or any other mission in the data folder."),
        ),
        Some(
            Row::new("Instant Action", Screen::InstantAction)
                .with_help("Choose a map and whom to fight, or have a new mission made."),
        ),
        Some(
            Row {
                medals: is_daily_won.then(|| records.medals_of(&daily.name())),
                ..Row::new("Mission of the Day", MenuCommand::Daily(daily.clone()))
            }
            .showing(daily.kind.title())
            .with_help(format!(
                "The same for everyone on {}. {}",
                daily.date,
                daily.kind.about()
            )),
        ),
        survival,
        Some(
            Row::new("Co-op", Screen::Coop)
                .with_help("Fly with a second player in mission control, who needs only a browser."),
        ),
        Some(Row::new("Replays", Screen::Replays).with_help("Watch your recent flights.")),
        Some(
            Row::new("Pilot's Record", Screen::PilotRecord)
                .with_help("Your flights, medals and unlocked aircraft."),
        ),
        Some(Row::new("Options", Screen::Options).with_help("Graphics, sound, the HUD and controls.")),
    ];
    let rows = lessons.chain(rows.into_iter().flatten()).chain(surroundings.headset_rows());
    Page::new(
        "BORESIGHT",
        "Air combat, for people who make missions.",
        rows.chain([Row::new("Quit", MenuCommand::Quit)]),
    )
}
