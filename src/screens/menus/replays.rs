//! The list of recordings.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use bevy::prelude::*;

use crate::{
    formats::{
        replay::{Replay, Setup},
        text::{counted, shortened, thousands},
    },
    rules::Outcome,
    screens::{
        Screen, go_back, open,
        profile::{self, Profile},
        ui::{Ui, toast},
        viewer,
    },
    storage::{
        library::{RECENT_CAP, Shelf},
        read,
    },
    view::{
        art::{icons::Icon, ink::Ink},
        theme::{self, column, row},
    },
};

const ROWS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Browsing { shelf: Shelf::Recent, page: 0 })
        .add_systems(OnEnter(Screen::Replays), build);
}

#[derive(Resource, Clone, Copy)]
struct Browsing {
    shelf: Shelf,
    page: usize,
}

fn browse(shelf: Shelf, page: usize) -> impl Fn(&mut World) {
    move |world| {
        world.insert_resource(Browsing { shelf, page });
        open(world, Screen::Replays);
    }
}

fn build(world: &mut World) {
    let Browsing { shelf, page } = *world.resource();
    let files = world.resource::<Profile>().library.list(shelf);
    let pages = files.len().div_ceil(ROWS).max(1);
    let page = page.min(pages - 1);

    let mut ui = Ui::screen(world, 0.6).on_back(go_back);
    let mut panel = ui.panel("Replays");
    let mut top = panel.add(Node {
        width: px(1120),
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    });
    let mut tabs = top.add(row(10.0));
    for (name, tab) in
        [("Recent", Shelf::Recent), ("Best runs", Shelf::Best), ("Kept", Shelf::Kept)]
    {
        let button = tabs.small_button(name, browse(tab, 0));
        if tab == shelf {
            button.prominent();
        }
    }
    let mut pager = top.add(row(10.0));
    pager.round_button(browse(shelf, (page + pages - 1) % pages)).icon(
        Icon::ShotBack,
        Ink::GLYPH,
        18.0,
    );
    pager.label(format!("{} / {pages}", page + 1), 22.0, theme::CREAM);
    pager.round_button(browse(shelf, (page + 1) % pages)).icon(Icon::ShotOn, Ink::GLYPH, 18.0);
    pager.small_button("Back", go_back).styled(|node| node.margin = UiRect::left(px(20)));

    let mut list = panel.add(Node {
        height: px(ROWS as f32 * 66.0),
        justify_content: JustifyContent::Start,
        ..column(8.0)
    });
    for (path, written) in files.iter().skip(page * ROWS).take(ROWS) {
        line(&mut list.add(row(10.0)), path.clone(), *written, shelf);
    }
    if files.is_empty() {
        list.label("Nothing here yet.", 26.0, theme::MUTED)
            .styled(|node| node.margin = UiRect::top(px(190)));
    }
    panel.label(format!("Every game is recorded. The last {RECENT_CAP} stay; best runs and kept games stay for good."), 19.0, theme::MUTED);
}

/// A replay's title, result, score and length.
fn columns(replay: &Replay) -> [String; 4] {
    let result = match replay.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None if replay.can_go_on() => "unfinished",
        None => "out of shots",
    };
    let score = match replay.header.game {
        Setup::Arcade { .. } => thousands(replay.score()),
        Setup::Turns { .. } => counted(replay.score(), "shot"),
    };
    [shortened(&replay.header.title, 28), result.to_owned(), score, replay.length().clock()]
}

fn line(ui: &mut Ui, path: PathBuf, written: SystemTime, shelf: Shelf) {
    let replay = read::replay(&path).map(Arc::new);
    let [title, result, score, length] = match &replay {
        Ok(replay) => columns(replay),
        Err(_) => ["Cannot be read".to_owned(), default(), default(), default()],
    };
    let time = jiff::Timestamp::try_from(written)
        .unwrap_or_default()
        .to_zoned(jiff::tz::TimeZone::system());
    let has_button = shelf != Shelf::Best && replay.is_ok();
    let frame = Node {
        width: px(if has_button { 986 } else { 1120 }),
        height: px(58),
        padding: UiRect::horizontal(px(22)),
        border_radius: BorderRadius::all(px(16)),
        justify_content: JustifyContent::Start,
        ..row(0.0)
    };
    let watched = replay.clone();
    let mut tile = ui.tile(frame, move |world| match &watched {
        Ok(replay) => viewer::begin(world, replay.clone(), viewer::Exit::Replays),
        Err(error) => toast(world, error),
    });
    let verdict = if result == "won" { theme::MINT } else { theme::MUTED };
    let date = time.strftime("%Y-%m-%d %H:%M").to_string();
    for (words, width, colour) in [
        (title, 350.0, theme::CREAM),
        (result, 150.0, verdict),
        (score, 140.0, theme::GOLD),
        (length, 100.0, theme::MUTED),
        (date, 200.0, theme::MUTED),
    ] {
        tile.label(words, 23.0, colour).wide(width);
    }
    let Some(replay) = replay.ok().filter(|_| has_button) else { return };
    let is_kept = ui.world.resource::<Profile>().library.is_kept(&path);
    let toggle = move |world: &mut World| {
        if !is_kept {
            profile::keep(world, &replay, Some(&path));
        } else if let Err(error) = world.resource::<Profile>().library.release(&path) {
            toast(world, error);
        }
        open(world, Screen::Replays);
    };
    ui.small_button(if is_kept { "Unkeep" } else { "Keep" }, toggle).wide(124.0);
}
