use axum::Json;
use axum::extract::Request;

use super::lists::{OWN_LIST, with_list};
use crate::api::list_reading::ReadQuery;
use crate::api::worksheet::Worksheet;
use crate::server::error::Result;
use crate::server::extract::Query;
use crate::worksheet::Options;

/// Makes a worksheet of a word list of up to 8 MiB, and stores nothing.
#[utoipa::path(post, path = "/api/worksheet", params(Options, ReadQuery),
    request_body(content = String, content_type = "text/plain", example = "friend\nschool"),
    responses((status = 200, description = "The page, and notes on it", body = Worksheet)))]
pub(super) async fn worksheet(
    Query(options): Query<Options>,
    Query(query): Query<ReadQuery>,
    request: Request,
) -> Result<Json<Worksheet>> {
    with_list(query, request, OWN_LIST, move |read| Worksheet::of(read, &options)).await.map(Json)
}
