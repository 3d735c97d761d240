//! Runs one loop with nothing around it: as `engine-loop NAME GAMES`, or as `play` of a WebAssembly module.

mod loops;

/// Plays games of the loop with this name, and returns their number of moves.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn play(name: &str, games: u32) -> u32 {
    let (_, play) = loops::LOOPS
        .into_iter()
        .find(|&(known, _)| known == name)
        .expect("a loop has this name");
    play(games)
}

fn main() {
    if let [_, name, games] = &std::env::args().collect::<Vec<String>>()[..] {
        let games = games
            .parse()
            .expect("the second argument is a number of games");
        println!("{}", play(name, games));
    }
}
