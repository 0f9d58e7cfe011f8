//! A finished game as a code. docs/programming.md gives the format, which never changes:
//! a new one takes a new version.

use super::{Error, Result};
use crate::game::spec::Layout;
use crate::game::{Category, Game, Level, Options, Phase, Require, Timer, games};
use crate::lexicon::raw::mix;
use crate::lexicon::{Alphabet, Language, is_word};
use crate::text::message;

/// Version 1 has two bits for the game's number, and only the letters a to z.
const FIRST_GAMES: u8 = 4;
const LATEST_VERSION: u8 = 2;
/// In version 2, the number of a letter beyond a to z follows this symbol.
const OTHER_LETTER: u8 = 27;
/// Crockford's base 32, which has no letters that are mistaken for others.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A prime, so that the check catches any one wrong symbol and any two that changed places.
const CHECK_MODULUS: usize = 1021;
const MOST_WORDS: usize = 30;

#[derive(Debug, PartialEq)]
pub(crate) struct Challenge {
    /// With the words to deal.
    pub(crate) options: Options,
    pub(crate) score: i64,
    pub(crate) alphabet: &'static Alphabet,
}

impl Challenge {
    /// None until the game is over. It must have been played on the built-in words.
    pub(super) fn of(game: &Game) -> Option<Self> {
        if game.phase() != Phase::Over {
            return None;
        }
        let (view, record) = (game.view(), game.record());
        let deal: Vec<String> = record.deals().take(MOST_WORDS).map(|it| it.word.clone()).collect();
        // An endless game ends with the code's last word, so later rounds do not count.
        let is_cut =
            view.game.spec().layout == Layout::EndlessRounds && view.history.len() > MOST_WORDS;
        let score = if is_cut {
            view.history[..MOST_WORDS].iter().map(|it| it.points).sum::<i64>()
                - game.own_points(MOST_WORDS)
        } else {
            game.fair_score()
        };
        let options = Options { deal, seed: None, length: None, ..record.options().clone() };
        Some(Self { options, score, alphabet: Alphabet::of_stored_code(&view.language) })
    }

    pub(super) fn to_code(&self) -> String {
        let mut body = Vec::new();
        let settings = numbers(&self.options);
        let present =
            (0..).zip(settings).fold(0, |bits, (i, it)| bits | u64::from(it.is_some()) << i);
        let zigzag = (self.score << 1 ^ self.score >> 63) as u64;
        let (game, words) = (self.options.game.spec().number, self.options.deal.join(" "));
        let fits_first =
            game < FIRST_GAMES && self.alphabet == Alphabet::english() && words.is_ascii();
        if fits_first {
            push_number(&mut body, present << 2 | u64::from(game));
        } else {
            push_number(&mut body, game.into());
            push_text(&mut body, &format!("{} ", self.alphabet.code()));
            push_number(&mut body, present);
        }
        for number in [zigzag].into_iter().chain(settings.into_iter().flatten()) {
            push_number(&mut body, number);
        }
        push_text(&mut body, &words);
        Self::with_check(if fits_first { 1 } else { 2 }, &body)
    }

    /// The code of a body, of which only the five low bits of each byte count.
    pub(crate) fn with_check(version: u8, body: &[u8]) -> String {
        let mut body: Vec<u8> = body.iter().map(|symbol| symbol % 32).collect();
        mask(&mut body, |plain, key| (plain + key) % 32, false);
        body.insert(0, version);
        body.extend(check(&body));
        let text: Vec<u8> = body.iter().map(|&symbol| SYMBOLS[usize::from(symbol)]).collect();
        text.chunks(4).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
    }

