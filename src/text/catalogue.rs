//! The English catalogue. Each file is parsed when it is first needed, so `solve` parses none.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::declared::FILES;

type Bundle = FluentBundle<FluentResource>;

pub(super) fn word(file: usize, id: &str, arguments: &FluentArgs) -> Cow<'static, str> {
    static BUNDLES: [OnceLock<Bundle>; FILES.len()] = [const { OnceLock::new() }; _];
    let bundle = BUNDLES[file].get_or_init(|| parse(FILES[file]));
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let mut faults = Vec::new();
    let text =
        bundle.format_pattern(pattern.expect("it was declared"), Some(arguments), &mut faults);
    debug_assert_eq!(faults, [], "{id}");
    text
}

fn parse(text: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec!["en".parse().expect("it names a language")]);
    // The marks that isolate right-to-left text would show in a terminal and in JSON.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(text.into()).expect("the build parsed it");
    bundle.add_resource_overriding(resource);
    bundle
}
