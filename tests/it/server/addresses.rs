//! What a browser or a cache gets at an address outside the API.

use super::Server;
use crate::support::{Home, assert_says};

#[test]
fn a_trailing_slash_reaches_its_page_and_only_the_api_refuses_in_json() {
    let home = Home::new();
    let server = Server::start(&home, "--no-solver");
    let mut ada = server.player();
    let app = ada.get("/").text;
    for path in ["/daily/", "/rooms/", "/rooms/BCDFGH/", "/play/warp/?seed=1"] {
        let reply = ada.get(path);
        assert!(reply.status == 200 && reply.text == app, "{path}");
    }
    for path in ["/play/nope", "/play/", "/solver", "/rooms/BCDFGH/more", "/apiary", "/daily//"] {
        let reply = ada.get(path);
        assert_eq!((reply.status, reply.header("content-type")), (404, "text/html; charset=utf-8"));
        assert_says(&reply.text, &[">No such page</h1>", "<a href=\"/\" "]);
    }
    for route in ["GET /api", "GET /api/nope", "GET /api/me/", "POST /nope"] {
        assert_eq!(ada.send(route, "").expect(404)["code"], "no_such_route", "{route}");
    }
}

#[test]
fn any_tag_of_several_may_match_and_a_304_varies_as_its_200_does() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let get = |path: &str, tags: &[&str]| {
        let tags = tags.iter().map(|&tag| ("if-none-match", tag));
        let headers: Vec<_> = tags.chain([("accept-encoding", "gzip")]).collect();
        server.player().try_send(&format!("GET {path}"), &headers, "").unwrap()
    };
    let weak = get("/", &[]).header("etag").to_owned();
    let (strong, listed) = (&weak[2..], format!("\"a,b\" , {weak},W/\"c\""));
    let lasting = format!("/assets/{}/main.js", strong.trim_matches('"'));
    for path in ["/service-worker.js", "/icons/192.png", &lasting] {
        let whole = get(path, &["\"a\", W/\"b\""]);
        assert_eq!((whole.status, whole.header("vary")), (200, "accept-encoding"));
        for tags in [&[strong][..], &[&listed], &["\"a\"", &weak], &["*"]] {
            let held = get(path, tags);
            assert_eq!((held.status, &*held.text), (304, ""), "{path} {tags:?}");
            for name in ["vary", "etag", "cache-control"] {
                assert_eq!(held.header(name), whole.header(name), "{path} {name}");
            }
        }
    }
    get("/assets/nope.js", &["*"]).expect(404);
}

#[test]
fn the_engine_is_sent_as_it_was_compressed_to_whoever_prefers_brotli() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let release = server.player().get("/").header("etag")[2..].replace('"', "");
    let route = format!("GET /assets/{release}/device/engine.wasm");
    let best = include_bytes!("../../../web/device/engine.wasm.br").len().to_string();
    for (codings, is_brotli) in
        [("gzip, deflate, br, zstd", true), ("gzip;q=0.5, br;q=0.9", true), ("br;q=0", false)]
    {
        let reply = server.player().try_send(&route, &[("accept-encoding", codings)], "").unwrap();
        assert_eq!(reply.header("content-encoding") == "br", is_brotli, "{codings}");
        assert_eq!(reply.header("content-length") == best, is_brotli, "{codings}");
    }
}
