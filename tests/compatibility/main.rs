//! A Rust program of the first release runs unchanged. `README.md` says more.
#![cfg(test)]

mod program;

#[test]
fn the_first_release_s_program_prints_what_it_did_then() {
    assert_eq!(program::run().unwrap(), include_str!("rust.txt"));
}
