//! Every emblem, picture and icon, as SVG paths in a square of 24.

use crate::battle_line::{Colour, Tactic};
use crate::blox;
use crate::ui::Icon;

/// A path that is filled, even-odd, and one that is stroked.
#[derive(Clone, Copy)]
pub struct Picture(pub &'static str, pub &'static str);

pub const STAR: Picture = Picture(
    "M12 1.5l3 7.2 7.8.6-6 5.1 1.9 7.6-6.7-4.1-6.7 4.1 1.9-7.6-6-5.1 7.8-.6z",
    "",
);
pub const SPARKLE: Picture = Picture(
    "M12 1c1 7 4 10 11 11-7 1-10 4-11 11-1-7-4-10-11-11 7-1 10-4 11-11z",
    "",
);
pub const WARNING: Picture = Picture(
    "M12 1.5 23.5 22H.5zM10.6 8.5l.4 7h2l.4-7zM12 17a1.5 1.5 0 1 0 .01 0z",
    "",
);
pub const TROPHY: Picture = Picture(
    "M6.5 2h11v7c0 3-1.8 5-4.3 5.6V18l4 1.5V22H6.8v-2.5l4-1.5v-3.4C8.3 14 6.5 12 6.5 9z",
    "M6.5 4.5H3c0 4 1 6 4.5 6.5M17.5 4.5H21c0 4-1 6-4.5 6.5",
);
pub const TOWERS: Picture = Picture(
    "M2 22v-6h6v6zM2 15v-4h6v4zM9 22v-6h6v6zM9 15V9h6v6zM9 8V2h6v6zM16 22v-6h6v6z",
    "",
);
pub const SPEARS: Picture = Picture("M2 2l6 2-4 4zM22 2l-6 2 4 4z", "M5 5l16 16M19 5 3 21");
pub const COMPASS: Picture = Picture(
    "M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3zM12 9.5a2.5 2.5 0 1 0 .01 0z",
    "M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5",
);

/// A builder in a hard hat: body, face and hat.
pub const BUILDER: [&str; 3] = [
    "M4 21.5C4 15 7 11.5 12 11.5s8 3.5 8 10q0 1.2-1.2 1.2H5.2Q4 22.7 4 21.5z",
    "M12 4.5a4.1 4.1 0 1 0 .01 0z",
    "M6.8 6.6C6.8 3.3 9 1.4 12 1.4s5.2 1.9 5.2 5.2h1.2v1.6H5.6V6.6z",
];
pub const BANNER: &str = "M2.5 3.5h19V22.5L12 18.5l-9.5 4z";

const HORSE: Picture = Picture(
    "M6 22.5c0-4 2-6.5 5-9.5-2 .2-3 1-4.5 2.3L3 13.5c0-1 3.5-6 5-8L8.5 1.5l3 2.7C18 4.5 21 11 20.5 22.5zM9.7 7.3a1 1 0 1 0 .01 0z",
    "",
);

/// The sun of Macedon, the crown of Persia, and a horse for the third general.
pub const GENERALS: [Picture; 3] = [
    Picture(
        "M12 0l1.9 7.4 6.6-3.9-3.9 6.6L24 12l-7.4 1.9 3.9 6.6-6.6-3.9L12 24l-1.9-7.4-6.6 3.9 3.9-6.6L0 12l7.4-1.9-3.9-6.6 6.6 3.9z",
        "",
    ),
    Picture(
        "M1.5 5.5l6 5L12 2.5l4.5 8 6-5-2.3 11.5H3.8zM4 18.5h16v3H4z",
        "",
    ),
    HORSE,
];

pub fn sign(colour: blox::Colour) -> Picture {
    let paths = [
        "M12 2a10 10 0 1 0 .01 0z",
        "M3 3h18v18H3z",
        "M12 1.5 23.5 21.5H.5z",
        "M12 0 23 12 12 24 1 12z",
    ];
    Picture(paths[colour as usize], "")
}

pub fn emblem(colour: Colour) -> Picture {
    match colour {
        Colour::Red => Picture(
            "M12.5 1.5c.5 4.5 6.5 7.2 6.5 13.5a7 7.5 0 0 1-14 0c0-2.8 1.3-4.8 3-6.3.1 1.9.8 3.2 2 3.8-.8-4 .2-8 2.5-11z",
            "",
        ),
        Colour::Orange => Picture(
            "M12 6.3a5.7 5.7 0 1 0 .01 0z",
            "M12 1.5v2M12 20.5v2M1.5 12h2M20.5 12h2M4.6 4.6 6 6M18 18l1.4 1.4M4.6 19.4 6 18M18 6l1.4-1.4",
        ),
        Colour::Yellow => Picture("M15 .5 4 14h6.5L9 23.5 20 9.5h-6.7z", ""),
        Colour::Green => Picture(
            "M21 2.5C10 2 3.5 7 4 15c0 1 .3 2 .7 2.8C7 13 11 9.5 16 7.5 11.5 10.5 8.5 14.5 7 19.7c8 3.3 15-3.2 14-17.2z",
            "M3.5 22c.5-1.5 1-2.5 2-4",
        ),
        Colour::Blue => Picture(
            "M1 6q4-4 7.5-1t7 0T23 5v5q-4-3-7.5 0t-7 0T1 11zM1 15q4-4 7.5-1t7 0T23 14v5q-4-3-7.5 0t-7 0T1 20z",
            "",
        ),
        Colour::Purple => Picture("M13 1.8a10.2 10.2 0 1 0 9 14.2A9 9 0 0 1 13 1.8z", ""),
    }
}