    /// Reads a code, or a link that ends in one. Case, spaces and hyphens do not matter.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let mistyped = || Error::Invalid(message!(code_mistyped));
        let newer = || Error::Invalid(message!(code_is_newer));
        let code = text
            .trim()
            .trim_end_matches('/')
            .rsplit(['/', '='])
            .next()
            .unwrap_or_default()
            .to_uppercase();
        let code = code.replace(['-', ' '], "").replace(['I', 'L'], "1").replace('O', "0");
        let symbol = |byte| SYMBOLS.iter().position(|&it| it == byte).map(|it| it as u8);
        let symbols: Vec<u8> =
            code.bytes().map(symbol).collect::<Option<_>>().ok_or_else(mistyped)?;
        let sound = symbols.split_last_chunk().filter(|(body, sum)| check(body) == **sum);
        match sound.ok_or_else(mistyped)?.0 {
            &[version @ 1..=LATEST_VERSION, ref body @ ..] => {
                let mut body = body.to_vec();
                mask(&mut body, |masked, key| (masked + 32 - key) % 32, true);
                let symbols = &mut body.into_iter();
                let (game, language, present) = take_head(version, symbols).ok_or_else(mistyped)?;
                let game = games::all().find(|spec| u64::from(spec.number) == game);
                let (game, language) = game.zip(Language::of_code(&language)).ok_or_else(newer)?;
                Self::from_rest(Options::new(game.kind), language.alphabet(), present, symbols)
                    .ok_or_else(mistyped)
            }
            [version, ..] if *version > LATEST_VERSION => Err(newer()),
            _ => Err(mistyped()),
        }
    }

    /// `present` has a bit for each option that follows the score.
    fn from_rest(
        mut options: Options,
        alphabet: &'static Alphabet,
        present: u64,
        symbols: &mut impl Iterator<Item = u8>,
    ) -> Option<Self> {
        let zigzag = take_number(symbols)?;
        let mut next = |i: u32| match present >> i & 1 {
            0 => Some(None),
            _ => u32::try_from(take_number(symbols)?).ok().map(Some),
        };
        options.timer = next(0)?.map(|number| match number {
            0 => Timer::Off,
            1 => Timer::Auto,
            _ => Timer::Seconds(number - 1),
        });
        options.require = next(1)?.map(|_| Require::All);
        options.level = next(2)?.and_then(|i| Level::ALL.get(i as usize).copied());
        options.category = next(3)?.and_then(|i| Category::ALL.get(i as usize).copied());
        (options.bonus_every, options.bonus_seconds) = (next(4)?, next(5)?);
        let words = std::iter::from_fn(|| symbols.next().map(|it| take_letter(it, symbols)));
        options.deal = words.collect::<Option<String>>()?.split(' ').map(str::to_owned).collect();
        let is_sound =
            options.deal.len() <= MOST_WORDS && options.deal.iter().all(|it| is_word(it));
        let score = (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64);
        is_sound.then_some(Self { options, score, alphabet })
    }
}

/// The game's number, the language's code, and which options are given.
fn take_head(version: u8, symbols: &mut impl Iterator<Item = u8>) -> Option<(u64, String, u64)> {
    let first = take_number(symbols)?;
    if version == 1 {
        return Some((first & 3, Alphabet::english().code().into(), first >> 2));
    }
    let letters = std::iter::from_fn(|| take_letter(symbols.next()?, symbols));
    let language = letters.take_while(|&letter| letter != ' ').collect();
    Some((first, language, take_number(symbols)?))
}

fn push_text(symbols: &mut Vec<u8>, text: &str) {
    for letter in text.chars() {
        match letter {
            ' ' => symbols.push(0),
            'a'..='z' => symbols.push(letter as u8 - b'a' + 1),
            _ => {
                symbols.push(OTHER_LETTER);
                push_number(symbols, letter.into());
            }
        }
    }
}

fn take_letter(symbol: u8, rest: &mut impl Iterator<Item = u8>) -> Option<char> {
    match symbol {
        0 => Some(' '),
        1..OTHER_LETTER => Some(char::from(b'a' + symbol - 1)),
        OTHER_LETTER => char::from_u32(take_number(rest)?.try_into().ok()?),
        _ => None,
    }
}

/// The options that differ from the game's defaults, which keeps most codes short.
fn numbers(options: &Options) -> [Option<u64>; 6] {
    let usual = options.game.spec().default_options();
    let timer = options.timer.filter(|_| options.timer != usual.timer).map(|timer| match timer {
        Timer::Off => 0,
        Timer::Auto => 1,
        Timer::Seconds(seconds) => u64::from(seconds.min(u32::MAX - 1)) + 1,
    });
    [
        timer,
        options.requires_all().then_some(1),
        options.level.filter(|_| options.level != usual.level).map(|it| it as u64),
        options.category.filter(|_| options.category != usual.category).map(|it| it as u64),
        options.bonus_every.filter(|_| options.bonus_every != usual.bonus_every).map(u64::from),
        options
            .bonus_seconds
            .filter(|_| options.bonus_seconds != usual.bonus_seconds)
            .map(u64::from),
    ]
}

/// Four bits a symbol, lowest first. The fifth says that more follow.
fn push_number(symbols: &mut Vec<u8>, mut number: u64) {
    while number > 15 {
        symbols.push(number as u8 & 15 | 16);
        number >>= 4;
    }
    symbols.push(number as u8);
}

