//! Links the library into the WebAssembly module. Loading the module runs `main`, which touches no DOM.

use blox_battle_line as _;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("The games are played in a browser: run scripts/play, or `trunk serve`.");
}
