//! Editing a puzzle: painting its row of balls and its magazine, with its par as it changes.

use std::sync::Arc;

use bevy::{input_focus::InputFocus, prelude::*};
use zuma_core::{
    game::{Contest, Header, Order},
    rules::{Cell, Colour, Ruleset, Shot},
    sim::replay::perform,
};
use zuma_tools::solver::{self, Search};

use super::{
    Editor, EditorSystems,
    chrome::panel,
    controls::{
        Panel, Shows, chip_node, does, field, glyph, is_typing, refill, square_node, stepper, words,
    },
};
use crate::{
    app::{Active, BoardLayout, ShownGame, canvas::Canvas},
    locale::{Phrase, phrase},
    ui::{
        input::PointerState,
        navigation::Navigator,
        widgets::{Activate, SelectedOption, artwork, blank_button},
    },
    view::{
        art::{balls, svg::svg},
        theme::{self, column, label, row},
    },
};

const MOST_CELLS: u32 = 10_000;
const MOST_SHOTS: usize = 1000;
/// The others are reached through the text field.
const SHOTS_SHOWN: usize = 14;

pub(super) fn plugin(app: &mut App) {
    let show = (fill_settings.run_if(not(is_typing)), fill_par, fill_magazine);
    app.add_systems(
        Update,
        (paint.in_set(EditorSystems::Control), show.in_set(EditorSystems::Show)),
    );
}

#[derive(PartialEq)]
struct Settings(u64);

#[derive(PartialEq)]
struct Par(Option<Search>);

#[derive(PartialEq)]
struct Magazine(u64, Option<Colour>);

pub(super) fn spawn_head(root: &mut ChildSpawnerCommands) {
    let node = Node { padding: UiRect::axes(px(14), px(8)), ..row(36.0) };
    let par = Node { width: px(400), ..column(6.0) };
    root.spawn((
        panel(node),
        children![(column(6.0), Shows::<Settings>::default()), (par, Shows::<Par>::default())],
    ));
}

pub(super) fn spawn_foot(root: &mut ChildSpawnerCommands) {
    let node = Node { height: px(84), ..row(5.0) };
    root.spawn((panel(node), Shows::<Magazine>::default()));
}

fn colours(letters: &str) -> Vec<Colour> {
    letters.chars().filter_map(Colour::from_letter).collect()
}

fn letters(colours: &[Colour]) -> String {
    colours.iter().map(|colour| colour.letter()).collect()
}

fn load(contest: &mut Contest, magazine: Vec<Colour>) {
    if contest.magazine() != magazine {
        contest.shots = magazine.into_iter().map(|colour| Shot { colour, cell: Cell(1) }).collect();
    }
}

/// Paints the ball at `index`, or adds one after the last. Without a colour it takes that one out.
fn dab(row: &mut Vec<Colour>, index: usize, brush: Option<Colour>) {
    match (brush, row.get_mut(index)) {
        (Some(colour), Some(ball)) => *ball = colour,
        (Some(colour), None) => row.push(colour),
        (None, Some(_)) => _ = row.remove(index),
        (None, None) => {}
    }
}

/// A title cannot hold a comment's sign, and needs a letter.
fn retitle(contest: &mut Contest, name: Option<&str>, lesson: Option<&str>) {
    let (old_name, old_lesson) = contest.name_and_lesson();
    let [name, lesson] = [name.or(old_name), lesson.or(old_lesson)]
        .map(|it| it.unwrap_or_default().replace('#', "").trim().to_owned());
    let title = if lesson.is_empty() { name } else { format!("{name}: {lesson}") };
    contest.title = title.contains(char::is_alphabetic).then_some(title);
}

fn fill_settings(mut commands: Commands, panel: Panel<Settings>, editor: Res<Editor>) {
    let Some(contest) = editor.project.puzzle() else { return };
    let text = |row: &mut ChildSpawnerCommands,
                name: Phrase,
                text: &str,
                size,
                set: fn(&mut Contest, &str)| {
        let id = name.name();
        row.spawn((Node { width: px(92), margin: UiRect::left(px(14)), ..default() }, words(name)));
        row.spawn(field(id.clone(), text, size, move |editor, text| {
            editor.change_puzzle(Some(&id), |it| set(it, text))
        }));
    };
    refill(&mut commands, panel, Settings(editor.project.revision()), |panel| {
        let (name, lesson) = contest.name_and_lesson();
        panel.spawn(row(4.0)).with_children(|row| {
            text(row, phrase!("key-name"), name.unwrap_or_default(), (330.0, 28), |it, text| {
                retitle(it, Some(text), None)
            });
            text(
                row,
                phrase!("puzzle-lesson"),
                lesson.unwrap_or_default(),
                (520.0, 90),
                |it, text| retitle(it, None, Some(text)),
            );
        });
        panel.spawn(row(4.0)).with_children(|row| {
            let room = MOST_CELLS as usize - 1;
            text(row, phrase!("key-balls"), &letters(&contest.balls), (330.0, room), |it, text| {
                it.balls = colours(text)
            });
            let magazine = letters(&contest.magazine());
            text(row, phrase!("puzzle-shots"), &magazine, (230.0, MOST_SHOTS), |it, text| {
                load(it, colours(text))
            });
            row.spawn(Node { width: px(286), justify_content: JustifyContent::End, ..default() })
                .with_children(|end| {
                    stepper(
                        end,
                        phrase!("puzzle-cells"),
                        (contest.length.into(), 1.0),
                        |editor, run, cells| {
                            editor.change_puzzle(run, |contest| {
                                contest.length = (cells as u32).min(MOST_CELLS)
                            });
                        },
                    );
                });
        });
    });
}

