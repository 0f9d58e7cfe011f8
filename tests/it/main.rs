//! Black-box tests, in one binary so that they link once.

mod bad_input;
mod dictionary;
mod line_mode;
mod own_lists;
mod properties;
mod rules;
mod scenarios;
mod server;
mod support;
