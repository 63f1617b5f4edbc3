//! Assembly as people write and save it.
