//! Links the engine's module: the rules, the JavaScript API and the computer players. It touches no DOM.

use blox_battle_line as _;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}
