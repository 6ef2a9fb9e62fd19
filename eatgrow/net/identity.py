"""The key by which guests know a host, and the self-signed certificate that TLS wants around it."""

import secrets
from datetime import UTC, datetime

from asn1crypto import core, keys, pem, x509

from eatgrow.net import quic

SEED_BYTES = 32

_ED25519 = {"algorithm": "ed25519"}
_NAME = {"common_name": "eatgrow"}


class Identity:
    """All of it follows from `seed`, so that is all that a server stores."""

    def __init__(self, seed: bytes) -> None:
        if len(seed) != SEED_BYTES:
            raise ValueError("a seed of the wrong length")
        self.seed = seed
        key = keys.PrivateKeyInfo(
            {"version": 0, "private_key_algorithm": _ED25519, "private_key": core.OctetString(seed)}
        )
        key_pem = pem.armor("PRIVATE KEY", key.dump())
        public_key, sign = quic.open_key(key_pem)
        body = _certificate_body(public_key)
        certificate = x509.Certificate(
            {
                "tbs_certificate": body,
                "signature_algorithm": _ED25519,
                "signature_value": sign(body.dump()),
            }
        )
        self.fingerprint = quic.fingerprint_of(body["subject_public_key_info"].dump())
        self.credentials = quic.Credentials(pem.armor("CERTIFICATE", certificate.dump()), key_pem)

    @classmethod
    def new(cls) -> "Identity":
        return cls(secrets.token_bytes(SEED_BYTES))


def _certificate_body(public_key: bytes) -> x509.TbsCertificate:
    """Nobody checks its name or its dates, so they are always the same."""
    return x509.TbsCertificate(
        {
            "version": "v3",
            "serial_number": 1,
            "signature": _ED25519,
            "issuer": x509.Name.build(_NAME),
            "subject": x509.Name.build(_NAME),
            "validity": {
                "not_before": {"utc_time": datetime(2000, 1, 1, tzinfo=UTC)},
                "not_after": {"general_time": datetime(9999, 12, 31, tzinfo=UTC)},
            },
            "subject_public_key_info": {"algorithm": _ED25519, "public_key": public_key},
        }
    )
