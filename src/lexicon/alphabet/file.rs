//! Reads the files of data/alphabets/.

use std::ops::RangeInclusive;

use super::Alphabet;

impl Alphabet {
    pub(super) fn parse(code: &'static str, text: &'static str) -> Self {
        let mut alphabet = Self { code, ..Self::default() };
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let understood = alphabet.read_line(line);
            assert!(understood.is_some(), "data/alphabets/{code}.txt: cannot read {line:?}");
        }
        alphabet
    }

    fn read_line(&mut self, line: &'static str) -> Option<()> {
        let letters = |text: &'static str| text.chars().filter(|c| !c.is_whitespace());
        let pair = |text| letters(text).next().zip(letters(text).nth(1));
        match line.split_once(' ')? {
            ("name", name) => self.name = name,
            ("innocent", words) => self.innocent.extend(words.split_whitespace()),
            ("plural", pairs) => {
                for pair in pairs.split_whitespace() {
                    self.plurals.push(pair.split_once(':')?);
                }
            }
            ("capitals", "names") => self.capitals_mark_names = true,
            ("keep", kept) => self.kept.extend(letters(kept)),
            ("plain", text) => self.plain = ranges(text)?,
            ("ignore", text) => self.ignored = ranges(text)?,
            ("same", text) => self.forms.push(pair(text)?),
            ("case", text) => self.cases.push(pair(text)?),
            ("value", rest) => {
                let (value, worth_it) = rest.split_once(' ')?;
                let value = value.parse().ok()?;
                self.values.extend(letters(worth_it).map(|letter| (letter, value)));
            }
            _ => return None,
        }
        Some(())
    }
}

/// Reads `0390-03ce 1f00-1ffc`.
fn ranges(text: &str) -> Option<Vec<RangeInclusive<char>>> {
    let point = |hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?);
    let range = |(first, last)| Some(point(first)?..=point(last)?);
    text.split_whitespace().map(|it| range(it.split_once('-')?)).collect()
}
