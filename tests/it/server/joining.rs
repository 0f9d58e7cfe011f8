//! `join` behind an HTTPS proxy, and with links that lead to something else.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::json;

use super::Server;
use crate::support::{Home, assert_says};

/// Gives each connection to a free port to `answer`, and returns the address.
fn listen(answer: impl Fn(TcpStream) -> io::Result<()> + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || listener.incoming().for_each(|stream| drop(stream.and_then(&answer))));
    address
}

/// Makes `authority.pem`, and has it sign `NAME.pem` for each way in which a certificate can be.
fn with_certificates() -> Home {
    let home = Home::new();
    let script = "set -e; key='-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'
        for name in authority stranger; do
          openssl req -x509 $key -keyout $name.key -out $name.pem -subj /CN=$name
        done
        openssl req $key -keyout server.key -out server.csr -subj /CN=server
        printf '[ca]\ndefault_ca=own\n[own]\ndatabase=index\nserial=serial\nunique_subject=no\npolicy=any\n[any]\ncommonName=supplied' >ca.cnf
        touch index
        sign() {
          echo subjectAltName=$2 >names.cnf
          openssl ca -batch -config ca.cnf -cert authority.pem -keyfile authority.key -md sha256 \
            -rand_serial -outdir . -notext -in server.csr -extfile names.cnf -out $1.pem \
            -startdate ${3}0101000000Z -enddate ${4}0101000000Z
        }
        sign good IP:127.0.0.1 2000 2200
        sign expired IP:127.0.0.1 2000 2001
        sign early IP:127.0.0.1 2199 2200
        sign misnamed DNS:other.example 2000 2200";
    let ran = Command::new("sh").args(["-c", script]).current_dir(home.path("")).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    home
}

/// The address of an HTTPS proxy for the server, with one of the home's certificates.
fn proxy(home: &Home, certificate: &str, server: &Server) -> String {
    let chain = vec![CertificateDer::from_pem_file(home.path(certificate)).unwrap()];
    let key = PrivateKeyDer::from_pem_file(home.path("server.key")).unwrap();
    #[allow(deprecated, reason = "it takes the provider that the program is built with")]
    let config = ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key);
    let (config, behind) = (Arc::new(config.unwrap()), server.url.replace("http://", ""));
    listen(move |front| {
        let mut back = TcpStream::connect(&behind)?;
        for stream in [&front, &back] {
            stream.set_read_timeout(Some(Duration::from_millis(10)))?;
        }
        let mut front = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), front);
        loop {
            pass_on(&mut front, &mut back)?;
            pass_on(&mut back, &mut front)?;
        }
    })
}

fn pass_on(from: &mut impl Read, to: &mut impl Write) -> io::Result<()> {
    let mut buffer = [0; 4096];
    match from.read(&mut buffer) {
        Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
        Ok(count) => to.write_all(&buffer[..count]),
        Err(cause) if cause.kind() == ErrorKind::WouldBlock => Ok(()),
        Err(cause) => Err(cause),
    }
}

/// Runs `join` on a computer that trusts only one authority.
fn join(home: &Home, link: &str, authority: &str, input: &str) -> assert_cmd::assert::Assert {
    let mut command = home.command(&format!("join {link} --name Bo"));
    command.env("SSL_CERT_FILE", home.path(authority)).env_remove("SSL_CERT_DIR");
    let mut command = assert_cmd::Command::from_std(command);
    command.write_stdin(input).timeout(Duration::from_secs(120)).assert()
}

#[test]
fn a_race_is_played_over_https() {
    let home = with_certificates();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "sprint", "timer": "off", "deal": ["python"]}));
    let link = format!("https://{}/rooms/{}", proxy(&home, "good.pem", &server), ada.code);
    thread::scope(|scope| {
        scope.spawn(|| join(&home, &link, "authority.pem", "python\n").success());
        ada.until(|it| it.room["cannot_start"].is_null()).order("start").reach("racing");
        ada.make("quit");
        assert_eq!(ada.reach("results").standings(), "1 Bo 60, 2 Ada 0");
    });
}

#[test]
fn a_bad_certificate_is_explained_in_plain_words() {
    let home = with_certificates().with("empty.pem", "");
    let server = Server::start(&home, "");
    for (certificate, authority, cause) in [
        ("good.pem", "stranger.pem", "no authority that this computer trusts has signed"),
        ("good.pem", "empty.pem", "this computer has no certificate authorities installed."),
        ("expired.pem", "authority.pem", "its certificate has expired"),
        ("early.pem", "authority.pem", "its certificate is not valid yet"),
        ("misnamed.pem", "authority.pem", "its certificate is for another name. Ask its host"),
    ] {
        let link = format!("https://{}/rooms/BCDFGH", proxy(&home, certificate, &server));
        let ran = join(&home, &link, authority, "").code(2);
        assert_says(
            &String::from_utf8_lossy(&ran.get_output().stderr),
            &[&format!("{link}: {cause}")],
        );
    }
}

#[test]
fn a_link_to_something_else_is_explained_in_plain_words() {
    let home = with_certificates();
    let server = Server::start(&home, "");
    let saying = |greeting: &'static str| {
        listen(move |mut stream| {
            stream.read(&mut [0; 4096]).and_then(|_| stream.write_all(greeting.as_bytes()))
        })
    };
    for (address, cause) in [
        (server.url.replace("http", "https"), "it does not speak HTTPS"),
        (format!("http://{}", saying("SSH-2.0-Other\r\n")), "is not a Wordtwirl server."),
        (format!("http://{}", saying("")), "it closed the connection."),
        (
            format!("http://{}", listen(|mut it| it.read_to_end(&mut Vec::new()).map(drop))),
            "it does not answer.",
        ),
    ] {
        let ran = join(&home, &format!("{address}/rooms/BCDFGH"), "authority.pem", "").code(2);
        assert_says(&String::from_utf8_lossy(&ran.get_output().stderr), &["Cannot reach", cause]);
    }
}
