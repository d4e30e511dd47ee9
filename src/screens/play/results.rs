//! The results screen.

use bevy::prelude::*;

use super::{
    Session,
    overlay::{undo, way_out},
    restart, sealed, start,
    tally::Tally,
};
use crate::{
    campaign::{self, Entry},
    formats::{
        orders::Steps,
        text::{counted, thousands},
    },
    rules::Outcome,
    screens::{
        Screen,
        exports::{self, Part},
        input::Input,
        leave_to,
        profile::{self, Profile},
        ui::{Interacting, Ui},
        viewer,
    },
    sim::{Simulation, arcade::Arcade, turns::Turns},
    sound::Effect,
    view::{
        Cues, Frame, Stage,
        art::{icons::Icon, ink::Ink},
        theme::{self, column, plate, row},
    },
};

/// A player who is still clicking at the chain must not press a button with it.
const DEAF_SECONDS: f32 = 0.45;
const SECONDS_PER_STAR: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_systems(OnEnter(Screen::Results), build)
        .add_systems(OnEnter(Screen::Playing), |mut shown: ResMut<Shown>| shown.0 = 0.0)
        .add_systems(
            Update,
            unfold.in_set(Frame::Act).before(Interacting).run_if(in_state(Screen::Results)),
        );
}

/// For how many seconds these results have been up.
#[derive(Resource, Default)]
struct Shown(f32);

impl Shown {
    fn stars(&self) -> u8 {
        (self.0 / SECONDS_PER_STAR) as u8
    }
}

fn unfold(
    mut shown: ResMut<Shown>,
    time: Res<Time>,
    session: Res<Session>,
    mut input: ResMut<Input>,
    mut cues: ResMut<Cues>,
) {
    let index = shown.stars();
    shown.0 += time.delta_secs();
    if shown.stars() > index
        && session.tally.and_then(|tally| tally.stars).is_some_and(|stars| index < stars)
    {
        cues.play(Effect::Star { index });
    }
    if shown.0 < DEAF_SECONDS {
        input.consume();
    }
}

/// The words and figures of one result.
struct Report {
    heading: (&'static str, Ink),
    lines: Vec<(String, String)>,
    total: Option<u32>,
    notes: Vec<String>,
}

impl Report {
    fn of_arcade(
        game: &Arcade,
        simulation: &Simulation,
        tally: Tally,
        profile: &Profile,
        entry: Option<Entry>,
    ) -> Self {
        let (score, level) = (game.score, &game.arena.level);
        let is_won = tally.stars.is_some_and(|stars| stars > 0);
        let time = simulation.ending().map_or(simulation.now(), |ending| ending.at).clock();
        let longest = if score.longest_chain > 1 {
            format!(" (longest ×{})", score.longest_chain)
        } else {
            String::new()
        };
        let mut lines = vec![
            ("Balls cleared".to_owned(), score.balls),
            (format!("Chain reactions{longest}"), score.links),
            ("Streaks".to_owned(), score.streaks),
            ("Gap shots".to_owned(), score.gaps),
        ];
        let mut notes = vec![format!(
            "{time}  ·  {}  ·  {}",
            counted(game.shooter.shots, "shot"),
            counted(score.clearing_shots, "clear")
        )];
        if is_won {
            let par = Steps::seconds(level.par.into()).clock();
            lines.extend([
                ("Spare track".to_owned(), score.spare_track),
                (format!("Time under par ({par})"), score.spare_time),
            ]);
            let next_star = level.stars.iter().find(|&&needed| score.total() < needed);
            notes.extend(
                next_star.map(|&needed| format!("The next star is at {}", thousands(needed))),
            );
        }
        if entry.is_none() {
            notes.push("This game sets no best score".to_owned());
        } else if entry == Some(Entry::Endless) {
            notes.push(format!(
                "Best: {}",
                profile
                    .progress
                    .endless
                    .iter()
                    .map(|&score| thousands(score))
                    .collect::<Vec<_>>()
                    .join("  ·  ")
            ));
        }
        Self {
            heading: match (is_won, level.endless) {
                (true, _) => ("Level cleared!", Ink::GOLD),
                (_, true) => ("Game over", Ink::GOLD),
                _ => ("Into the pit", Ink::RED),
            },
            lines: lines
                .into_iter()
                .map(|(name, points)| (name, format!("+{}", thousands(points))))
                .collect(),
            total: Some(score.total()),
            notes,
        }
    }

