//! Text for people to read: safe to show, and with its numbers in shape.

pub mod advice;
mod numbers;
mod printable;

pub use self::{
    numbers::{counted, thousands},
    printable::{is_steering, is_visible_line, printable, shortened},
};
