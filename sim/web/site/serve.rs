//! Serves the site from memory, to this machine alone.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;

use crate::{Result, Site};

pub fn serve(site: &Site, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        format!("cannot serve on port {port}: {error}. Name another, as in --serve 8080")
    })?;
    let port = listener.local_addr().map_or(port, |address| address.port());
    println!("Serving at http://localhost:{port}/ until Ctrl+C");
    // A browser opens connections before it needs them, so none may wait for another's thread.
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that has hung up needs no answer.
            scope.spawn(move || answer(site, &stream).ok());
        }
    });
    Ok(())
}

fn answer(site: &Site, mut stream: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(io::Result::ok);
    let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    let path = head.first().and_then(|line| line.split([' ', '?']).nth(1));
    let name = match path.unwrap_or_default() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let (status, kind, body) = match site.get(name) {
        Some(bytes) => ("200 OK", content_type(name), &bytes[..]),
        None => ("404 Not Found", "text/plain", &b"Not found"[..]),
    };
    let length = body.len();
    let head =
        format!("HTTP/1.0 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n");
    stream.write_all(&[head.as_bytes(), body].concat())
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
