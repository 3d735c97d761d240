//! What a device may show, and the size of its screen, become a [`Scene`]: sprites to paint and labelled
//! targets to tap. An [`Animator`] leads from one scene to the next. Nothing here touches the browser.

mod annotations;
pub mod battle_line;
pub mod blox;
mod coaching;
mod compose;
mod cover;
mod damage;
pub mod diagram;
mod edges;
mod ending;
mod fan;
mod games;
pub mod lettering;
mod motion;
mod plate;
mod prompt;
mod prompt_size;
mod rect;
mod screen;
mod sprite;
mod target;
#[cfg(test)]
mod tests;
mod tools;
mod tray;

pub use battle_line::target::BattleLineTarget;
pub use blox::target::BloxTarget;
pub use compose::{PromptFlow, Scene};
pub use cover::CoverGuard;
pub use damage::{Blit, damage};
pub use edges::{Edge, front_edge, roomy};
pub use motion::{Animator, Sound, Speed};
pub use prompt::Prompt;
pub use prompt_size::PromptSize;
pub use rect::Rect;
pub use screen::Screen;
pub use sprite::{Align, Graph, Icon, Key, Mark, Sprite, SpriteKind, TextStyle, Tint};
pub use target::{Action, TableDialog, Target, TargetGroup, TargetId, Tool, neighbour};
