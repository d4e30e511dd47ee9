//! Text for people to read: safe to show, and with its numbers in shape.

pub(crate) mod advice;
mod numbers;
mod printable;

pub(crate) use self::{
    numbers::{counted, thousands},
    printable::{is_steering, is_visible_line, printable, shortened},
};
