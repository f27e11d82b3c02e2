//! Learns the key of a server that is known only by its address.
//!
//! iroh dials keys. So a handshake is begun without it, and given up once the server has shown its key. Whoever sits
//! on the path could show their own, which is the price of joining without a code.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, OnceLock};

use iroh::EndpointId;
use noq::crypto::rustls::QuicClientConfig;
use rustls::client::ResolvesClientCert;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::sign::CertifiedKey;
use rustls::{DigitallySignedStruct, Error, SignatureScheme};

use crate::endpoint::ALPN;

const SEEN_ENOUGH: Error = Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer);

#[derive(Debug, Default)]
struct KeyNoter(OnceLock<[u8; 32]>);

impl ServerCertVerifier for KeyNoter {
    fn verify_server_cert(
        &self,
        key: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        // A raw Ed25519 key is a fixed header and then its 32 bytes.
        key.last_chunk().map(|key| self.0.set(*key));
        Err(SEEN_ENOUGH)
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(SEEN_ENOUGH)
    }

    fn verify_tls13_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(SEEN_ENOUGH)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        vec![SignatureScheme::ED25519]
    }

    fn requires_raw_public_keys(&self) -> bool {
        true
    }
}

/// The server ends the handshake early unless it is promised a raw key in return.
impl ResolvesClientCert for KeyNoter {
    fn resolve(&self, _: &[&[u8]], _: &[SignatureScheme]) -> Option<Arc<CertifiedKey>> {
        None
    }

    fn only_raw_public_keys(&self) -> bool {
        true
    }

    fn has_certs(&self) -> bool {
        true
    }
}

pub(crate) async fn key_at(server: SocketAddr) -> Option<EndpointId> {
    let noter = Arc::new(KeyNoter::default());
    let builder = rustls::ClientConfig::builder_with_provider(iroh::tls::default_provider());
    let builder = builder.with_protocol_versions(&[&rustls::version::TLS13]).ok()?;
    let mut tls =
        builder.dangerous().with_custom_certificate_verifier(noter.clone()).with_client_cert_resolver(noter.clone());
    tls.alpn_protocols = vec![ALPN.into()];
    tls.enable_sni = false;
    let config = noq::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).ok()?));

    let own: IpAddr = match server.ip() {
        ip if ip.is_loopback() => ip,
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let endpoint = noq::Endpoint::client((own, 0).into()).ok()?;
    drop(endpoint.connect_with(config, server, "cinderlock.invalid").ok()?.await);
    EndpointId::from_bytes(noter.0.get()?).ok()
}
