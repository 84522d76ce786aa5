//! Saves on NOR flash.
