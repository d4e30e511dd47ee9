//! Every instrument that the tunes and the sound effects can play.

mod musical;
mod noises;

pub(super) use self::{musical::*, noises::*};
