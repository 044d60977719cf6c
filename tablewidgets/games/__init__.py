"""The games. Each package here is one, and imports only `core`."""
