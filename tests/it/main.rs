//! Black-box tests, in one binary so that they link once.

mod bad_input;
mod corrections;
mod dictionary;
mod extract;
mod languages;
mod layers;
mod line_mode;
mod list_files;
mod manuals;
mod messages;
mod occasions;
mod own_lists;
mod packs;
mod player_data;
mod properties;
mod released;
mod rules;
mod scenarios;
mod screen;
mod server;
mod settings;
mod site;
mod solver;
mod support;
mod webassembly;
