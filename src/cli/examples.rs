//! The examples at the end of `--help` and in the man page.

use clap::Command;

/// A command's name, or "" for the program, then each example with what it does.
#[rustfmt::skip]
const EXAMPLES: &[(&str, &[(&str, &str)])] = &[
    ("", &[
        ("", "open the menu"),
        ("journey", "play your next level"),
        ("play warp", "play one game"),
        ("serve --lan", "play in browsers and on phones"),
        ("solve 'retain?'", "find words; ? is a blank"),
    ]),
    ("play", &[
        ("play sprint --category animals --timer 30", ""),
        ("play hunt --length 8 --timer off", ""),
        ("play weave --length 5", ""),
        ("play sprint --deal-from spellings.txt", "your own list"),
    ]),
    ("journey", &[
        ("journey", "your next level"),
        ("journey --level 12", "one that you have reached"),
        ("journey --list", "chapters and stars"),
    ]),
    ("daily", &[("daily", ""), ("daily --date 2026-03-08", "a past day"), ("daily --language es", "in Spanish")]),
    ("practice", &[
        ("practice", "the words that you missed"),
        ("practice --deck racks --words csw", "the racks that are due, of a pack"),
        ("practice --forecast", "what is due on the coming days"),
    ]),
    ("drill", &[
        ("drill --length 7 --probability 1-500", ""),
        ("drill --length 8 --words csw", "on a pack"),
        ("drill --probability 1-20 --list", "print the racks"),
    ]),
    ("challenge", &[("challenge 1Q5E-YWSB-6XP", "")]),
    ("join", &[("join http://192.168.1.5:8080/rooms/BCDFGH --name Ada", "")]),
    ("define", &[("define quay", "")]),
    ("serve", &[
        ("serve", "this machine only"),
        ("serve --lan", "phones on the same network"),
        ("serve --database postgres://words@localhost/words", ""),
    ]),
    ("site", &[("site public", "then put that folder on any file server")]),
    ("backup", &[("backup copy.db", "")]),
    ("prune", &[("prune", "count them"), ("prune --days 180 --yes", "delete them")]),
    ("copy-database", &[("copy-database postgres://words@localhost/words", "")]),
    ("solve", &[
        ("solve listen --exact", "use every letter"),
        ("solve 'jaz?' --sort points", "? is a blank"),
        ("solve retains --pattern 's*n'", ""),
        ("solve retains --exact --hooks", "the letters that extend each"),
        ("solve corazon --language es", "in Spanish"),
    ]),
    ("phrase", &[
        ("phrase dormitory --common --max-words 2", ""),
        ("phrase clint eastwood --include west --limit 20", ""),
        ("phrase dormitory --lengths 5,4", ""),
        ("phrase debit card --best --limit 10", "the most natural first"),
    ]),
    ("match", &[
        ("match b_a__ h___", "words and known phrases"),
        ("match n_w y___ --proper", "names too"),
    ]),
    ("scores", &[("scores", "every board"), ("scores list wordscramble_animals_60s", "")]),
    ("stats", &[("stats", ""), ("stats history weave --days 7", "a line for each day")]),
    ("settings", &[("settings set hunt.timer 240", "")]),
    ("export", &[("export profile.json", "")]),
    ("import", &[("import profile.json", "")]),
    ("replay", &[("replay profile.json", "")]),
    ("words", &[
        ("words list --category space", ""),
        ("words add week3 spellings.txt", "then play with --deal-from week3"),
    ]),
    ("worksheet", &[
        ("worksheet week3.txt", "add > week3.html, then open that to print it"),
        ("worksheet week3.txt --kind grid --title Spellings", "a Weave grid"),
        ("worksheet week3.txt --versions 4 --seed 7", "the same four sheets each time"),
        ("worksheet week3.txt --word-bank --first-letters", "an easier sheet"),
    ]),
    ("completions", &[("completions zsh", "")]),
];

/// Adds the examples, which only help and the man page need.
pub(super) fn add_to(program: Command) -> Command {
    EXAMPLES.iter().fold(program, |program, &(name, examples)| {
        let width =
            examples.iter().filter(|it| !it.1.is_empty()).map(|it| it.0.len()).max().unwrap_or(0);
        let lines = examples.iter().map(|(arguments, remark)| match remark.is_empty() {
            true => format!("\n  wordtwirl {arguments}"),
            false => format!("\n  wordtwirl {arguments:width$}  # {remark}"),
        });
        let text = format!("Examples:{}", String::from_iter(lines));
        match name {
            "" => program.after_help(text),
            _ if program.find_subcommand(name).is_none() => program,
            _ => program.mut_subcommand(name, |command| command.after_help(text)),
        }
    })
}

#[test]
fn every_example_is_a_sound_command() {
    for (arguments, _) in EXAMPLES.iter().flat_map(|it| it.1) {
        let words = ["wordtwirl"].into_iter().chain(arguments.split_whitespace());
        assert!(super::program().try_get_matches_from(words).is_ok(), "{arguments}");
    }
}
