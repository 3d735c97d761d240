//! What the page asks of the engine, which runs in workers, and how the engine answers. Both modules have the
//! types, and only the engine's has the computer players.

mod commentary;
mod course;
pub mod curve;
mod judgement;
pub mod reason;
mod refutation;
mod request;

pub use commentary::Commentary;
pub use course::Course;
pub use judgement::{ABOUT_EQUAL, Depth, Judgement};
pub use refutation::Refutation;
pub use request::{
    ANALYSIS_ROUNDS, Answer, Assignment, Contribution, FlagChances, Reply, Request, Task,
};

/// Not part of the API: the page's workers call it, with an [`Assignment`] as JSON.
#[cfg(all(target_arch = "wasm32", feature = "engine"))]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = __answer, skip_typescript)]
pub fn answer(assignment: &str) -> Option<String> {
    let assignment: Assignment = serde_json::from_str(assignment).ok()?;
    serde_json::to_string(&assignment.carry_out().ok()?).ok()
}
