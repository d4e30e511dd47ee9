//! Helpers for text that people read: escaping and shortening users' text, and formatting numbers.

pub mod advice;
mod numbers;
mod printable;

pub use self::{
    numbers::{counted, thousands},
    printable::{
        is_control_or_invisible, is_visible_line, printable, shortened, shortened_to_width,
    },
};
