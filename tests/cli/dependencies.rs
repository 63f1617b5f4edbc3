//! Dependencies through memory and renamed registers.
