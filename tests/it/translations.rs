//! The locales other than English, and which of them a command speaks.

use std::process::Stdio;

use crate::catalogue::{ENGLISH, messages, said, translations};
use crate::support::{Home, STRANGE, assert_says, home_for_strange};

/// English has no message that nothing uses, so neither has a locale that passes this.
#[test]
fn each_locale_has_the_messages_of_english_with_their_arguments_and_variants() {
    let (english, mut faults) = (messages(ENGLISH), Vec::new());
    for code in translations() {
        let translated = messages(&code);
        for (id, it) in translated.iter().filter(|(id, _)| !english.contains_key(*id)) {
            faults.push(format!("{code}/{}: {id} is not used", it.file));
        }
        for (id, original) in &english {
            let fault = match translated.get(id) {
                None => "is missing".into(),
                Some(it) if it.file != original.file => format!("is in {}", it.file),
                Some(it) if !it.arguments.is_subset(&original.arguments) => {
                    format!("is not given {:?}", &it.arguments - &original.arguments)
                }
                Some(it) if !it.arguments.is_superset(&original.shown) => {
                    format!("leaves out {:?}", &original.shown - &it.arguments)
                }
                Some(it) if !it.variants.is_superset(&original.variants) => {
                    format!("lacks the variants {:?}", &original.variants - &it.variants)
                }
                Some(it) if it.longest() == original.longest() && is_prose(it.longest()) => {
                    "is still in English".into()
                }
                Some(_) => continue,
            };
            faults.push(format!("{code}/{}: {id} {fault}", original.file));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Commands and other things to type stay as they are.
fn is_prose(text: &str) -> bool {
    text.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count() > 4
        && !text.contains('/')
}

#[test]
fn a_pipe_gets_english_whatever_the_system_and_the_setting_say() {
    let (plain, spanish) = (Home::new(), Home::new().with("settings.toml", "locale = \"es\""));
    for arguments in ["stats", "play warp --deal bobcat --seed 1", "daily --date 1999-01-01"] {
        let run = |home: &Home, system: &str| {
            let mut command = home.command(arguments);
            command.env("LC_ALL", system).env("LANG", system).stdin(Stdio::null());
            let ran = command.output().unwrap();
            String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap()
        };
        assert_eq!(run(&spanish, "es_ES.UTF-8"), run(&plain, "C"), "{arguments}");
    }
    let changed = plain.output("", "s\nlocale de\n\nq\n");
    assert_says(&changed, &["de for Deutsch", "locale is now de.", "Goodbye."]);
}

#[test]
fn the_flag_reaches_pipes_scripts_and_errors_but_not_keys_or_help() {
    let home = Home::new();
    assert_says(&home.output("stats --locale pt-BR", ""), &["warp\t", &said("pt", "totals_games")]);
    let views = home.views("warp --locale fr", &[serde_json::json!({"move": "quit"})]);
    assert_eq!(views[1]["message"], said("fr", "left_game"));
    assert_eq!([&views[1]["result"], &views[1]["language"]], ["quit", "en"]);
    home.refuses("--locale de daily --date soon", &[&said("de", "bad_date")]);
    home.refuses("--locale es play chess", &[&said("es", "not_a_game"), &said("es", "usage_help")]);
    home.refuses("solve abc --locale xx", &["\"xx\" is not a language", "en, de"]);
    assert_eq!(home.output("--locale es solve --help", ""), home.output("solve --help", ""));
}

#[test]
fn line_mode_takes_a_choice_or_a_direction_as_it_is_shown() {
    let german = messages("de");
    let level = &german["level_name"].pieces[2];
    let told = Home::new().output("--locale de", format!("1\n{level}\n/quit\nq\n"));
    assert!(!told.contains("advanced"), "{told}");
    assert_eq!(told.matches(level).count(), 2, "it is offered, and then played: {told}");

    let down = german["entry_name"].pieces.iter().find(|piece| !piece.is_empty()).unwrap();
    let play = |way: &str| {
        let arguments = format!("{STRANGE} --locale de");
        let commands = String::from_iter((1..9).map(|number| format!("/grid {number} {way}\n")));
        home_for_strange().output(&arguments, commands)
    };
    assert_eq!(play(down), play("down"));
}
