//! Unicode's normal forms. In a page they come from the browser, whose tables need no download.

/// A normal form.
#[derive(Clone, Copy)]
pub enum Form {
    /// NFC: a letter and its accents are one character wherever they can be.
    Composed,
    /// NFKD: accents and ligatures are taken apart.
    Apart,
}

/// wasm/ sets this before its first call.
#[cfg(wordtwirl_device)]
pub static NORMALIZER: std::sync::OnceLock<fn(&str, Form) -> String> = std::sync::OnceLock::new();

#[cfg(wordtwirl_device)]
pub(crate) fn normalize(text: &str, form: Form) -> String {
    NORMALIZER.get().expect("wasm/ has set it")(text, form)
}

#[cfg(not(wordtwirl_device))]
pub(crate) fn normalize(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Composed => text.nfc().collect(),
        Form::Apart => text.nfkd().collect(),
    }
}
