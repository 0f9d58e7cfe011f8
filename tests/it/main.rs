//! Black-box tests, in one binary so that they link once.

mod bad_input;
mod dictionary;
mod line_mode;
mod own_lists;
mod player_data;
mod properties;
mod rules;
mod scenarios;
mod screen;
mod server;
mod settings;
mod support;
