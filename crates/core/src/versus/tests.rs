//! Tests of whole rounds and matches.
