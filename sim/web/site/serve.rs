//! Serves the site from memory, to this machine alone.

use tiny_http::{Header, Response, Server};

use crate::{Result, Site};

pub fn serve(site: &Site, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        format!("cannot serve on port {port}: {error}. Name another, as in --serve 8080")
    })?;
    let port = server.server_addr().to_ip().map_or(port, |ip| ip.port());
    println!("Serving at http://localhost:{port}/ until Ctrl+C");
    for request in server.incoming_requests() {
        let name = match request.url().split('?').next() {
            Some("/") | None => "index.html",
            Some(path) => path.trim_start_matches('/'),
        };
        let response = match site.get(name) {
            Some(bytes) => Response::from_data(bytes.clone()).with_header(content_type(name)),
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has hung up needs no answer.
        let _ = request.respond(response);
    }
    Ok(())
}

fn content_type(name: &str) -> Header {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("the header is ASCII")
}