fn take_number(symbols: &mut impl Iterator<Item = u8>) -> Option<u64> {
    let mut number = 0;
    for (shift, symbol) in (0..64).step_by(4).zip(symbols) {
        number |= u64::from(symbol & 15) << shift;
        if symbol < 16 {
            return Some(number);
        }
    }
    None
}

/// Keeps the words from being read at a glance. Each symbol's key depends on those before it.
fn mask(symbols: &mut [u8], combine: fn(u8, u8) -> u8, is_masked: bool) {
    let mut state = mix(symbols.len() as u64);
    for symbol in symbols {
        let other = combine(*symbol, (state % 32) as u8);
        state = mix(state ^ u64::from(if is_masked { *symbol } else { other }));
        *symbol = other;
    }
}

fn check(symbols: &[u8]) -> [u8; 2] {
    let weighted =
        (0..).zip(symbols).map(|(i, &symbol)| (i % 1000 + 2) * (usize::from(symbol) + 1));
    let sum = weighted.sum::<usize>() % CHECK_MODULUS;
    [(sum / 32) as u8, (sum % 32) as u8]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn challenge(options: &str, score: i64) -> Challenge {
        Challenge {
            options: serde_json::from_str(options).unwrap(),
            score,
            alphabet: Alphabet::english(),
        }
    }

    #[test]
    fn released_codes_keep_their_deals() {
        for (code, expected) in [
            ("1Q5E-YWSB-6XP", challenge(r#"{"game": "warp", "deal": ["bobcat"]}"#, -5)),
            (
                "16SC-44ZC-76JE-QW32-65P",
                challenge(
                    r#"{"game": "hunt", "deal": ["decimal"], "timer": "auto", "require": "all", "bonus_every": 0, "bonus_seconds": 30}"#,
                    115,
                ),
            ),
            (
                "1SXY-4Y0Y-ESK3-7P83-8HQE",
                challenge(
                    r#"{"game": "sprint", "deal": ["peru", "chad"], "category": "countries", "timer": 30}"#,
                    940,
                ),
            ),
            (
                "1Q8F-ZVTN-E0F7-AB85-WMWE",
                challenge(
                    r#"{"game": "unscramble", "deal": ["house", "python"], "level": "intermediate", "timer": "off"}"#,
                    6,
                ),
            ),
        ] {
            assert_eq!(expected.to_code(), code);
            assert_eq!(Challenge::parse(code).unwrap(), expected);
            let link = format!("https://example.org/games/challenge/?code={code}");
            assert_eq!(Challenge::parse(&link).unwrap(), expected);
        }
    }

    #[test]
    fn a_later_game_or_letter_takes_the_second_version() {
        for (code, expected) in [
            ("2392-NZR6-4VN9-BW05", challenge(r#"{"game": "weave", "deal": ["bobcat"]}"#, 31)),
            (
                "2MEM-B1HB-CHH6-07M5-PWRR-PW6E-AR3B-CM18-P530-J9MM-S3H",
                challenge(r#"{"game": "sprint", "deal": ["niño", "κόσμος"], "timer": 30}"#, 90),
            ),
        ] {
            assert_eq!(expected.to_code(), code);
            assert_eq!(Challenge::parse(code).unwrap(), expected);
        }
    }

    #[test]
    fn a_game_language_or_version_that_is_unknown_asks_for_an_upgrade() {
        let weave = || challenge(r#"{"game": "weave", "deal": ["bobcat"]}"#, 31);
        let turkish = Challenge { alphabet: Alphabet::from_code("tr").unwrap(), ..weave() };
        let tenth_game = Challenge::with_check(2, &[9, 5, 14, 0, 0, 0, 3, 1, 20]);
        for code in [turkish.to_code(), tenth_game, Challenge::with_check(3, &[0])] {
            assert!(Challenge::parse(&code).unwrap_err().to_string().contains("newer"), "{code}");
        }
    }

    #[test]
    fn any_one_mistake_or_swap_is_caught() {
        let code =
            challenge(r#"{"game": "hunt", "deal": ["decimal"]}"#, 115).to_code().replace('-', "");
        for place in 0..code.len() {
            let mut swapped = code.clone().into_bytes();
            swapped.swap(place, (place + 1) % code.len());
            let replaced = SYMBOLS
                .map(|it| format!("{}{}{}", &code[..place], char::from(it), &code[place + 1..]));
            for typo in
                replaced.into_iter().chain(String::from_utf8(swapped)).filter(|it| *it != code)
            {
                assert!(Challenge::parse(&typo).is_err(), "{typo}");
            }
        }
    }
}
