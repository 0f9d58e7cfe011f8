//! Each game's part of the settings. In JSON it is an object under the game's name, with a field
//! for each option in the game's spec.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Error, Map, Value, json};

use crate::game::spec::GameSpec;
use crate::game::{GameKind, Options, games};
use crate::text::{message, one_of, quoted};

/// The field for a game's extra word packs.
pub(crate) const PACKS: &str = "packs";

/// In the order of [`GameKind::ALL`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sections(Vec<Section>);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Section {
    #[serde(flatten)]
    pub(super) options: Options,
    #[serde(default)]
    pub(super) packs: Vec<String>,
}

pub(crate) fn games_with_settings() -> impl Iterator<Item = &'static GameSpec> {
    games::all().filter(|spec| fields(spec).next().is_some())
}

fn fields(spec: &GameSpec) -> impl Iterator<Item = &'static str> {
    spec.options.iter().map(|option| option.name).chain(spec.takes_packs.then_some(PACKS))
}

impl Sections {
    pub(super) fn of(&self, game: GameKind) -> &Section {
        &self.0[game as usize]
    }

    fn read(&mut self, name: &str, given: Value) -> Result<(), Error> {
        let spec = games_with_settings()
            .find(|it| it.kind.name() == name)
            .ok_or_else(|| Error::custom(message!(settings_lack_field, name = quoted(name))))?;
        let mut all = json!(spec.default_options());
        // Some languages write an empty object so.
        let given = if given == json!([]) { Map::new() } else { Map::deserialize(given)? };
        for (name, value) in given {
            if !fields(spec).any(|field| field == name) {
                let known = one_of(fields(spec));
                return Err(Error::custom(message!(
                    section_lacks_field,
                    game = spec.kind.name(),
                    name = quoted(name),
                    known
                )));
            }
            // Null is for an option that has no default.
            if value.is_null() && all.get(&name).is_some() {
                return Err(Error::custom(message!(setting_is_null, name = quoted(name))));
            }
            all[name] = value;
        }
        self.0[spec.kind as usize] = Section::deserialize(all)?;
        Ok(())
    }
}

impl Default for Sections {
    fn default() -> Self {
        let section =
            |spec: &GameSpec| Section { options: spec.default_options(), packs: Vec::new() };
        Self(games::all().map(section).collect())
    }
}

impl<'de> Deserialize<'de> for Sections {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut sections = Self::default();
        for (name, given) in Map::deserialize(deserializer)? {
            sections.read(&name, given).map_err(D::Error::custom)?;
        }
        Ok(sections)
    }
}

impl Serialize for Sections {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(games_with_settings().map(|spec| (spec.kind, self.of(spec.kind))))
    }
}

impl Serialize for Section {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut all = json!(self.options);
        all[PACKS] = json!(self.packs);
        serializer.collect_map(fields(self.options.game.spec()).map(|name| (name, &all[name])))
    }
}
