//! Gates and exit statuses.
