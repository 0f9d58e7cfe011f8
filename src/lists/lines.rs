//! Text that is no table: words, or items that are one entry each, with headings among them.

use super::marks::{content, item, items, words};
use super::table::{SAMPLE, most};
use super::{Note, ParsedList, Shape, Why};

const ABOUT_WORDS: [&str; 5] = ["word", "list", "spelling", "week", "vocab"];

/// "Week 3", "Animals:" or "Name: ____". Where most lines have a number, one is no sign.
pub(super) fn is_heading(line: &str, numbers_are_rare: bool) -> bool {
    let line = line.trim();
    let is_named = line.starts_with(char::is_uppercase) || is_about_words(line);
    let is_numbered = numbers_are_rare
        && line.contains(char::is_numeric)
        && (2..=6).contains(&line.split_whitespace().count())
        && !line.contains([',', ';', '\t', '#']);
    item(line).is_none()
        && (line.ends_with(':') || (is_named && (is_numbered || line.contains(": __"))))
}

/// Without one of these, "Monday Tuesday" could as well be two of the list's words.
fn is_about_words(line: &str) -> bool {
    line.to_lowercase().split(' ').any(|it| ABOUT_WORDS.iter().any(|sign| it.starts_with(sign)))
}

/// `usual` is the shape of lines that are neither numbered nor bulleted.
pub(super) fn read(text: &str, told: Option<Shape>, usual: Shape, list: &mut ParsedList) {
    let sample = Vec::from_iter(content(text).take(SAMPLE));
    let numbers_are_rare = !most(&sample, |it| item(it).unwrap_or(it).contains(char::is_numeric));
    let body = Vec::from_iter(sample.iter().filter(|line| !is_heading(line, numbers_are_rare)));
    let is_itemised = !body.is_empty() && !most(&body, |line| item(line).is_none());
    let are_single = most(body.get(1..).unwrap_or_default(), |line| words(line).0.len() <= 1);
    let has_titles = are_single && told != Some(Shape::Lines);
    list.shape = told.unwrap_or(if is_itemised { Shape::Lines } else { usual });

    for line in content(text) {
        if !is_itemised && line.chars().all(char::is_alphabetic) {
            list.add(line, "", None);
            continue;
        }
        let line = line.trim().trim_end_matches([',', ';']);
        let (has_capital, is_phrase) = (line.starts_with(char::is_uppercase), line.contains(' '));
        let is_title = has_titles && list.is_empty() && has_capital && is_phrase;
        if line.split([',', ';', '\t']).all(|part| is_heading(part, numbers_are_rare))
            || line.ends_with(':')
            || (is_title && is_about_words(line) && !line.contains([',', ';', '\t', '#']))
            || (is_itemised && told.is_none() && item(line).is_none() && (has_capital || is_phrase))
        {
            list.leave_out(line, Why::Heading);
        } else if list.shape == Shape::Words {
            read_words(line, body.len() == 1, list);
        } else if item(line).is_some() {
            items(line).for_each(|item| read_item(item, told, list));
        } else if body.len() == 1 {
            line.split([',', ';', '\t']).for_each(|item| read_item(item, told, list));
        } else {
            read_item(line, told, list);
        }
    }
}

fn read_words(mut line: &str, is_only_line: bool, list: &mut ParsedList) {
    if let Some((label, rest)) = line.split_once(": ").filter(|(_, rest)| rest.contains(',')) {
        list.leave_out(label, Why::Heading);
        line = rest;
    }
    let (words, count) = words(line);
    // One line with a comma after each word can mean nothing else.
    if words.len() > if is_only_line { line.split([',', ';']).count() } else { 1 } {
        list.note(Note::Split);
    }
    words.into_iter().for_each(|word| list.add(word, "", count));
}

/// In a list of items, a few may have a clue.
fn read_item(item: &str, told: Option<Shape>, list: &mut ParsedList) {
    let item = item.split(" # ").next().unwrap_or(item);
    let pair = ["\t", " - ", " – ", " — ", " = ", ": "].iter().find_map(|it| item.split_once(it));
    let (entry, clue) = pair.filter(|_| told.is_none()).unwrap_or((item, ""));
    list.add_written(entry, Some(clue).filter(|_| told.is_none()), None);
}