pub fn tactic(tactic: Tactic) -> Picture {
    match tactic {
        Tactic::Alexander => Picture(
            "M2.5 13C1 5 7 .8 13 .8c3 0 5.5 1 7.5 3l-3 3c-1.3-1.3-3-2-5-2C8 4.8 5 8 5.5 13l-3 6zM12.5 6.3c3.8 0 6 2.7 6.2 6L20 17l-2.3-.7-.7-3.5-4.2.4c.5 1.6 2 2.3 3.2 2.5l2.5 7.5-6-3.2-1-3-1.5 3.5-4 .5 1-4c-1.5-6 1-10.7 5.5-10.7z",
            "",
        ),
        Tactic::Darius => Picture(
            "M5.5 1h2.6v2h2.6V1h2.6v2h2.6V1h2.6l-1 7h-11zM6 9h12l1.8 6.5-2.8 1-1.5 7h-7l-1.5-7-2.8-1zM8.2 10v4l1.8 1.3 2-1 2 1 1.8-1.3v-4zM10.2 11a.8 .8 0 1 0 .01 0zM13.8 11a.8 .8 0 1 0 .01 0zM10.5 16.5h3v.9h-3z",
            "",
        ),
        Tactic::Cavalry => HORSE,
        Tactic::Shield => Picture(
            "M12 3.5a8.5 8.5 0 1 0 .01 0zM12 5.5a6.5 6.5 0 1 0 .01 0zM12 6.8a5.2 5.2 0 1 0 .01 0zM12 10.2a1.8 1.8 0 1 0 .01 0z",
            "M2 2l3.5 3.5M22 2l-3.5 3.5M2 22l3.5-3.5M22 22l-3.5-3.5",
        ),
        Tactic::Fog => Picture(
            "M6.5 13a4 4 0 0 1-.3-8 5.5 5.5 0 0 1 10.3.7A3.7 3.7 0 1 1 18 13z",
            "M3 16.5h12M19 16.5h2M8 20.5h13M3 20.5h1",
        ),
        Tactic::Mud => Picture(
            "M10.4 3.5a1.6 1.6 0 0 1 3.2 0v5a1.6 1.6 0 0 1-3.2 0zM1.5 19c3-4 18-4 21 0 0 4.5-21 4.5-21 0z",
            "M12 9v7M9 15C8.5 11 7 8.5 4.5 7M15 15c.5-3.5 2-5.5 4.5-6.5",
        ),
        Tactic::Scout => Picture(
            "M.5 12C6 2.5 18 2.5 23.5 12 18 21.5 6 21.5.5 12zM12 7a5 5 0 1 0 .01 0zM12 9.2a2.8 2.8 0 1 0 .01 0z",
            "",
        ),
        Tactic::Redeploy => Picture(
            "M22.5 11 14.5 10l5-6.5zM1.5 13l8 1-5 6.5z",
            "M3 9.5C5.5 4.5 12 3 17 7M21 14.5c-2.5 5-9 6.5-14 2.5",
        ),
        Tactic::Deserter => Picture(
            "M16 1.3a2.5 2.5 0 1 0 .01 0z",
            "M14 8l-3 6 4 3-1 5M11 14l-3 4H3M14 8 9 7.5l-2.5 3M14 8l2.5 4 4-.5",
        ),
        Tactic::Traitor => Picture(
            "M22.5 1.5l-1.3 6.2-9.7 8.3L8 12.5l8.3-9.7z",
            "M5.5 11.5l7 7M8.5 15.5l-5 5",
        ),
    }
}

pub fn icon(icon: Icon) -> Picture {
    match icon {
        Icon::Menu => Picture("", "M4 6h16M4 12h16M4 18h16"),
        Icon::Rules => Picture(
            "",
            "M12 6.5C10 4.5 6.5 4 3 4.5v14c3.5-.5 7 0 9 2 2-2 5.5-2.5 9-2v-14c-3.5-.5-7 0-9 2v14",
        ),
        Icon::Log => Picture("", "M4 6h.5M9 6h11M4 12h.5M9 12h11M4 18h.5M9 18h7"),
        Icon::Undo => Picture("", "M8.5 4 3.5 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10"),
        Icon::Hint => Picture(
            "",
            "M9 17c0-3-3.2-3.8-3.2-8a6.2 6.2 0 0 1 12.4 0c0 4.2-3.2 5-3.2 8zM10 21h4",
        ),
        Icon::Sort => Picture("", "M3 6h10M3 12h7M3 18h4M18 5v14M14.5 15.5 18 19l3.5-3.5"),
        Icon::Unseen => Picture(
            "M3 3h5v5H3zM9.5 3h5v5h-5zM16 3h5v5h-5zM3 9.5h5v5H3zM16 9.5h5v5h-5zM9.5 16h5v5h-5zM16 16h5v5h-5z",
            "",
        ),
        Icon::Back => Picture("", "M15 5l-7 7 7 7"),
        Icon::Forward => Picture("", "M9 5l7 7-7 7"),
    }
}
