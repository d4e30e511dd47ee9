//! The package's own exceptions.

use pyo3::{create_exception, exceptions::PyValueError};

create_exception!(zuma, LevelError, PyValueError, "A level or a puzzle is missing or not valid.");
create_exception!(zuma, ActionError, PyValueError, "An action is not in the action space.");
