//! Links the page's module: the rules, the application and the canvas. `www/boot.js` starts it.

use blox_battle_line as _;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}
