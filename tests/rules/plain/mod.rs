//! The rules as `docs/rules/` words them, with no thought of speed and none of the engine's logic.

pub mod battle_line;
pub mod blox;