fn fill_par(mut commands: Commands, panel: Panel<Par>, editor: Res<Editor>) {
    let (par, colour) = match &editor.judge.search {
        None => (phrase!("puzzle-solving"), theme::MUTED),
        Some(Search::Shortest(cells)) => (phrase!("puzzle-proven", par = cells.len()), theme::GOLD),
        Some(Search::OutOfBudget { best: Some(cells) }) => {
            (phrase!("puzzle-unproven", par = cells.len()), theme::CREAM)
        }
        Some(Search::OutOfBudget { best: None }) => (phrase!("puzzle-undecided"), theme::MUTED),
        Some(Search::Impossible) => (phrase!("puzzle-impossible"), theme::ALARM),
    };
    refill(&mut commands, panel, Par(editor.judge.search.clone()), |panel| {
        panel.spawn((par.name(), label(par, 30.0, colour)));
        if editor.judge.solution().is_some() {
            let name = phrase!("puzzle-watch");
            panel.spawn((
                blank_button(name.name(), chip_node(), watch),
                children![glyph(svg!("editor/play")), words(name)],
            ));
        }
    });
}

fn watch(_: On<Activate>, editor: Res<Editor>, mut navigator: Navigator) {
    let Some((mut contest, cells)) = editor.project.puzzle().cloned().zip(editor.judge.solution())
    else {
        return;
    };
    solver::aim(&mut contest, cells);
    navigator.watch(Arc::new(perform(Header::of_contest(contest, "", Ruleset::default()))));
}

fn fill_magazine(mut commands: Commands, panel: Panel<Magazine>, editor: Res<Editor>) {
    let Some(contest) = editor.project.puzzle() else { return };
    let slot = || Node { width: px(58), height: px(58), ..square_node() };
    let ball = |colour| artwork(move |scale| balls::body(colour, 44.0 * scale, true));
    let heading = |name| {
        (
            Node { margin: UiRect::new(px(26), px(8), px(0), px(0)), ..default() },
            label(name, 22.0, theme::GOLD),
        )
    };
    refill(&mut commands, panel, Magazine(editor.project.revision(), editor.brush), |foot| {
        foot.spawn(heading(phrase!("puzzle-brush")));
        for brush in Colour::ALL.map(Some).into_iter().chain([None]) {
            let name = Name::new(
                brush.map_or("brush-erase".to_owned(), |colour| format!("brush-{colour}")),
            );
            let mut button =
                foot.spawn(blank_button(name, slot(), does(move |editor| editor.brush = brush)));
            button.insert_if(SelectedOption, || brush == editor.brush);
            match brush {
                Some(colour) => button.with_child(ball(colour)),
                None => button.with_child(glyph(svg!("editor/delete"))),
            };
        }
        foot.spawn(heading(phrase!("puzzle-shots")));
        let shown =
            contest.magazine().into_iter().map(Some).chain([None]).enumerate().take(SHOTS_SHOWN);
        for (index, shot) in shown {
            let paint = does(move |editor| {
                let brush = editor.brush;
                editor.change_puzzle(None, |contest| {
                    let mut magazine = contest.magazine();
                    dab(&mut magazine, index, brush);
                    load(contest, magazine);
                });
            });
            let mut button =
                foot.spawn(blank_button(Name::new(format!("shot-{index}")), slot(), paint));
            match shot {
                Some(colour) => button.with_child(ball(colour)),
                None => button.with_child(glyph(svg!("editor/plus"))),
            };
        }
    });
}

/// A drag paints every ball that it passes, and a right click takes one out.
fn paint(
    mut editor: ResMut<Editor>,
    (pointer, canvas, layout): (Res<PointerState>, Res<Canvas>, Active<&BoardLayout>),
    (mut active, mut focus): (Active<&mut ShownGame>, ResMut<InputFocus>),
    mut is_painting: Local<bool>,
) {
    if editor.project.puzzle().is_none() || active.is_arcade() {
        return;
    }
    let cell_at = |pixel| {
        let at = canvas.to_screen(pixel);
        ((at.y - BoardLayout::BOARD_Y).abs() < 1.5 * layout.pitch).then(|| layout.cell_at(at.x))
    };
    let mut dab_at = |editor: &mut Editor, cell: Cell, brush: Option<Colour>| {
        focus.clear();
        editor.change_puzzle(Some("paint"), |contest| {
            let index = cell.0 as usize - 1;
            contest
                .balls
                .extend(brush.into_iter().cycle().take(index.saturating_sub(contest.balls.len())));
            dab(&mut contest.balls, index, brush);
        });
    };
    let brush = editor.brush;
    for cell in pointer
        .drag_path
        .iter()
        .filter_map(|&pixel| cell_at(pixel))
        .filter(|_| *is_painting && brush.is_some())
    {
        dab_at(&mut editor, cell, brush);
    }
    *is_painting &= pointer.is_down;
    for (click, cell) in
        pointer.clicks.iter().filter_map(|click| Some((click, cell_at(click.pixel)?)))
    {
        editor.project.end_run();
        *is_painting = click.button == PointerButton::Primary;
        dab_at(&mut editor, cell, brush.filter(|_| *is_painting));
    }
    // The shooter follows the pointer, and so the view shows what the first shot would do there.
    let pointed = active.simulation().turns().map(|turns| turns.pointed);
    if let Some(cell) = pointer.pixel.and_then(cell_at).filter(|&cell| Some(cell) != pointed) {
        active.advance(|simulation| simulation.step(&[Order::Point(cell)]));
    }
}
