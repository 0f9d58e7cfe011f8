//! `sslmode`, its variables, and the certificates that PostgreSQL's manual shows how to make.

use std::process::Command;

use tempfile::TempDir;

use super::postgres::Cluster;
use crate::support::{Home, assert_says};

const SELF_SIGNED: &str = "openssl req -new -x509 -days 365 -nodes -text -out server.crt -keyout server.key -subj /CN=localhost";
const AUTHORITY: &str = "
    openssl req -new -nodes -text -out root.csr -keyout root.key -subj /CN=root.example
    openssl x509 -req -in root.csr -text -days 3650 -extfile /etc/ssl/openssl.cnf -extensions v3_ca \
        -signkey root.key -out root.crt
    openssl req -new -nodes -text -out server.csr -keyout server.key -subj /CN=localhost";
const ISSUE: &str = "openssl x509 -req -in server.csr -text -days 365 -CA root.crt -CAkey root.key \
    -CAcreateserial -out server.crt";

struct Database {
    home: Home,
    cluster: Cluster,
    url: String,
}

impl Database {
    fn new() -> Self {
        let cluster = Cluster(TempDir::new().unwrap());
        Self { home: Home::new(), url: cluster.run("start"), cluster }
    }

    /// Runs a script in the home folder, and restarts with TLS alone, on the certificate it made.
    fn certify(&self, script: &str) {
        self.cluster.run("stop");
        let script = format!(
            "{script}
             cp server.crt server.key \"$0\" && cd \"$0\"
             chown --reference . server.* && chmod 600 server.key
             echo 'ssl = on' >>postgresql.conf && echo 'hostssl all all all scram-sha-256' >pg_hba.conf"
        );
        let mut shell = Command::new("sh");
        shell.args(["-ec", &script]).arg(self.cluster.0.path().join("data"));
        let output = shell.current_dir(self.home.path("")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        self.cluster.run("start");
    }

    /// Each case is variables, then a host and a query; and what the refusal says, or "" if it connects.
    #[track_caller]
    fn check(&self, cases: &[(&str, &str)]) {
        for (case, fault) in cases {
            let mut words: Vec<_> = case.split(' ').collect();
            let (host, query) = words.pop().unwrap().split_once('?').unwrap();
            let url = self.url.replace("127.0.0.1", host);
            let mut command = self.home.command(&format!("scores --database {url}?{query}"));
            let output =
                command.envs(words.iter().flat_map(|it| it.split_once('='))).output().unwrap();
            let said = String::from_utf8(output.stderr).unwrap();
            // With no scores to list, it ends with 1.
            assert_eq!(
                output.status.code(),
                Some(1 + i32::from(!fault.is_empty())),
                "{case}: {said}"
            );
            assert_says(&said, &[fault]);
            assert!(
                !said.contains("that it is running") && !said.contains("a-secret"),
                "{case}: {said}"
            );
        }
    }
}

#[test]
fn tls_is_insisted_on_by_the_url_or_else_the_variable_and_a_bad_option_is_named() {
    let database = Database::new();
    std::fs::write(database.home.path("empty.crt"), "").unwrap();
    database.check(&[
        ("localhost?", ""),
        ("localhost?sslmode=allow&connect_timeout=5", ""),
        ("localhost?sslmode=require", "does not offer TLS"),
        ("PGSSLMODE=require localhost?", "does not offer TLS"),
        ("PGSSLMODE=verify-full localhost?", "does not offer TLS"),
        ("PGSSLROOTCERT=system localhost?", "does not offer TLS"),
        ("PGSSLMODE=require localhost?sslmode=disable", ""),
        ("PGSSLMODE=required localhost?", "PGSSLMODE cannot be read"),
        ("localhost?colour=red", "option colour, which Wordtwirl does not know"),
        ("localhost?connect_timeout=soon", "option connect_timeout lacks a value"),
        ("localhost?password=not&a-secret=1", "%26"),
        ("localhost?sslrootcert=lost.crt", "Cannot read lost.crt"),
        ("localhost?sslrootcert=empty.crt", "empty.crt holds no certificate"),
    ]);
}

#[test]
fn a_self_signed_certificate_is_checked_as_far_as_is_asked() {
    let database = Database::new();
    database.certify(&format!("{AUTHORITY}\n{SELF_SIGNED}\ncp server.crt 'my é.crt'"));
    database.check(&[
        ("localhost?", ""),
        ("PGSSLMODE=require 127.0.0.1?", ""),
        ("localhost?sslmode=verify-full&sslrootcert=my%20%C3%A9.crt", ""),
        ("PGSSLMODE=verify-full PGSSLROOTCERT=server.crt localhost?", ""),
        ("127.0.0.1?sslmode=verify-ca&sslrootcert=server.crt", ""),
        ("127.0.0.1?sslmode=verify-full&sslrootcert=server.crt", "another host name"),
        ("127.0.0.1?sslrootcert=server.crt", "another host name"),
        ("localhost?sslmode=verify-full", "not from a trusted authority"),
        ("localhost?sslmode=verify-ca&sslrootcert=root.crt", "not from a trusted authority"),
        ("PGSSLROOTCERT=root.crt localhost?sslmode=require", "not from a trusted authority"),
    ]);
}

#[test]
fn an_authoritys_certificate_connects_or_its_fault_is_named() {
    let database = Database::new();
    database.certify(&format!("{AUTHORITY}\n{ISSUE}"));
    let mut show = Command::new("grep");
    // From OpenSSL 3.2 on, the same commands give version 3.
    let is_version_1 =
        show.args(["-q", "Version: 1 "]).arg(database.home.path("server.crt")).status();
    let fault = if is_version_1.unwrap().success() { "X.509 version 1" } else { "" };
    database.check(&[
        ("localhost?", ""),
        ("localhost?sslmode=require", ""),
        ("localhost?sslmode=verify-full&sslrootcert=root.crt", fault),
        ("localhost?sslmode=verify-full&sslrootcert=server.crt", ""),
    ]);

    let with = |extension: &str| format!("echo {extension} >extension\n{ISSUE} -extfile extension");
    database.certify(&with("basicConstraints=CA:FALSE"));
    database.check(&[
        ("localhost?sslrootcert=root.crt", ""),
        ("127.0.0.1?sslrootcert=root.crt", "another host name"),
        ("localhost?sslmode=verify-ca", "not from a trusted authority"),
    ]);
    database.certify(&with("subjectAltName=IP:127.0.0.1"));
    database.check(&[
        ("127.0.0.1?sslrootcert=root.crt", ""),
        ("localhost?sslrootcert=root.crt", "another host name"),
        ("localhost?sslmode=verify-ca&sslrootcert=root.crt", ""),
    ]);
    let old_protocol = "echo \"ssl_max_protocol_version = 'TLSv1.2'\" >>\"$0/postgresql.conf\"";
    database.certify(&format!("{ISSUE} -days -1\n{old_protocol}"));
    database.check(&[
        ("localhost?sslmode=require", ""),
        ("localhost?sslrootcert=server.crt", "has expired"),
    ]);
}
