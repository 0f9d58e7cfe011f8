//! The full screen in each locale.

use std::collections::BTreeMap;
use std::thread;

use regex::Regex;
use wordtwirl::lexicon::{Alphabet, Lexicon};

use super::{DOWN, ESC, RIGHT, Terminal};
use crate::catalogue::{ENGLISH, Wording, messages, said, translations};
use crate::support::Home;

/// Goes from screen to screen, and notes what is cut off or in English.
struct Walk {
    terminal: Terminal,
    messages: BTreeMap<String, Wording>,
    english: Regex,
    alphabet: &'static Alphabet,
    faults: Vec<String>,
}

impl Walk {
    fn begin(home: &Home, code: &str) -> Self {
        let messages = messages(code);
        let own = String::from_iter(messages.values().map(|it| it.pieces.join("\n") + "\n"));
        let english = crate::catalogue::messages(ENGLISH).into_values().flat_map(|it| it.pieces);
        // A single word in lower case may be a word of the game.
        let telling = Regex::new(r"^[A-Z][a-z]{3}|[a-z]{2} [a-z]{2}").unwrap();
        let english = english.filter(|it| telling.is_match(it) && !own.contains(it));
        let english = Vec::from_iter(english.map(|it| regex::escape(&it))).join("|");
        Self {
            terminal: Terminal::open_with(home, "", &[("LANG", &format!("{code}_ZZ.UTF-8"))]),
            messages,
            english: Regex::new(&format!(r"(^|[ │])({english})($|[ │\n])")).unwrap(),
            alphabet: Alphabet::from_code(code).unwrap(),
            faults: Vec::new(),
        }
    }

    /// Presses keys, and reads the screen that has the start of this message.
    #[track_caller]
    fn to(&mut self, keys: &str, id: &str) -> &mut Self {
        let first = self.messages[id].pieces.iter().find(|it| it.len() > 2).unwrap();
        let start = String::from_iter(first.chars().take(16));
        let before = if keys.is_empty() { String::new() } else { self.terminal.text() };
        self.terminal.press(keys).wait_until(id, |it| it.text() != before).shows(start.trim_end());
        self.read()
    }

    fn read(&mut self) -> &mut Self {
        self.terminal.wait_until("a whole frame", |it| it.bytes().ends_with("\x1b[?25l"));
        let screen = self.terminal.text();
        let is_english = |it: &&str| !self.may_be_dealt(it.trim_matches([' ', '│', '\n']));
        let english = self.english.find_iter(&screen).map(|found| found.as_str()).find(is_english);
        let fault = english.or(screen.contains('…').then_some("…"));
        self.faults.extend(fault.map(|fault| format!("{fault:?} on:\n{screen}")));
        self
    }

    /// German has "Note" too.
    fn may_be_dealt(&self, text: &str) -> bool {
        let words = Lexicon::builtin_for(self.alphabet).unwrap();
        words.get(text).is_some_and(|word| word.spelling() == text)
    }

    /// Opens the help, and closes it.
    fn help(&mut self) -> &mut Self {
        let close = self.messages["button_close"].longest().to_owned();
        let is_open = |it: &Terminal| it.text().lines().last().unwrap().contains(&close);
        self.terminal.press("?").wait_until("the help", is_open);
        self.read().terminal.press("x").wait_until("no help", |it| !is_open(it));
        self
    }

    fn back_to_menu(&mut self) {
        self.to(ESC, "menu_race");
    }
}

fn walk(code: &str) -> Vec<String> {
    let home = Home::new();
    let walk = &mut Walk::begin(&home, code);
    walk.to("", "menu_about_journey").help().to(DOWN, "menu_about_daily");
    let games = ["unscramble", "warp", "sprint", "hunt", "weave"];
    for game in games {
        walk.to(DOWN, &format!("{game}_rule_aim"));
    }
    walk.to(DOWN, "menu_about_race").to(DOWN, "menu_about_practice").to(DOWN, "menu_solver");
    walk.to(DOWN, "menu_about_settings").to("o", "menu_about_solver");
    for item in "drill challenge map statistics corrections".split(' ') {
        walk.to(DOWN, &format!("menu_about_{item}"));
    }
    walk.back_to_menu();
    walk.to("f", "screen_entrance_name_advice").to("Ada\r", "screen_entrance_make_advice");
    walk.to("\t", "screen_entrance_room_advice").to(DOWN, "screen_entrance_join_advice");
    walk.back_to_menu();
    walk.to("s", "screen_settings_saved").help().to("\x1b[A", "screen_reset_all").back_to_menu();
    walk.to("m", "screen_no_corrections").back_to_menu();
    walk.to("a", "screen_type_letters").back_to_menu();
    walk.to("r", "drill_places_advice")
        .to("\r", "drill_advice")
        .help()
        .to("\t", "drill_button_next");
    walk.to(ESC, "deck_tomorrow").back_to_menu();
    walk.to("l", "screen_level_not_won").help().back_to_menu();
    walk.to("j", "screen_lesson_spell").to(ESC, "button_keep_playing").to("\r", "menu_race");
    for number in 1..=games.len() {
        walk.to(&number.to_string(), "screen_high_score").help().to(ESC, "button_keep_playing");
        walk.to("\r", "button_new_game").back_to_menu();
    }
    walk.to("t", "totals_longest_word").help().to("r", "button_keep_them");
    std::mem::take(&mut walk.faults)
}

