//! The API. Its description is generated from these handlers.

mod classes;
mod corrections;
mod drill;
mod games;
mod highscores;
mod homework;
mod journey;
mod kept_lists;
mod lists;
mod me;
mod modes;
mod rooms;
mod schemas;
mod solver;
mod status;
mod words;
mod worksheet;

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Router, middleware};
use utoipa::OpenApi;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{ContentBuilder, ObjectBuilder, Ref, RefOr, ResponseBuilder, Type};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(super) use self::highscores::ReadBoard;
use super::error::{ApiError, Problem};
use super::{App, guard, pages};
use crate::rooms::messages::{Request, ServerMessage};
use crate::text::Locale;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Wordtwirl",
        description = "Players are known by the cookie that starting a game sets. \
                       Later releases add to this API, and remove nothing."
    ),
    // OpenAPI has no place for a WebSocket but its messages' schemas.
    components(schemas(Problem, crate::game::GameKind, Request, ServerMessage))
)]
struct Description;

pub(super) fn router(app: App) -> Router {
    let mut api = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(games::start))
        .routes(routes!(games::view))
        .routes(routes!(games::play))
        .routes(routes!(highscores::list, highscores::enter))
        .routes(routes!(highscores::check))
        .routes(routes!(me::profile))
        .routes(routes!(me::save_settings, me::change_setting))
        .routes(routes!(me::sync))
        .routes(routes!(me::reset_statistics))
        .routes(routes!(me::activity))
        .routes(routes!(me::export))
        .routes(routes!(me::import))
        .routes(routes!(corrections::correct))
        .routes(routes!(corrections::undo))
        .routes(routes!(lists::add, lists::choices))
        .routes(routes!(lists::preview))
        .routes(routes!(lists::describe))
        .routes(routes!(lists::list_code))
        .routes(routes!(lists::list_qr_code))
        .routes(routes!(kept_lists::kept_lists))
        .routes(routes!(kept_lists::open_list, kept_lists::save_list))
        .routes(routes!(kept_lists::label_list, kept_lists::delete_list))
        .routes(routes!(modes::open_daily, modes::calendar))
        .routes(routes!(journey::open_level, journey::map))
        .routes(routes!(journey::words_learned))
        .routes(routes!(modes::invitation, modes::accept))
        .routes(routes!(modes::practise))
        .routes(routes!(drill::drill_move))
        .routes(routes!(drill::decks, drill::review_rack))
        .routes(routes!(rooms::create))
        .routes(routes!(rooms::invite))
        .routes(routes!(rooms::qr_code))
        .routes(routes!(rooms::report))
        .routes(routes!(rooms::spreadsheet))
        .merge(classes::router())
        .routes(routes!(homework::sign_in, homework::pupil_home, homework::sign_out))
        .routes(routes!(homework::open_homework))
        .routes(routes!(words::define))
        .routes(routes!(words::random))
        .routes(routes!(worksheet::worksheet))
        .routes(routes!(status::health))
        .routes(routes!(status::metrics));
    if app.has_solver {
        api = api.routes(routes!(drill::drill_questions));
        api = api.routes(routes!(solver::solve)).routes(routes!(solver::phrase));
        api = api.routes(routes!(solver::best_phrases)).routes(routes!(solver::matches));
    }
    let (api, mut description) = api.split_for_parts();
    describe_what_all_share(&mut description);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("teacher_key", bearer);
    let description = description.to_json().expect("the description has string keys");
    api.route("/api/openapi.json", get(([(CONTENT_TYPE, "application/json")], description)))
        .route("/api/rooms/{code}/socket", get(super::rooms::connect))
        .merge(pages::router(&app))
        .method_not_allowed_fallback(async || ApiError::WrongMethod)
        .layer(middleware::from_fn_with_state(app.clone(), guard::around))
        .with_state(app)
}

/// `name` is the program's own, and needs no escaping.
fn csv_file(name: &str, bytes: Vec<u8>) -> impl IntoResponse + use<> {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, "text/csv; charset=utf-8".into()), (CONTENT_DISPOSITION, disposition)], bytes)
}

fn locale_parameter() -> Parameter {
    let codes = Vec::from_iter(Locale::all().map(Locale::code)).join(", ");
    let meaning = format!(
        "The language of `message`, `error` and other sentences: {codes}, or a tag such as pt-BR. \
         Without it they are in English, whatever `Accept-Language` says."
    );
    let schema = ObjectBuilder::new().schema_type(Type::String).examples(["es"]);
    let parameter = ParameterBuilder::new().name("locale").parameter_in(ParameterIn::Query);
    parameter.description(Some(meaning)).schema(Some(schema)).build()
}

/// Every route takes a locale and fails in the same way, so that is said once.
fn describe_what_all_share(description: &mut utoipa::openapi::OpenApi) {
    let errors = [
        (
            "4XX",
            "Refused: 400 bad input, 403 another origin, 404 unknown or another player's, \
                 409 out of turn, 413 too large, 429 too fast",
        ),
        ("503", "The database is unavailable. Nothing was changed: send the request again"),
    ];
    for path in description.paths.paths.values_mut() {
        let operations =
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.parameters.get_or_insert_default().push(RefOr::T(locale_parameter()));
            for (status, meaning) in errors {
                let body = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem")));
                let response = ResponseBuilder::new().description(meaning);
                let response = response.content("application/json", body.build()).build();
                operation.responses.responses.insert(status.into(), response.into());
            }
        }
    }
}
