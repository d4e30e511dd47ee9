//! The lines that follow a replay's header: `ORDERS STEP SCORE CHECKSUM STATE`.
//!
//! In `ORDERS`, each order is a letter or a sign with an optional number, and a comma ends each
//! step. An aim is stored as the turn from the line's previous aim, which keeps it short.
//!
//! An order is one input of the player, and a step is one tick of the simulation. The last four
//! words are the line's check: the state that the game had after the line's last step.

use std::fmt::{self, Write};

use crate::{
    formats::error::ReplayDamage,
    game::{AttackKind, Check, Checksum, Order, Replay, SimVersion, Steps, VersusAttack},
    level::{RailSide, RailStop},
    rules::{Cell, Outcome},
    track::{Angle, TrackPos},
};

const END_OF_STEP: char = ',';
/// In the order of [`AttackKind::ALL`].
const ATTACK_LETTERS: [char; AttackKind::ALL.len()] = ['B', 'T', 'S'];

/// Writes one line: the `orders` of the steps after `previous_step`, and the `check` that ends them.
pub(super) fn write(
    f: &mut fmt::Formatter<'_>,
    previous_step: Steps,
    orders: impl Iterator<Item = (Steps, Order)>,
    check: Check,
) -> fmt::Result {
    let (mut orders, mut aim) = (orders.peekable(), Angle::default());
    for step in previous_step.0 + 1..=check.step.0 {
        while let Some((_, order)) = orders.next_if(|(given_at, _)| given_at.0 == step) {
            match order {
                Order::Aim(new_aim) => {
                    write!(f, "{:+}", aim.turn_to(new_aim))?;
                    aim = new_aim;
                }
                Order::SelectCell(cell) => write!(f, "p{cell}")?,
                Order::Glide(RailStop { pos, side: RailSide::Left }) => write!(f, "l{}", pos.0)?,
                Order::Glide(RailStop { pos, side: RailSide::Right }) => write!(f, "r{}", pos.0)?,
                Order::Hop(pad) => write!(f, "h{pad}")?,
                Order::Fire => f.write_char('f')?,
                Order::Swap => f.write_char('s')?,
                Order::Undo => f.write_char('u')?,
                Order::Attack(VersusAttack { kind, strength }) => {
                    write!(f, "{}{strength}", ATTACK_LETTERS[kind as usize])?;
                }
                Order::Win => f.write_char('W')?,
            }
        }
        f.write_char(END_OF_STEP)?;
    }
    let state = match check.outcome {
        None => "-",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
    };
    writeln!(f, " {} {} {:08x} {state}", check.step.0, check.score, check.checksum.0)
}

/// Adds one line's orders and its check to `replay`. After an error, `replay` may have some of the
/// line's orders, but not its check.
pub(super) fn read(line: &str, replay: &mut Replay) -> Result<(), ReplayDamage> {
    let mut words = line.split_ascii_whitespace();
    let [Some(orders), Some(step), Some(score), Some(checksum), Some(state), None] =
        std::array::from_fn(|_| words.next())
    else {
        return Err(ReplayDamage::WrongWordCount);
    };
    let check = Check {
        step: Steps(step.parse().map_err(|_| ReplayDamage::BadStep)?),
        score: score.parse().map_err(|_| ReplayDamage::BadScore)?,
        checksum: Checksum(
            u32::from_str_radix(checksum, 16).map_err(|_| ReplayDamage::BadChecksum)?,
        ),
        outcome: match state {
            "-" => None,
            "won" => Some(Outcome::Won),
            "lost" => Some(Outcome::Lost),
            _ => return Err(ReplayDamage::BadState),
        },
    };
    if check.step > Replay::MAX_LENGTH {
        return Err(ReplayDamage::TooLong);
    }
    if !orders.ends_with(END_OF_STEP) {
        return Err(ReplayDamage::NoFinalComma);
    }
    if read_orders(orders, replay)? != check.step {
        return Err(ReplayDamage::StepsMissing);
    }
    replay.checks.push(check);
    Ok(())
}

/// Adds the orders of one line to `replay`, and returns the last step that they cover.
fn read_orders(mut orders: &str, replay: &mut Replay) -> Result<Steps, ReplayDamage> {
    let (version, is_versus) =
        (replay.header.setup.version(), replay.header.setup.versus().is_some());
    let (mut step, mut aim) = (replay.length(), Angle::default());
    while let Some(letter) = orders.chars().next() {
        orders = &orders[letter.len_utf8()..];
        if letter == END_OF_STEP {
            step += Steps(1);
            continue;
        }
        let digits;
        (digits, orders) = orders.split_at(orders.bytes().take_while(u8::is_ascii_digit).count());
        let order = parse_order(letter, digits, aim, version)
            .or_else(|| parse_versus_order(letter, digits).filter(|_| is_versus))
            .ok_or(ReplayDamage::UnknownOrder)?;
        if let Order::Aim(new_aim) = order {
            aim = new_aim;
        }
        replay.add_order(step + Steps(1), order);
    }
    Ok(step)
}

fn parse_order(
    letter: char,
    digits: &str,
    previous_aim: Angle,
    version: SimVersion,
) -> Option<Order> {
    let number = || digits.parse::<u16>().ok();
    let glide = |side| Some(Order::Glide(RailStop { pos: TrackPos(digits.parse().ok()?), side }));
    match letter {
        'f' if digits.is_empty() => Some(Order::Fire),
        's' if digits.is_empty() => Some(Order::Swap),
        'u' if digits.is_empty() => Some(Order::Undo),
        'p' => Some(Order::SelectCell(Cell(number()?.into()))),
        '+' => Some(Order::Aim(previous_aim.turned(i32::from(number()?)))),
        '-' => Some(Order::Aim(previous_aim.turned(-i32::from(number()?)))),
        // The orders below move the shooter, which version 1 cannot.
        _ if version == SimVersion::V1 => None,
        'l' => glide(RailSide::Left),
        'r' => glide(RailSide::Right),
        'h' => Some(Order::Hop(digits.parse().ok()?)),
        _ => None,
    }
}

fn parse_versus_order(letter: char, digits: &str) -> Option<Order> {
    if letter == 'W' {
        return digits.is_empty().then_some(Order::Win);
    }
    let kind = AttackKind::ALL[ATTACK_LETTERS.iter().position(|&known| known == letter)?];
    Some(Order::Attack(VersusAttack { kind, strength: digits.parse().ok()? }))
}
