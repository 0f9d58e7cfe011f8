//! Writes the pages and their key as HTML.
//!
//! No element has a `style`, which the app's content security policy would refuse in its preview.

use super::Options;
use super::drawing::drawing;
use super::grid::{Grid, MOST_COLUMNS, Placed};
use super::markup::{classes, each, element, in_language, isolated, lang, text};
use super::pages::{MOST_SPARE, Numbered, Page, boxes_beside, is_long};
use super::question::Question;
use crate::game::Direction;
use crate::lexicon::{Tiling, order};
use crate::text::{Locale, message};

pub(super) fn document(versions: &[Vec<Page>], options: &Options) -> String {
    let sheets = each(labelled(versions), |(label, page)| sheet(page, &label, options));
    let key = if options.no_key { String::new() } else { key(versions, options) };
    let sizes = each(1..=MOST_COLUMNS, |size| {
        format!(".rows-{size} {{ --rows: {size}; }} .columns-{size} {{ --columns: {size}; }}")
    });
    let spares = each(0..=MOST_SPARE, |spare| format!(".spare-{spare} {{ --spare: {spare}; }}"));
    let (title, style) = (text(options.heading()), include_str!("style.css"));
    let locale = Locale::current();
    format!(
        r#"<!doctype html>
<html lang="{locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}{sizes}{spares}</style>
</head>
<body>
<main>
<div class="worksheet">
{sheets}{key}</div>
</main>
</body>
</html>
"#
    )
}

