//! `completions` and `man`, both made from the description of the arguments.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::game::{Category, GameKind, Level, Require};
use crate::lexicon::Alphabet;

#[derive(clap::Args)]
pub(super) struct Completions {
    /// The shell
    shell: Shell,
}

pub(super) fn completions(arguments: &Completions) -> io::Result<()> {
    let (mut program, mut script) = (super::program(), Vec::new());
    program.build();
    // Its own writing panics on a closed pipe.
    clap_complete::generate(arguments.shell, &mut with_choices(program), "wordtwirl", &mut script);
    io::stdout().write_all(&script)
}

/// The engine parses its own names, so clap does not know them.
fn with_choices(command: Command) -> Command {
    let add = |argument: Arg| {
        let names: Vec<_> = match argument.get_id().as_str() {
            "game" if argument.is_positional() => {
                GameKind::ALL.iter().map(|it| it.name()).collect()
            }
            "level" => Level::ALL.iter().map(|it| it.name()).collect(),
            "category" => Category::ALL.iter().map(|it| it.name()).collect(),
            "require" => Require::ALL.iter().map(|it| it.name()).collect(),
            "language" => Alphabet::all().iter().map(Alphabet::code).collect(),
            _ => return argument,
        };
        argument.value_parser(PossibleValuesParser::new(names))
    };
    command.mut_args(add).mut_subcommands(with_choices)
}

/// One page, with a section for each command.
pub(super) fn man_page() -> io::Result<()> {
    let mut program = super::program().disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    write_examples(&program, &mut page)?;
    let mut commands: Vec<_> = program.get_subcommands().filter(|it| !it.is_hide_set()).collect();
    commands.sort_by_key(|command| command.get_display_order());
    commands.into_iter().try_for_each(|command| write_section(command, &mut page))?;
    page.extend_from_slice(include_bytes!("man-ending.roff"));
    io::stdout().write_all(&page)
}

fn write_section(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut parts)?;
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    for line in String::from_utf8_lossy(&parts).lines() {
        writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    write_examples(command, page)?;
    command.get_subcommands().try_for_each(|command| write_section(command, page))
}

fn write_examples(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(examples) = command.get_after_help() else { return Ok(()) };
    // Unescaped, these would be set as a hyphen and a curly quote, which no shell takes.
    let examples = examples.to_string().replace('-', "\\-").replace('\'', "\\(aq");
    writeln!(page, ".PP\n.nf\n{examples}\n.fi")
}
