//! The menu that starts a race, against the recording on offer, the player's best or a bot.
//!
//! A race is an ordinary game on the level and the seed of its rival's recording.

use bevy::prelude::*;
use zuma_core::{
    bot::{Bot, Skill},
    game::{GameHeader, Setup, Steps},
};
use zuma_tools::storage::user::{Profile, RivalKind};

use super::common::{go_back_to_game_or_table, preview};
use crate::{
    locale::{Phrase, phrase},
    screens::play::Session,
    ui::{
        launch::NextGame,
        navigation::{Menu, Navigator},
        rival::{RaceOffer, Rival, race_header},
        widgets::{Activate, BackButton, PrimaryButton, blank_button, button, spawn_panel},
    },
    view::ui_style::{self, column, label, paragraph, row},
};

const PREVIEW_WIDTH: f32 = 520.0;
const BUTTON_SIZE: Vec2 = vec2(600.0, 66.0);
const TITLE_ROOM: usize = 34;
/// A bot's endless game is cut off here, since all of it is played before the race starts.
const BOT_TIME_LIMIT: Steps = Steps::seconds(30 * 60);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Race), spawn_race_menu);
}

/// Where a rival's recording comes from.
#[derive(Clone)]
enum RivalSource {
    Recording(RaceOffer),
    /// The bot plays the race's level and seed when it is chosen.
    Bot(Skill),
}

#[derive(Clone)]
struct RivalChoice {
    /// Names the button, for the window tests.
    id: String,
    source: RivalSource,
    own_header: GameHeader,
}

impl RivalChoice {
    fn load(self) -> Result<NextGame, Phrase> {
        let offer = match self.source {
            RivalSource::Recording(offer) => offer,
            RivalSource::Bot(skill) => {
                // Friends who race a bot on one seed get the same game from it.
                let seed = match self.own_header.setup {
                    Setup::Arcade { seed, .. } => seed,
                    Setup::Turns { .. } => 0,
                };
                let replay = Bot::new(skill, seed).record(self.own_header.clone(), BOT_TIME_LIMIT);
                RaceOffer { replay: replay.into(), kind: RivalKind::Bot(skill) }
            }
        };
        Ok(NextGame::race(Rival::verified(offer, self.own_header)?.into()))
    }
}

/// The offered recording, the player's best if that is another game, and the bots.
fn rival_choices(
    offer: &RaceOffer,
    just_played: Option<&GameHeader>,
    profile: &Profile,
) -> Vec<RivalChoice> {
    let progress = profile.progress();
    let recording = |id: &str, offer: RaceOffer| RivalChoice {
        id: id.to_owned(),
        own_header: race_header(&offer.replay.header, just_played, &progress),
        source: RivalSource::Recording(offer),
    };
    let offered = recording("race-offered", offer.clone());
    let best = profile.library.best_game(&offer.replay.header);
    let best = best.filter(|best| best.checks != offer.replay.checks);
    let best = best.map(|best| RaceOffer { replay: best.into(), kind: RivalKind::OwnBest });
    let best = best.map(|best| recording("race-best", best));
    let bots = Skill::ALL.map(|skill| RivalChoice {
        id: format!("race-{skill}"),
        source: RivalSource::Bot(skill),
        own_header: offered.own_header.clone(),
    });
    [offered].into_iter().chain(best).chain(bots).collect()
}

fn spawn_race_menu(
    mut commands: Commands,
    (offer, session): (Res<RaceOffer>, Option<Res<Session>>),
    profile: Res<Profile>,
) {
    // The game that has just ended may still be on its way to the best ones.
    profile.flush();
    let just_played = session.as_deref().filter(|it| !it.options.is_trial).map(Session::header);
    let choices = rival_choices(&offer, just_played, &profile);
    let header = &choices[0].own_header;
    let is_slot_taken = || {
        let mut games = profile.unfinished().into_iter();
        games.any(|game| game.replay.header.continue_slot() == header.continue_slot())
    };
    let warning = match header.mode() {
        None => Some((phrase!("race-sets-no-best"), ui_style::MUTED)),
        Some(mode) if mode.is_for_score() && is_slot_taken() => {
            Some((phrase!("race-ends-unfinished"), ui_style::WARNING))
        }
        Some(_) => None,
    };
    spawn_panel(&mut commands, Menu::Race, phrase!("race"), |panel| {
        panel.spawn(label(phrase!("race-aim"), 23.0, ui_style::CREAM));
        panel.spawn(row(36.0)).with_children(|halves| {
            halves.spawn(Node { width: px(PREVIEW_WIDTH), ..column(10.0) }).with_children(|left| {
                if let Some(level) = header.setup.level() {
                    left.spawn(preview(level.clone(), PREVIEW_WIDTH));
                }
                left.spawn(label(Phrase::title(&header.title, TITLE_ROOM), 27.0, ui_style::GOLD));
                let friend =
                    paragraph(phrase!("race-friend"), 20.0, ui_style::MUTED, Justify::Center);
                left.spawn((Node { width: px(PREVIEW_WIDTH), ..default() }, friend));
            });
            halves.spawn(column(10.0)).with_children(|list| {
                for (index, choice) in choices.iter().enumerate() {
                    list.spawn(rival_button(choice.clone()))
                        .insert_if(PrimaryButton, || index == 0);
                }
            });
        });
        if let Some((warning, colour)) = warning {
            panel.spawn(label(warning, 21.0, colour));
        }
        panel.spawn((button(phrase!("back"), go_back_to_game_or_table), BackButton));
    });
}

fn rival_button(choice: RivalChoice) -> impl Bundle {
    let (name, detail) = match &choice.source {
        RivalSource::Recording(offer) => {
            (offer.name(), label(Phrase::number(offer.replay.score()), 28.0, ui_style::GOLD))
        }
        &RivalSource::Bot(skill) => {
            let manner = match skill {
                Skill::Novice => phrase!("race-novice-manner"),
                Skill::Average => phrase!("race-average-manner"),
                Skill::Expert => phrase!("race-expert-manner"),
            };
            (RivalKind::Bot(skill).into(), label(manner, 20.0, ui_style::MUTED))
        }
    };
    let node = Node {
        width: px(BUTTON_SIZE.x),
        height: px(BUTTON_SIZE.y),
        padding: UiRect::horizontal(px(24)),
        border_radius: BorderRadius::all(px(14)),
        justify_content: JustifyContent::SpaceBetween,
        ..row(12.0)
    };
    let (id, name) = (Name::new(choice.id.clone()), label(name, 28.0, ui_style::CREAM));
    let start = move |_: On<Activate>, mut navigator: Navigator| {
        let choice = choice.clone();
        navigator.load(move || choice.load().map(Into::into));
    };
    (blank_button(id, node, start), children![name, detail])
}