fn label(version: (usize, usize), page: (usize, usize)) -> String {
    let ((version, versions), (page, pages)) = (version, page);
    let parts = [
        (versions > 1).then(|| message!(printed_version, version).to_string()),
        (pages > 1).then(|| message!(printed_page, page, pages).to_string()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// Each page, with what tells it from the others.
fn labelled<'v, 'a>(versions: &'v [Vec<Page<'a>>]) -> impl Iterator<Item = (String, &'v Page<'a>)> {
    versions.iter().zip(1..).flat_map(move |(pages, version)| {
        let label = move |page| label((version, versions.len()), (page, pages.len()));
        pages.iter().zip(1..).map(move |(page, number)| (label(number), page))
    })
}

fn sheet(page: &Page, label: &str, options: &Options) -> String {
    let is_scrambled = page.questions().all(|it| it.scramble.is_some()) || !options.no_letters;
    let how = match (&page.grid, is_scrambled) {
        (None, true) => message!(printed_how_scrambles),
        (None, false) => message!(printed_how_clues),
        (Some(_), true) => message!(printed_how_grid),
        (Some(_), false) => message!(printed_how_crossword),
    };
    let blanks =
        each([message!(printed_name), message!(printed_date)], |it| element("span", "", text(it)));
    let title = element("h1", "", isolated("", options.heading()));
    let mut parts = vec![
        element("p", "blanks", blanks),
        element("div", "heading", title + &element("p", "label", text(label))),
        element("p", "how", text(how)),
    ];
    parts.extend(options.word_bank.then(|| bank(page)));
    if let Some(grid) = &page.grid {
        parts.push(drawing(grid, usize::from(options.first_letters)));
        let clues = by_direction(grid, |it| number(it.number) + &prompt(&it.question, true));
        parts.push(element("div", &classes("clues", "apart", page.has_clues_apart), clues));
    }
    if !page.boxed.is_empty() {
        parts.extend(
            page.grid.as_ref().map(|_| element("h2", "", text(message!(printed_beside_grid)))),
        );
        let columns = boxes_beside(page.boxed.iter().map(|it| &it.question));
        let class = format!("spare-{} columns-{columns}", page.spare);
        parts.push(element("ol", &class, each(&page.boxed, |it| with_boxes(it, options))));
    }
    element("section", "paper", parts.join("\n"))
}

fn bank(page: &Page) -> String {
    let mut words =
        Vec::from_iter(page.questions().map(|it| (it.alphabet.fold(it.answer), it.answer)));
    order::sort_by_key(&mut words, Clone::clone);
    let name = element("b", "", text(message!(printed_bank)));
    let Some(Question { alphabet, .. }) = page.questions().next() else { return String::new() };
    element("p", "bank", name + &each(words, |(_, answer)| in_language("", answer, alphabet)))
}

fn number(number: usize) -> String {
    element("span", "number", number.to_string())
}

/// A question's letters and its clue. A grid has no room for punctuation, so that is told here.
fn prompt(question: &Question, tells_lengths: bool) -> String {
    let spaced = |letters: &String| Tiling::Letters.cut(letters).join(" ");
    let is_phrase = tells_lengths && question.shape.contains(|c| c != '_');
    let parts = [
        question.scramble.as_ref().map(|it| in_language("letters", spaced(it), question.alphabet)),
        question.clue.as_ref().map(|clue| isolated("clue", clue)),
        is_phrase.then(|| isolated("lengths", lengths(&question.shape))),
    ];
    element("p", "prompt", Vec::from_iter(parts.into_iter().flatten()).join(" "))
}

/// "(3, 5)" for "ice cream", and "(3'1)" for "don't".
fn lengths(shape: &str) -> String {
    let in_word = |word: &str| {
        let places = Vec::from_iter(word.trim_matches(|c| ".,!?¿¡…()".contains(c)).chars());
        let told =
            |run: &[char]| if run[0] == '_' { run.len().to_string() } else { run.iter().collect() };
        String::from_iter(places.chunk_by(|a, b| a == b).map(told))
    };
    let words = shape.split(' ').filter(|word| word.contains('_')).map(in_word);
    format!("({})", Vec::from_iter(words).join(", "))
}

fn direction(question: &Question) -> &'static str {
    if question.runs_leftwards() { "rtl" } else { "ltr" }
}

fn with_boxes(Numbered { number: place, question }: &Numbered, options: &Options) -> String {
    let first = question.answer.trim_start_matches(|c: char| !c.is_alphabetic());
    let tile = question.tiles()[0];
    let is_capital = first.starts_with(char::is_uppercase);
    let tile = if is_capital { question.alphabet.on_tile(tile) } else { tile.into() };
    let mut given = (options.first_letters && question.tiles().len() > 1).then_some(tile);
    let words = each(question.shape.split(' '), |word| {
        let places = word.chars().map(|place| match place {
            '_' => element("i", "", text(given.take().unwrap_or_default())),
            mark => element("b", "", text(mark)),
        });
        element("span", "", String::from_iter(places))
    });
    let (direction, lang) = (direction(question), lang(question.alphabet));
    let class = classes("question", "long", is_long(question));
    let (place, prompt) = (number(*place), prompt(question, false));
    format!(
        r#"<li class="{class}" dir="{direction}">{place}{prompt}<p class="boxes"{lang}>{words}</p></li>"#
    )
}

/// The words across and then those down, each under its heading.
fn by_direction(grid: &Grid, item: impl Fn(&Placed) -> String) -> String {
    let lists =
        [(Direction::Across, message!(printed_across)), (Direction::Down, message!(printed_down))];
    each(lists, |(way, heading)| {
        let words = grid.words.iter().filter(|it| it.direction == way);
        let items = element("ol", "", each(words, |it| element("li", "", item(it))));
        let (heading, direction) = (text(heading), direction(&grid.words[0].question));
        format!(r#"<div dir="{direction}"><h2>{heading}</h2>{items}</div>"#)
    })
}

fn key(versions: &[Vec<Page>], options: &Options) -> String {
    let answer = |place, question: &Question| {
        number(place) + &in_language("answer", question.answer, question.alphabet)
    };
    let parts = each(labelled(versions), |(label, page)| {
        let mut parts =
            Vec::from_iter((!label.is_empty()).then(|| element("h2", "label", text(label))));
        let mut answers = String::new();
        if let Some(grid) = &page.grid {
            parts.push(drawing(grid, usize::MAX));
            answers += &by_direction(grid, |it| answer(it.number, &it.question));
            if !page.boxed.is_empty() {
                answers += &element("h2", "", text(message!(printed_beside_grid)));
            }
        }
        if !page.boxed.is_empty() {
            let item = |it: &Numbered| element("li", "", answer(it.number, &it.question));
            answers += &element("ol", "", each(&page.boxed, item));
        }
        parts.push(element("div", "answers", answers));
        element("div", "part", parts.join("\n"))
    });
    let title = element("h1", "", text(message!(printed_key, title = options.heading())));
    let seed = element("p", "how", text(message!(printed_seed, seed = options.seed)));
    let inner = [title, seed, parts].join("\n");
    format!(r#"<section class="paper key">{inner}</section>"#) + "\n"
}
