//! The options of a `postgres://` URL, and the variables that stand in for them as in libpq.

use std::env;
use std::error::Error;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;

use super::tls::{Checks, Roots};
use crate::text::{Message, message};

pub(super) struct Options {
    /// The URL without the options below, which the driver knows only in part.
    pub(super) url: String,
    sslmode: Option<String>,
    sslrootcert: Option<String>,
}

impl Options {
    pub(super) fn of(url: &str) -> Result<Self, Message> {
        // A password may hold a question mark.
        let after_user = url.find('@').unwrap_or(0);
        let query_at = url[after_user..].find('?').map_or(url.len(), |at| after_user + at);
        let (base, query) = (&url[..query_at], url.get(query_at + 1..).unwrap_or_default());
        let mut options = Self { url: format!("{base}?"), sslmode: None, sslrootcert: None };
        for option in query.split('&').filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let value = Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
            match name {
                "sslmode" => options.sslmode = value,
                "sslrootcert" => options.sslrootcert = value,
                _ => options.pass_on(name, option)?,
            }
        }
        Ok(options)
    }

    fn pass_on(&mut self, name: &str, option: &str) -> Result<(), Message> {
        let Err(fault) = format!("postgres://?{option}").parse::<Config>() else {
            self.url.extend([option, "&"]);
            return Ok(());
        };
        let is_unknown = fault.source().is_some_and(|it| it.to_string().starts_with("unknown"));
        Err(if self.url.contains("password=") {
            // This may be the rest of a password that holds an ampersand.
            message!(postgres_option_after_password)
        } else if is_unknown {
            message!(postgres_option_unknown, name)
        } else {
            message!(postgres_option_malformed, name)
        })
    }

    /// Whether to encrypt, and what to ask of the certificate.
    pub(super) fn tls(self) -> Result<(SslMode, Option<Checks>), Message> {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let named_root = self.sslrootcert.filter(|path| !path.is_empty());
        let root = named_root.clone().or_else(|| variable("PGSSLROOTCERT"));
        let file = root.clone().filter(|path| path != "system");
        // A URL that names a root has always meant the strictest check, unless a mode says otherwise.
        let insists = named_root.is_some() || root.as_deref() == Some("system");
        let mode = self.sslmode.or_else(|| variable("PGSSLMODE"));
        let checks_name = match mode.as_deref().unwrap_or("prefer") {
            "disable" => return Ok((SslMode::Disable, None)),
            "allow" | "prefer" if !insists => return Ok((SslMode::Prefer, None)),
            "require" if root.is_none() => return Ok((SslMode::Require, None)),
            // Anyone can have a certificate from a public authority, so there the name always counts.
            "require" | "verify-ca" => file.is_none(),
            "allow" | "prefer" | "verify-full" => true,
            _ => return Err(message!(postgres_sslmode_unknown)),
        };
        let roots = file.map_or_else(|| Ok(Roots::of_system()), |path| Roots::in_file(&path))?;
        Ok((SslMode::Require, Some(Checks { roots, checks_name })))
    }
}
