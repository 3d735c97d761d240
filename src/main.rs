//! Links the library into the WebAssembly module. Loading the module runs `main`, which does nothing there.

use blox_battle_line as _;

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("The games are played in a browser: run scripts/play, or `trunk serve`.");
}
