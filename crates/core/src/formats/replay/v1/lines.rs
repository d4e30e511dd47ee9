//! A replay's lines after the header: `ORDERS STEP SCORE CHECKSUM STATE`.

use std::fmt::{self, Write};

use crate::{
    game::{Check, Checksum, Order, Replay, SimVersion, Steps},
    level::{RailStop, Side},
    rules::{Cell, Outcome},
    track::{Angle, TrackPos},
};

const UNKNOWN: &str = "there is an unknown order";
const STATES: [(Option<Outcome>, &str); 3] =
    [(None, "-"), (Some(Outcome::Won), "won"), (Some(Outcome::Lost), "lost")];

/// Each step's orders end with a comma. An aim is a turn from the line's last aim.
pub(super) fn write(
    f: &mut fmt::Formatter<'_>,
    from: Steps,
    orders: &[(Steps, Order)],
    check: Check,
) -> fmt::Result {
    let (mut orders, mut aim) = (orders.iter().peekable(), Angle::default());
    for step in from.0 + 1..=check.step.0 {
        while let Some((_, order)) = orders.next_if(|(at, _)| at.0 == step) {
            match *order {
                Order::Aim(to) => write!(f, "{:+}", std::mem::replace(&mut aim, to).turn_to(to))?,
                Order::Point(cell) => write!(f, "p{cell}")?,
                Order::Glide(RailStop { pos, side: Side::Left }) => write!(f, "l{}", pos.0)?,
                Order::Glide(RailStop { pos, side: Side::Right }) => write!(f, "r{}", pos.0)?,
                Order::Hop(pad) => write!(f, "h{pad}")?,
                Order::Fire => f.write_char('f')?,
                Order::Swap => f.write_char('s')?,
                Order::Undo => f.write_char('u')?,
            }
        }
        f.write_char(',')?;
    }
    let state = STATES.iter().find(|(outcome, _)| *outcome == check.outcome).ok_or(fmt::Error)?.1;
    writeln!(f, " {} {} {:08x} {state}", check.step.0, check.score, check.checksum.0)
}

pub(super) fn read(line: &str, replay: &mut Replay) -> Result<(), &'static str> {
    let words: Vec<&str> = line.split_ascii_whitespace().take(6).collect();
    let [mut orders, step, score, checksum, state] = words[..] else {
        return Err("a line is orders, step, score, checksum and state");
    };
    let check = Check {
        step: Steps(step.parse().map_err(|_| "the step is not a number")?),
        score: score.parse().map_err(|_| "the score is not a number")?,
        checksum: Checksum(
            u32::from_str_radix(checksum, 16).map_err(|_| "the checksum is not hexadecimal")?,
        ),
        outcome: STATES
            .iter()
            .find(|(_, name)| *name == state)
            .ok_or("the state is not -, won or lost")?
            .0,
    };
    if check.step > Replay::MAX_LENGTH {
        return Err("it is longer than the limit of 24 hours");
    }
    if !orders.ends_with(',') {
        return Err("the orders do not end with a comma");
    }
    let (mut step, mut aim) = (replay.length(), Angle::default());
    while let Some(letter) = orders.chars().next() {
        let rest = &orders[letter.len_utf8()..];
        let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        orders = rest;
        let order = match (letter, digits, digits.parse::<u16>()) {
            (',', "", _) => {
                step += Steps(1);
                continue;
            }
            ('f', "", _) => Order::Fire,
            ('s', "", _) => Order::Swap,
            ('u', "", _) => Order::Undo,
            ('p', _, Ok(cell)) => Order::Point(Cell(cell.into())),
            ('+' | '-', _, Ok(turn)) => {
                aim = aim.turned(if letter == '-' { -i32::from(turn) } else { turn.into() });
                Order::Aim(aim)
            }
            _ if replay.header.game.version() == SimVersion::V1 => return Err(UNKNOWN),
            ('l' | 'r', ..) => {
                let side = if letter == 'l' { Side::Left } else { Side::Right };
                Order::Glide(RailStop { pos: TrackPos(digits.parse().map_err(|_| UNKNOWN)?), side })
            }
            ('h', ..) => Order::Hop(digits.parse().map_err(|_| UNKNOWN)?),
            _ => return Err(UNKNOWN),
        };
        replay.orders.push((step + Steps(1), order));
    }
    if step != check.step {
        return Err("the steps do not add up, so a line or a part of one is missing");
    }
    replay.checks.push(check);
    Ok(())
}
