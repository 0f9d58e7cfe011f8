//! What the pages know of the games, as a module. `Spec` in web/core/catalogue.js reads it.

use serde_json::{Map, Value, json};

use crate::game::spec::{Choice, GameSpec};
use crate::game::{Timer, games};
use crate::lexicon::Language;
use crate::player::language::BuiltInLanguage;
use crate::rooms::OFFERED_SECONDS;

pub(super) fn module() -> String {
    let specs = games::all().map(|spec| (spec.kind.to_string(), describe(spec)));
    let clocks = OFFERED_SECONDS.map(Timer::Seconds).into_iter().chain([Timer::Off]);
    // A map of ours would sort its keys, and the default comes first.
    let languages = Language::all()
        .iter()
        .map(|it| format!("{:?}:{}", it.code(), json!(BuiltInLanguage::of(it))));
    let languages = Vec::from_iter(languages).join(",");
    let exports = [
        ("DEFAULT_LANGUAGE", json!(Language::english().code())),
        ("NAMES", games::all().map(|spec| json!(spec.kind)).collect()),
        ("RACED", games::raced().iter().map(|spec| json!(spec.kind)).collect()),
        ("RACE_CLOCKS", clocks.map(|clock| json!(clock)).collect()),
        ("SPECS", Value::Object(specs.collect())),
    ];
    exports.map(|(name, value)| format!("export const {name} = {value};\n")).concat()
        + &format!("export const LANGUAGES = {{{languages}}};\n")
}

/// The addresses of a game's screen. Links use the first.
pub(super) fn paths(spec: &GameSpec) -> Vec<String> {
    let others = spec.other_paths.iter().map(|path| path.to_string());
    others.chain([format!("/play/{}", spec.kind)]).collect()
}

fn describe(spec: &GameSpec) -> Value {
    let defaults = json!(spec.default_options());
    let options = spec.options.iter().map(|option| {
        let choices: Value = (option.choices)().into_iter().map(value_of).collect();
        (option.name.into(), json!({ "choices": choices, "default": defaults[option.name] }))
    });
    json!({
        "paths": paths(spec),
        "option_names": spec.options.iter().map(|option| option.name).collect::<Value>(),
        "options": options.collect::<Map<_, _>>(),
        "one_rack": spec.kind.is_one_rack(),
        "ranked": spec.board.is_some(),
        "packs": spec.takes_packs,
        "race_seconds": spec.race_seconds,
    })
}

fn value_of(choice: Choice) -> Value {
    match choice {
        Choice::Number(number) => number.into(),
        Choice::Word(word) => word.into(),
        Choice::Unset(_) => Value::Null,
    }
}
