//! The descriptions of the types that have a field for each game.

use serde_json::{Map, Value, json};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::game::{GameKind, Options};
use crate::player::Settings;
use crate::player::settings::{Key, games_with_settings};
use crate::player::statistics::{Statistics, Totals};

type Named = Vec<(String, RefOr<Schema>)>;

fn schema(description: Value) -> RefOr<Schema> {
    serde_json::from_value(description).expect("it is a schema")
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

/// "HuntSettings".
fn section_name(game: GameKind) -> String {
    format!("{game:?}Settings")
}

/// An object with these properties and no others, each with its default.
fn closed(properties: impl Iterator<Item = (String, Value)>, defaults: &Value) -> RefOr<Schema> {
    let with_default = |(name, mut property): (String, Value)| {
        property["default"] = defaults[&name].clone();
        (name, property)
    };
    let properties: Map<_, _> = properties.map(with_default).collect();
    schema(json!({ "type": "object", "properties": properties, "additionalProperties": false }))
}

fn properties(game: Option<GameKind>) -> impl Iterator<Item = (String, Value)> {
    let property = move |key: &Key| match game {
        None if key.is_switch() => {
            json!({ "type": "boolean", "description": (key.label)().to_string() })
        }
        None => {
            // The first choice is the word for null.
            let codes = key.choices().into_iter().skip(1).map(Value::from).chain([Value::Null]);
            let (codes, label) = (Value::from_iter(codes), (key.label)().to_string());
            json!({ "type": ["string", "null"], "enum": codes, "description": label })
        }
        Some(_) if key.is_packs() => json!({ "type": "array", "items": { "type": "string" } }),
        Some(game) => option(game, key.field()),
    };
    Key::all()
        .iter()
        .filter(move |key| key.game == game)
        .map(move |key| (key.field().into(), property(key)))
}

/// As in [`Options`], but null only where the option has no default.
fn option(game: GameKind, name: &str) -> Value {
    let mut nullable = json!(Options::schema())["properties"][name].take();
    if json!(game.spec().default_options())[name].is_null() {
        return nullable;
    }
    match nullable.get_mut("oneOf") {
        Some(choices) => choices[0].take(),
        None => {
            nullable["type"] = nullable["type"][0].take();
            nullable
        }
    }
}

impl PartialSchema for Settings {
    fn schema() -> RefOr<Schema> {
        let sections = games_with_settings()
            .map(|it| (it.kind.to_string(), reference(&section_name(it.kind))));
        closed(properties(None).chain(sections), &json!(Self::default()))
    }
}

impl ToSchema for Settings {
    fn schemas(named: &mut Named) {
        let defaults = json!(Self::default());
        named.extend(games_with_settings().map(|spec| {
            (
                section_name(spec.kind),
                closed(properties(Some(spec.kind)), &defaults[spec.kind.name()]),
            )
        }));
        Options::schemas(named);
    }
}

impl PartialSchema for Statistics {
    fn schema() -> RefOr<Schema> {
        let totals =
            GameKind::ALL.iter().map(|game| (game.to_string(), reference(&Totals::name())));
        schema(
            json!({ "type": "object", "required": GameKind::ALL, "properties": Map::from_iter(totals) }),
        )
    }
}

impl ToSchema for Statistics {
    fn schemas(named: &mut Named) {
        named.push((Totals::name().into(), Totals::schema()));
    }
}
