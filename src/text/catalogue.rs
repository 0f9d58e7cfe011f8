//! The catalogues. Each of English's files is parsed when it is first needed, so `solve` parses
//! none. A translation is parsed whole, when it is first spoken.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Locale;
#[cfg(feature = "cli")]
use super::declared::TRANSLATIONS;
use super::declared::{FILES, LOCALES};

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: [OnceLock<Bundle>; FILES.len()] = [const { OnceLock::new() }; _];
/// By locale.
static TRANSLATED: [OnceLock<Bundle>; LOCALES.len()] = [const { OnceLock::new() }; _];

/// In the current locale, or in English if that lacks the message or cannot word it.
pub(super) fn word(file: usize, id: &str, arguments: &FluentArgs) -> Cow<'static, str> {
    let translated = translation(Locale::current()).and_then(|it| format(it, id, arguments));
    translated.unwrap_or_else(|| {
        let english = ENGLISH[file].get_or_init(|| parse(Locale::ENGLISH, FILES[file].into()));
        format(english, id, arguments).expect("the build declared it with its arguments")
    })
}

fn format<'b>(bundle: &'b Bundle, id: &str, arguments: &FluentArgs) -> Option<Cow<'b, str>> {
    let (pattern, mut faults) = (bundle.get_message(id)?.value()?, Vec::new());
    Some(bundle.format_pattern(pattern, Some(arguments), &mut faults)).filter(|_| faults.is_empty())
}

fn translation(locale: Locale) -> Option<&'static Bundle> {
    let bundle = &TRANSLATED[locale.0];
    #[cfg(feature = "cli")]
    if locale != Locale::ENGLISH {
        bundle.get_or_init(|| parse(locale, TRANSLATIONS[locale.0].concat()));
    }
    bundle.get()
}

fn parse(locale: Locale, text: String) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![locale.code().parse().unwrap_or_default()]);
    // The marks that isolate right-to-left text would show in a terminal and in JSON.
    bundle.set_use_isolating(false);
    // A slip in one message leaves the others usable.
    bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(rest, _)| rest));
    bundle
}

impl Locale {
    /// What a page's engine downloads, since only English is built into it.
    #[cfg(feature = "cli")]
    pub(crate) fn for_engine(self) -> Option<String> {
        (self != Self::ENGLISH).then(|| TRANSLATIONS[self.0][0].into())
    }

    /// Takes that download. False if it is something else.
    pub(crate) fn learn(self, download: String) -> bool {
        if self == Self::ENGLISH {
            return true;
        }
        let bundle = parse(self, download);
        let is_catalogue = bundle.has_message("locale_name");
        if is_catalogue {
            let _ = TRANSLATED[self.0].set(bundle);
        }
        is_catalogue
    }
}

#[test]
fn a_faulty_message_is_left_to_english_and_the_rest_are_kept() {
    let text = "a = { $lacking }\nb = }\nc = { $n ->\n [one] un\n *[other] des\n}\n";
    let (bundle, none) = (parse(Locale::find("fr").unwrap(), text.into()), FluentArgs::new());
    assert_eq!(["a", "b", "d"].map(|id| format(&bundle, id, &none)), [None, None, None]);
    // In French, unlike English, 0 takes the singular.
    assert_eq!(format(&bundle, "c", &FluentArgs::from_iter([("n", 0)])).unwrap(), "un");
}
