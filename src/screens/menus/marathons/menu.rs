//! The Marathons menu: a card for the Boss Rush and one for the gauntlet, each with its stages, its
//! best runs, and the buttons that start or continue a run.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::{
    awards::{MarathonRecords, MarathonRun},
    game::MarathonKind,
};
use zuma_tools::storage::user::Profile;

use super::{
    run_widgets::{continues_run, main_figure, marathon_name, second_figure},
    stage_board::StageBoard,
};
use crate::{
    campaign,
    locale::{Phrase, phrase},
    screens::menus::{bake_ahead::BakeAhead, common::menu_header, new_game::starts_game},
    ui::{
        navigation::Menu,
        widgets::{
            NodeAnimation, SelectedOption, banner, button, heading, icon, spawn_framed_box,
            spawn_wall_screen,
        },
    },
    view::{
        art::{icons::Icon, outline_style::OutlineStyle},
        ui_style::{self, column, label, row},
    },
};

const CARD_WIDTH: f32 = 724.0;
const TABLE_SIZE: Vec2 = vec2(600.0, 126.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Marathons), spawn_marathons_menu);
}

fn spawn_marathons_menu(mut commands: Commands, profile: Res<Profile>) {
    for kind in MarathonKind::ALL {
        profile.settle_marathon(kind);
    }
    let (awards, progress) = (profile.awards(), profile.progress());
    let is_under_way = |&kind: &MarathonKind| awards.marathon(kind).under_way().is_some();
    let focused =
        MarathonKind::ALL.into_iter().find(is_under_way).unwrap_or(MarathonKind::BossRush);
    let card = Node { width: px(CARD_WIDTH), padding: UiRect::vertical(px(16)), ..column(8.0) };
    spawn_wall_screen(&mut commands, Menu::Marathons, |screen| {
        screen.spawn(column(18.0)).with_children(|page| {
            let title = banner(phrase!("marathons"), OutlineStyle::GOLD, 54.0);
            page.spawn(menu_header(title, Node::default()));
            let cards = Node { align_items: AlignItems::Stretch, ..row(32.0) };
            page.spawn((cards, NodeAnimation::slide_from(0.0, 36.0))).with_children(|cards| {
                for kind in MarathonKind::ALL {
                    let is_locked = !campaign::is_unlocked(kind.first_stage(), &progress);
                    spawn_framed_box(cards, card.clone()).with_children(|card| {
                        let records = awards.marathon(kind);
                        spawn_description(card, kind, records, is_locked);
                        card.spawn(Node { height: px(62), ..row(12.0) }).with_children(|line| {
                            match is_locked {
                                true => spawn_lock_note(line),
                                false => spawn_buttons(line, kind, records, kind == focused),
                            }
                        });
                    });
                }
            });
        });
    });
}

/// Spawns the name, the rule, the best runs, and the stages of the run under way or else the best.
fn spawn_description(
    card: &mut ChildSpawnerCommands,
    kind: MarathonKind,
    records: &MarathonRecords,
    is_locked: bool,
) {
    let rule = match kind {
        MarathonKind::BossRush => phrase!("boss-rush-rule"),
        MarathonKind::Gauntlet => phrase!("gauntlet-rule"),
    };
    card.spawn(heading(marathon_name(kind), OutlineStyle::GOLD, 42.0));
    card.spawn(label(rule, 22.0, ui_style::CREAM)).insert(TextLayout::justify(Justify::Center));
    let (run, rival) = match records.under_way() {
        Some(run) => (Some(run), records.rival()),
        None => (records.best.first(), None),
    };
    StageBoard { kind, is_locked, run, rival }.spawn(card);
    let table = Node {
        width: px(TABLE_SIZE.x),
        height: px(TABLE_SIZE.y),
        justify_content: JustifyContent::Start,
        ..column(3.0)
    };
    card.spawn(table).with_children(|table| {
        let title = if records.best.is_empty() {
            phrase!("marathon-no-best")
        } else {
            phrase!("marathon-best")
        };
        table.spawn(label(title, 20.0, ui_style::MUTED));
        for (rank, run) in records.best.iter().enumerate() {
            table
                .spawn(best_run_row(run, if rank == 0 { ui_style::GOLD } else { ui_style::CREAM }));
        }
    });
}

fn best_run_row(run: &MarathonRun, colour: Color) -> impl Bundle + use<> {
    let cell = |text, justify_content, colour| {
        let node = Node { flex_basis: px(0), flex_grow: 1.0, justify_content, ..row(0.0) };
        (node, children![label(text, 22.0, colour)])
    };
    let line = Node {
        width: percent(100),
        padding: UiRect::horizontal(px(16)),
        border_radius: BorderRadius::all(px(8)),
        ..row(0.0)
    };
    (
        line,
        BackgroundColor(Color::BLACK.with_alpha(0.45)),
        children![
            cell(main_figure(run), JustifyContent::Start, colour),
            cell(second_figure(run), JustifyContent::Center, colour),
            cell(Phrase::verbatim(run.began), JustifyContent::End, ui_style::MUTED),
        ],
    )
}

fn spawn_lock_note(line: &mut ChildSpawnerCommands) {
    line.spawn(icon(Icon::Lock, OutlineStyle::GOLD, 28.0));
    line.spawn(label(phrase!("marathon-locked"), 24.0, ui_style::GOLD));
}

fn spawn_buttons(
    line: &mut ChildSpawnerCommands,
    kind: MarathonKind,
    records: &MarathonRecords,
    has_focus: bool,
) {
    let [continue_name, start_name] = match kind {
        MarathonKind::BossRush => ["boss-rush-continue", "boss-rush-start"].map(Name::new),
        MarathonKind::Gauntlet => ["gauntlet-continue", "gauntlet-start"].map(Name::new),
    };
    let next = records.under_way().and_then(MarathonRun::next_game).map(|(mode, _)| mode);
    if let Some(mode) = next {
        let words = phrase!("marathon-continue", number = mode.number());
        line.spawn((button(words, continues_run(kind)), BakeAhead::BuiltIn(mode), SelectedOption))
            .insert(continue_name)
            .insert_if(AutoFocus, || has_focus);
    }
    let first = kind.first_stage();
    line.spawn((button(phrase!("marathon-start"), starts_game(first)), BakeAhead::BuiltIn(first)))
        .insert(start_name)
        .insert_if(SelectedOption, || next.is_none())
        .insert_if(AutoFocus, || has_focus && next.is_none());
}
