//! Judges the database's certificate. rustls takes only what a browser would, and PostgreSQL's
//! manual makes plainer ones: of X.509 version 1, or their own authority, or named only in a CN.

use std::error::Error as _;
use std::io;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use tokio_postgres_rustls::MakeRustlsConnect;
use webpki::RawPublicKeyEntity;
use x509_cert::der::oid::db::{rfc4519::COMMON_NAME, rfc5280::ID_CE_SUBJECT_ALT_NAME};
use x509_cert::der::{Decode, Encode};
use x509_cert::{Certificate, TbsCertificate};

use crate::text::{Message, message};

#[derive(Debug)]
pub(super) struct Checks {
    pub(super) roots: Roots,
    pub(super) checks_name: bool,
}

#[derive(Debug)]
pub(super) struct Roots {
    authorities: RootCertStore,
    /// What `sslrootcert` holds, which may be the database's own certificate.
    listed: Vec<CertificateDer<'static>>,
}

impl Roots {
    pub(super) fn of_system() -> Self {
        let mut authorities = RootCertStore::empty();
        authorities.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        Self { authorities, listed: Vec::new() }
    }

    pub(super) fn in_file(path: &str) -> Result<Self, Message> {
        let listed: Vec<_> = match CertificateDer::pem_file_iter(path).and_then(Iterator::collect) {
            Err(pem::Error::Io(cause)) => {
                let cause = cause.kind().to_string();
                return Err(message!(postgres_certificate_unreadable, path, cause));
            }
            listed => listed.unwrap_or_default(),
        };
        let mut authorities = RootCertStore::empty();
        match authorities.add_parsable_certificates(listed.clone()) {
            (0, _) => Err(message!(postgres_no_certificate_in_file, path)),
            _ => Ok(Self { authorities, listed }),
        }
    }
}

/// With no checks it encrypts without asking who the server is, as `prefer` and `require` do.
pub(super) fn connector(checks: Option<Checks>) -> Result<MakeRustlsConnect, Message> {
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum ciphers, but is small and quick to build"
    )]
    let provider = crypto::ring::default_provider();
    let verifier = Verifier { checks, algorithms: provider.signature_verification_algorithms };
    let builder = ClientConfig::builder_with_provider(provider.into());
    let builder = builder.with_safe_default_protocol_versions().map_err(Message::verbatim)?;
    let builder = builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
    Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
}

/// The cause and the remedy, if it was TLS that kept a connection from being made.
pub(super) fn fault(error: &tokio_postgres::Error) -> Option<Message> {
    use CertificateError::*;
    let cause = error.source()?;
    if cause.to_string().ends_with("support TLS") {
        return Some(message!(tls_not_offered));
    }
    let cause = cause.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()?;
    let Error::InvalidCertificate(fault) = cause else {
        return Some(message!(tls_failed, cause = cause.to_string()));
    };
    Some(match fault {
        UnknownIssuer | BadSignature => message!(tls_unknown_issuer),
        Expired | ExpiredContext { .. } => message!(tls_expired),
        NotValidYet | NotValidYetContext { .. } => message!(tls_not_valid_yet),
        NotValidForName | NotValidForNameContext { .. } => message!(tls_wrong_name),
        Other(it) if matches!(it.0.downcast_ref(), Some(webpki::Error::UnsupportedCertVersion)) => {
            message!(tls_version_1)
        }
        other => message!(tls_certificate_unfit, cause = other.to_string()),
    })
}

#[derive(Debug)]
struct Verifier {
    checks: Option<Checks>,
    algorithms: WebPkiSupportedAlgorithms,
}

fn contents(certificate: &CertificateDer) -> Result<TbsCertificate, Error> {
    let parsed = Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?;
    Ok(parsed.tbs_certificate)
}

fn public_key(certificate: &CertificateDer) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
    let key = contents(certificate)?.subject_public_key_info.to_der();
    Ok(key.map_err(|_| CertificateError::BadEncoding)?.into())
}

fn check_dates(contents: &TbsCertificate, now: UnixTime) -> Result<(), CertificateError> {
    let [from, until] = [contents.validity.not_before, contents.validity.not_after];
    match now.as_secs() {
        now if now < from.to_unix_duration().as_secs() => Err(CertificateError::NotValidYet),
        now if now > until.to_unix_duration().as_secs() => Err(CertificateError::Expired),
        _ => Ok(()),
    }
}

fn has_alternative_names(contents: &TbsCertificate) -> bool {
    contents.extensions.iter().flatten().any(|it| it.extn_id == ID_CE_SUBJECT_ALT_NAME)
}

fn check_common_name(contents: &TbsCertificate, host: &str) -> Result<(), CertificateError> {
    let mut parts = contents.subject.0.iter().flat_map(|part| part.0.iter());
    let name = parts.find(|part| part.oid == COMMON_NAME).map(|part| part.value.value());
    let is_named = name.is_some_and(|name| name.eq_ignore_ascii_case(host.as_bytes()));
    is_named.then_some(()).ok_or(CertificateError::NotValidForName)
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(Checks { roots, checks_name }) = &self.checks else {
            return Ok(ServerCertVerified::assertion());
        };
        let contents = contents(certificate)?;
        if roots.listed.contains(certificate) {
            check_dates(&contents, now)?;
        } else {
            // rustls would blame a self-signed one for its form, when nobody has vouched for it.
            let is_self_signed = contents.subject == contents.issuer;
            let (roots, algorithms) = (&roots.authorities, self.algorithms.all);
            certificate
                .try_into()
                .and_then(|it| {
                    verify_server_cert_signed_by_trust_anchor(
                        &it,
                        roots,
                        intermediates,
                        now,
                        algorithms,
                    )
                })
                .map_err(|it| {
                    if is_self_signed { CertificateError::UnknownIssuer.into() } else { it }
                })?;
        }
        if *checks_name && (roots.listed.is_empty() || has_alternative_names(&contents)) {
            verify_server_name(&certificate.try_into()?, host)?;
        } else if *checks_name {
            check_common_name(&contents, &host.to_str())?;
        }
        Ok(ServerCertVerified::assertion())
    }

    /// rustls has no such check for a bare key, as it has for TLS 1.3.
    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = public_key(certificate)?;
        let key = RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        let schemes = self.algorithms.mapping.iter().filter(|it| it.0 == signature.scheme);
        schemes
            .flat_map(|(_, algorithms)| *algorithms)
            .any(|&it| key.verify_signature(it, message, signature.signature()).is_ok())
            .then(HandshakeSignatureValid::assertion)
            .ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = public_key(certificate)?;
        crypto::verify_tls13_signature_with_raw_key(message, &key, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
