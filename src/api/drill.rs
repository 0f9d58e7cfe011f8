//! A drill's questions and moves. Neither needs a store.

use serde::{Deserialize, Serialize};

use super::lists::alphabet;
use crate::lexicon::Entries;
use crate::player::drill::{DrillState, DrillStep, Places, Question, Study};
use crate::player::language::named_or_english;
use crate::player::{Error, Result};
use crate::text::message;

const MOST_RACKS: usize = 1000;

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub(crate) struct DrillQuery {
    /// The number of letters; 7 if left out.
    #[cfg_attr(feature = "server", param(nullable = false, example = 7))]
    length: Option<usize>,
    /// Up to 1,000 places in the order of probability; `1-100` if left out.
    #[cfg_attr(feature = "server", param(nullable = false, example = "1-20"))]
    probability: Option<String>,
    /// Up to 1,000 racks with commas between them, in place of `length` and `probability`.
    #[cfg_attr(feature = "server", param(nullable = false))]
    racks: Option<String>,
    /// Leaves out a list's blocked words. The built-in words always do.
    #[serde(default)]
    clean: bool,
    /// The code of the built-in words' language; `en` if left out.
    #[cfg_attr(feature = "server", param(nullable = false, example = "en"))]
    pub(crate) language: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Questions {
    /// The code of the words' alphabet.
    language: &'static str,
    /// The number of racks of this length, or of the named ones that spell a word.
    total: usize,
    questions: Vec<Question>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct DrillMove {
    state: DrillState,
    /// As the questions had it.
    #[cfg_attr(feature = "server", schema(example = "en"))]
    pub(crate) language: Option<String>,
    /// The `word` of each of the current question's answers.
    words: Vec<String>,
    /// Null gives the rack up.
    guess: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = DrillStep))]
pub(crate) struct Moved {
    /// To send with the next move.
    state: DrillState,
    #[serde(flatten)]
    #[cfg_attr(feature = "server", schema(inline))]
    step: DrillStep,
}

impl DrillQuery {
    /// Without a list, it is of the built-in words.
    pub(crate) fn answer(&self, list: Option<Entries>) -> Result<Questions> {
        let study = match list {
            Some(entries) => Study::of_list(entries, self.clean),
            None => Study::built_in(named_or_english(self.language.as_deref())?),
        };
        let (racks, total) = match &self.racks {
            Some(racks) => (racks.split(',').map(String::from).collect(), None),
            None => {
                let places = self.probability.as_deref().map_or(Ok(Places::USUAL), str::parse);
                let length = self.length.unwrap_or(Study::USUAL_LENGTH);
                let (racks, total) = study.likeliest(length, places.map_err(Error::Invalid)?)?;
                (racks, Some(total))
            }
        };
        if racks.len() > MOST_RACKS {
            return Err(Error::Invalid(message!(drill_too_long, most = MOST_RACKS)));
        }
        let (language, questions) = (study.alphabet().code(), study.questions(&racks));
        Ok(Questions { language, total: total.unwrap_or(questions.len()), questions })
    }
}

impl DrillMove {
    pub(crate) fn make(self) -> Result<Moved> {
        let Self { mut state, language, words, guess } = self;
        let step = state.play(&words, guess.as_deref(), alphabet(language.as_deref())?)?;
        Ok(Moved { state, step })
    }
}
