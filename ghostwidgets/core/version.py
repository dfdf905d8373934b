"""The release. Hand-ins note it, since a later one's bots may play differently."""

VERSION = "1.2.0"
