mod device;
mod messages;
mod network;
mod simulation;

use super::*;

fn invitation(seed: &str) -> Invitation {
    Invitation {
        secret: crate::rules::Seed::from_text(seed).to_string(),
        relays: vec!["ws://127.0.0.1:1".to_owned()],
    }
}
