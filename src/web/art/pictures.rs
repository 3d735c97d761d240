//! Our own signs and icons, as SVG outlines in a square of 24.

use crate::battle_line::Colour;
use crate::scene::Icon;
use crate::{Seat, blox};
use Picture::{Filled, Stroked};

#[derive(Clone, Copy)]
pub enum Picture {
    Filled(&'static str),
    Stroked(&'static str),
}

pub const STAR: Picture =
    Filled("M12 1.5l3 7.2 7.8.6-6 5.1 1.9 7.6-6.7-4.1-6.7 4.1 1.9-7.6-6-5.1 7.8-.6z");
pub const SPARKLE: Picture = Filled(
    "M12 0c1.4 7.4 4.6 10.6 12 12-7.4 1.4-10.6 4.6-12 12C10.6 16.6 7.4 13.4 0 12 7.4 10.6 10.6 7.4 12 0z",
);
const CIRCLE: Picture = Filled("M12 2a10 10 0 1 0 .01 0z");
const SQUARE: Picture = Filled("M3 3h18v18H3z");
const TRIANGLE: Picture = Filled("M12 1.5 23.5 21.5H.5z");
const DIAMOND: Picture = Filled("M12 0 23 12 12 24 1 12z");
const DROP: Picture = Filled("M12 .5c3 5 8 9.5 8 15a8 8 0 0 1-16 0c0-5.5 5-10 8-15z");
const CRESCENT: Picture = Filled("M14 1.5a10.6 10.6 0 1 0 8.5 15A9 9 0 0 1 14 1.5z");
const HEART: Picture = Filled(
    "M12 22.5C5 17 1.5 13 1.5 8.3a5.6 5.6 0 0 1 10.5-2.7 5.6 5.6 0 0 1 10.5 2.7c0 4.7-3.5 8.7-10.5 14.2z",
);
const CROSS: Picture = Filled("M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z");

/// The sign that stands for a colour of Blox.
pub fn blox_sign(colour: blox::Colour) -> Picture {
    [CIRCLE, SQUARE, TRIANGLE, DIAMOND][colour as usize]
}

/// The sign on a builder's chest.
pub fn builder_sign(seat: Seat) -> Picture {
    [HEART, CROSS, DROP, CRESCENT][seat.index()]
}

/// The sign that stands for a troop's colour.
pub fn troop_sign(colour: Colour) -> Picture {
    [TRIANGLE, CIRCLE, SPARKLE, SQUARE, DROP, CRESCENT][colour as usize]
}

pub fn icon(icon: Icon) -> Picture {
    match icon {
        Icon::Menu => Stroked("M3 6h18M3 12h18M3 18h18"),
        Icon::Rules => Stroked(
            "M12 6.5C10 4.5 6.5 4 3 4.5v14c3.5-.5 7 0 9 2 2-2 5.5-2.5 9-2v-14c-3.5-.5-7 0-9 2v14",
        ),
        Icon::Log => Stroked("M4 6h.5M9 6h11M4 12h.5M9 12h11M4 18h.5M9 18h7"),
        Icon::Undo => Stroked("M8.5 4 3.5 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10"),
        Icon::Hint => {
            Stroked("M9 17c0-3-3.2-3.8-3.2-8a6.2 6.2 0 0 1 12.4 0c0 4.2-3.2 5-3.2 8zM10 21h4")
        }
        Icon::Sort => Stroked("M3 6h10M3 12h7M3 18h4M18 5v14M14.5 15.5 18 19l3.5-3.5"),
        Icon::Unseen => Filled(
            "M3 3h5v5H3zM9.5 3h5v5h-5zM16 3h5v5h-5zM3 9.5h5v5H3zM16 9.5h5v5h-5zM9.5 16h5v5h-5zM16 16h5v5h-5z",
        ),
        Icon::Back => Stroked("M15 5l-7 7 7 7"),
        Icon::Forward => Stroked("M9 5l7 7-7 7"),
    }
}
