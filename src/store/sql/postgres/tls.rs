//! `sslmode` and `sslrootcert`. Either `verify-` mode, or a root certificate, checks the name too.

use std::sync::Arc;

use crate::text::{Message, message};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

#[derive(Default)]
pub(super) struct Checks {
    verifies: bool,
    /// A PEM file to trust in place of the system's authorities.
    roots: Option<String>,
}

/// Takes out of a URL the options that the driver does not know.
pub(super) fn take_options(url: &str) -> (String, Checks) {
    let mut checks = Checks::default();
    let Some((base, query)) = url.rsplit_once('?').filter(|(_, query)| !query.contains('@')) else {
        return (url.into(), checks);
    };
    let mut kept = Vec::new();
    for option in query.split('&') {
        match option.split_once('=') {
            Some(("sslmode", "verify-ca" | "verify-full")) => checks.verifies = true,
            Some(("sslrootcert", path)) => {
                checks.verifies = true;
                checks.roots = (path != "system").then(|| path.into());
            }
            _ => kept.push(option),
        }
    }
    kept.extend(checks.verifies.then_some("sslmode=require"));
    (format!("{base}?{}", kept.join("&")), checks)
}

impl Checks {
    pub(super) fn connector(&self) -> Result<MakeRustlsConnect, Message> {
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum ciphers, but is small and quick to build"
        )]
        let provider = crypto::ring::default_provider();
        let algorithms = provider.signature_verification_algorithms;
        let builder = ClientConfig::builder_with_provider(provider.into());
        let builder = builder.with_safe_default_protocol_versions().map_err(Message::verbatim)?;
        let config = if self.verifies {
            builder.with_root_certificates(self.authorities()?)
        } else {
            builder.dangerous().with_custom_certificate_verifier(Arc::new(AnyName(algorithms)))
        };
        Ok(MakeRustlsConnect::new(config.with_no_client_auth()))
    }

    fn authorities(&self) -> Result<RootCertStore, Message> {
        let certificates = match &self.roots {
            Some(path) => CertificateDer::pem_file_iter(path).and_then(Iterator::collect).map_err(
                |cause| message!(postgres_certificate_unreadable, path, cause = cause.to_string()),
            )?,
            None => rustls_native_certs::load_native_certs().certs,
        };
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates);
        Ok(roots)
    }
}

/// `prefer` and `require` encrypt without asking who the server is. Debian's PostgreSQL signs its
/// own certificate, and could not be reached otherwise.
#[derive(Debug)]
struct AnyName(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyName {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
