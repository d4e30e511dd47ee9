//! The columns of an observation's four arrays, each with its name and its bounds. Python builds the
//! observation space from them. `docs/python.md` says what each means.

use std::collections::BTreeMap;

use pyo3::prelude::*;

/// A column's name, and its lowest and highest value.
type Column = (&'static str, f32, f32);

/// Defines a struct with a field for each column of an array.
macro_rules! row {
    ($(#[$attribute:meta])* $name:ident { $($column:ident: $low:literal to $high:literal,)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Default)]
        pub struct $name {
            $(pub $column: f32,)*
        }

        impl $name {
            const COLUMNS: &[Column] = &[$((stringify!($column), $low, $high)),*];
            pub const WIDTH: usize = Self::COLUMNS.len();

            /// The values in the columns' order, each within its bounds.
            #[inline]
            pub fn to_array(self) -> [f32; Self::WIDTH] {
                [$(self.$column.clamp($low, $high)),*]
            }
        }
    };
}

row! {
    /// What a shot at one aim would hit.
    AimRow {
        distance: 0.0 to 4.0,
        progress: 0.0 to 1.0,
        loaded_run: 0.0 to 4.0,
        next_run: 0.0 to 4.0,
        power: 0.0 to 1.0,
        target: -1.0 to 1.0,
    }
}

row! {
    /// A ball on a track.
    BallRow {
        x: -1.0 to 3.0,
        y: -1.0 to 3.0,
        velocity_x: -4.0 to 4.0,
        velocity_y: -4.0 to 4.0,
        progress: 0.0 to 1.0,
        track: 0.0 to 6.0,
        colour: 0.0 to 6.0,
        exposed: 0.0 to 1.0,
        coat: 0.0 to 4.0,
        power: 0.0 to 8.0,
    }
}

row! {
    /// Anything on the field but the shooter and the balls on the tracks.
    ObjectRow {
        kind: 0.0 to 9.0,
        x: -1.0 to 3.0,
        y: -1.0 to 3.0,
        velocity_x: -4.0 to 4.0,
        velocity_y: -4.0 to 4.0,
        radius: 0.0 to 1.0,
        colour: 0.0 to 6.0,
    }
}

row! {
    /// The shooter, and the game as a whole.
    GameRow {
        x: -1.0 to 3.0,
        y: -1.0 to 3.0,
        loaded: 0.0 to 6.0,
        next: 0.0 to 6.0,
        weapon: 0.0 to 8.0,
        queued: 0.0 to 1.0,
        webbed: 0.0 to 1.0,
        multiplier: 0.0 to 5.0,
        multiplier_bar: 0.0 to 1.0,
        progress: 0.0 to 1.0,
        balls_left: 0.0 to 10.0,
        gates_closed: 0.0 to 1.0,
        slow: 0.0 to 1.0,
        reverse: 0.0 to 1.0,
        hearts: 0.0 to 30.0,
        minutes: 0.0 to 60.0,
    }
}

/// The columns of each array.
#[pyfunction]
pub fn array_columns() -> BTreeMap<&'static str, Vec<Column>> {
    BTreeMap::from([
        ("aims", AimRow::COLUMNS.to_vec()),
        ("balls", BallRow::COLUMNS.to_vec()),
        ("objects", ObjectRow::COLUMNS.to_vec()),
        ("game", GameRow::COLUMNS.to_vec()),
    ])
}