    fn of_turns(turns: &Turns, simulation: &Simulation, entry: Option<Entry>) -> Self {
        let shots = thousands(turns.fired);
        let (heading, answer) = match simulation.ending().map(|ending| ending.outcome) {
            Some(Outcome::Won) => {
                (("Board cleared!", Ink::GOLD), ["0".to_owned(), turns.fired.to_string()])
            }
            Some(Outcome::Lost) => {
                (("Over the edge", Ink::RED), ["-1".to_owned(), turns.fired.to_string()])
            }
            None => (("Out of shots", Ink::CREAM), ["1".to_owned(), "the board above".to_owned()]),
        };
        let lines = match (entry, answer) {
            (Some(Entry::Puzzle(index)), _) => {
                vec![("Shots fired", shots), ("Par", thousands(campaign::puzzle(index).par))]
            }
            (_, [first, second]) => vec![
                ("Shots fired", shots),
                ("The answer's first line", first),
                ("The answer's second line", second),
            ],
        };
        let lines = lines.into_iter().map(|(name, figure)| (name.to_owned(), figure)).collect();
        Self { heading, lines, total: None, notes: Vec::new() }
    }
}

fn build(world: &mut World) {
    let (stage, profile) = (world.resource::<Stage>(), world.resource::<Profile>());
    let (simulation, entry) = (stage.simulation(), Entry::of(&stage.header));
    let tally = world.resource::<Session>().tally.unwrap_or_default();
    let (report, has_cleared) = match (simulation.arcade(), simulation.turns()) {
        (Some(game), _) => {
            (Report::of_arcade(&game, simulation, tally, profile, entry), game.score.balls > 0)
        }
        (_, Some(turns)) => {
            let mut events = turns.history.iter().flat_map(|turn| &turn.events);
            (
                Report::of_turns(turns, simulation, entry),
                events.any(|event| event.vanished().next().is_some()),
            )
        }
        _ => return,
    };
    let stars = tally.stars.filter(|&stars| stars > 0);
    let next = entry.and_then(Entry::next).filter(|&next| stars.is_some() && profile.is_open(next));
    let can_undo = simulation.turns().is_some_and(|turns| turns.fired > 0);
    let (is_arcade, (out, screen)) = (stage.is_arcade(), way_out(world));

    let mut ui = Ui::screen(world, if is_arcade { 0.55 } else { 0.0 })
        .on_back(move |world| leave_to(world, screen));
    let mut place = Node { padding: UiRect::axes(px(44), px(24)), ..column(12.0) };
    if !is_arcade {
        // Below the board, which is part of the answer.
        (place.position_type, place.bottom, place.row_gap) =
            (PositionType::Absolute, px(14), px(8));
    }
    let mut panel = ui.add(plate(place));
    panel.heading(report.heading.0, report.heading.1, 60.0);
    if let Some(stars) = stars {
        let mut sky = panel.add(row(6.0));
        for star in 0..3 {
            let mut slot = sky.add(Node { width: px(96), height: px(92), ..row(0.0) });
            for (ink, shines) in [(Ink::DULL, false), (Ink::GOLD, true)] {
                let is_shown = move |world: &World| {
                    (star < stars.min(world.resource::<Shown>().stars())) == shines
                };
                slot.icon(Icon::Star, ink, 74.0).shown_while(is_shown);
            }
        }
    }
    let mut table = panel.add(Node { width: px(560), ..column(3.0) });
    let mut line = |name: &str, figure: &str, size: f32, colours: [Color; 2]| {
        let mut line = table.add(Node {
            width: percent(100),
            justify_content: JustifyContent::SpaceBetween,
            ..row(20.0)
        });
        line.label(name, size, colours[0]);
        line.label(figure, size, colours[1]);
    };
    report
        .lines
        .iter()
        .for_each(|(name, figure)| line(name, figure, 24.0, [theme::MUTED, theme::CREAM]));
    if let Some(total) = report.total {
        line(
            if tally.is_record { "Score: a new best!" } else { "Score" },
            &thousands(total),
            36.0,
            [theme::GOLD; 2],
        );
    }
    for note in &report.notes {
        panel.label(note, 20.0, theme::MUTED);
    }

    let mut buttons = panel.add(Node { margin: UiRect::top(px(8)), ..row(12.0) });
    if let Some(next) = next {
        buttons.button("Next", move |world| start(world, next)).wide(200.0).prominent();
    }
    let retry =
        buttons.button(if stars.is_some() { "Play again" } else { "Retry" }, restart).wide(200.0);
    if next.is_none() {
        retry.prominent();
    }
    if can_undo {
        buttons.button("Undo", undo).wide(150.0);
    }
    buttons.button(out, move |world| leave_to(world, screen)).wide(200.0);
    let mut tools = panel.add(row(12.0));
    tools.small_button("Watch", watch);
    tools.small_button("Keep", keep);
    if has_cleared {
        tools.small_button("Save best shot", save_best_shot);
    }
}

fn watch(world: &mut World) {
    let Some(replay) = sealed(world) else { return };
    if let (Some(session), Some(stage)) = (world.remove_resource(), world.remove_resource()) {
        viewer::begin(world, replay, viewer::Exit::Results(Box::new((session, stage))));
    }
}

fn keep(world: &mut World) {
    let Some(replay) = sealed(world) else { return };
    let recording = world.resource::<Session>().recording.path().map(std::path::Path::to_owned);
    profile::keep(world, &replay, recording.as_deref());
}

fn save_best_shot(world: &mut World) {
    if let Some(replay) = sealed(world) {
        exports::clip(world, &replay, Part::BestShot, "gif");
    }
}