#[test]
fn no_main_screen_is_cut_off_or_in_english() {
    let walks =
        Vec::from_iter(translations().into_iter().map(|it| thread::spawn(move || walk(&it))));
    let faults = Vec::from_iter(walks.into_iter().flat_map(|walk| walk.join().unwrap()));
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn the_help_scrolls_in_the_smallest_window() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play hunt --locale de");
    let last = said("de", "key_mouse");
    // A key that comes together with a resize can go unread until the next key.
    let is_redrawn = |it: &Terminal| !it.text().lines().last().unwrap().contains('│');
    terminal.shows("?").resize(60, 20).wait_until("the smaller window", is_redrawn);
    terminal.press("?").shows("…").lacks(&last).insist(DOWN, &last);
}

#[test]
fn a_picture_clue_is_shown_and_leaves_the_columns_in_line() {
    let home = Home::new();
    // Its picture is one that terminals give one column or two.
    let mut terminal = Terminal::open(&home, "play warp --language de --deal spinne --seed 1");
    terminal.shows("! Clue").insist("!", "! Letter").press("#").shows("Clue: 🕷");
    terminal.wait_until("a whole frame", |it| it.bytes().ends_with("\x1b[?25l"));
    let screen = terminal.screen();
    let edge = |row: u16| (0..80).rfind(|&it| screen.cell(row, it).unwrap().contents() == "│");
    let row_of = |text| terminal.text().lines().position(|it| it.contains(text)).unwrap() as u16;
    assert_eq!(edge(row_of("Clue: 🕷")), edge(row_of("Length")));
}

#[test]
fn the_words_follow_on_a_first_visit_and_later_each_language_changes_alone() {
    let (home, spanish) = (Home::new(), [("LANG", "es_MX.UTF-8")]);
    let chosen = || ["locale", "language"].map(|it| home.output(&format!("settings get {it}"), ""));
    let mut terminal = Terminal::open_with(&home, "", &spanish);
    terminal.shows(&said("es", "menu_race")).lacks("Español");
    terminal.press("s").shows("(Español) ›").shows("‹ Español ›");
    terminal.press(RIGHT).shows("Settings").shows("‹ English ›").shows("‹ Español ›");
    assert_eq!(terminal.press("q").shows("Words: Español").press("q").exit_code(), 0);
    assert_eq!(chosen(), ["en\n", "es\n"]);

    // The setting overrules the system, and the flag overrules both.
    Terminal::open_with(&home, "stats", &spanish).shows("High score");
    Terminal::open_with(&home, "stats --locale de", &spanish).shows(&said("de", "totals_time"));
}

#[test]
fn a_player_with_english_games_keeps_english_words() {
    let home = Home::new();
    home.output("play warp --deal bobcat", "boat\n/quit\n");
    let mut terminal = Terminal::open_with(&home, "", &[("LANG", "fr_FR.UTF-8")]);
    terminal.shows(&said("fr", "menu_race")).shows("English");
}

#[test]
fn a_first_game_that_names_its_language_leaves_the_setting_alone() {
    let (home, french) = (Home::new(), [("LANG", "fr_FR.UTF-8")]);
    Terminal::open_with(&home, "play warp --language en", &french).shows(&said("fr", "warp_title"));
    assert_eq!(home.output("settings get language", ""), "auto\n");
}

#[test]
fn a_script_is_in_english_even_on_a_terminal() {
    let (home, german) = (Home::new(), [("LANG", "de_DE.UTF-8")]);
    Terminal::open_with(&home, "play warp --script", &german).shows("words to find");
}

#[test]
fn letters_with_marks_are_typed_composed_or_not_and_the_locales_yes_answers() {
    let home = Home::new().with("words.txt", "señora\naño\nseña\nsano");
    let arguments = "play hunt --words words.txt --language es --deal señora --locale es";
    let mut terminal = Terminal::open(&home, arguments);
    terminal.shows("Ñ").press("año\rsen\u{303}a\r").shows(" año").shows("▸seña");
    terminal.press("\x07").shows(&said("es", "button_keep_playing"));
    terminal.press("s").shows(&said("es", "button_new_game"));
}
