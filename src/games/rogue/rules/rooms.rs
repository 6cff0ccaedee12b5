//! Room templates: dens, the wardens' arenas and the throne room.
//!
//! `.` is floor, `#` wall and `~` water. `M` is the room's monster, asleep, and `$` an upgrade kit. Any other
//! character is a tile's letter: see `terrain`.

use super::{Creature, Floor, Item, ItemKind, Species, TOP_FLOOR, Tile, WIDTH, Zone};
use crate::grid::{Point, point};

pub(super) struct RoomTemplate {
    mouse: Species,
    rows: &'static [&'static str],
}

/// Excludes the one-tile border of floor around every den.
pub(super) const DEN_SIZE: Point = point(5, 4);

/// Three templates per zone, each with an upgrade kit and its guards.
#[rustfmt::skip]
pub(super) const DENS: [[RoomTemplate; 3]; 4] = [
    [
        RoomTemplate { mouse: Species::Tough, rows: &["bb.bb", "b.M.b", "b.$.b", "bbbbb"] },
        RoomTemplate { mouse: Species::Rabid, rows: &["t.t.t", ".e$e.", "t.M.t", "..t.."] },
        RoomTemplate { mouse: Species::Pack, rows: &["ppspp", "sM$Ms", "psMsp", "ppspe"] },
    ],
    [
        RoomTemplate { mouse: Species::Volt, rows: &["~~~~~", "~M$M~", "~~~~~", "~~~~~"] },
        RoomTemplate { mouse: Species::Bloated, rows: &["gg.gg", "gM.Mg", "gx$xg", "ggggg"] },
        RoomTemplate { mouse: Species::Slinger, rows: &["bb.bb", "bM.Mb", "b~$~b", "bbbbb"] },
    ],
    [
        RoomTemplate { mouse: Species::Fuse, rows: &["sMsMs", "sp$ps", "sssss", "pspsp"] },
        RoomTemplate { mouse: Species::Rabid, rows: &["t.t.t", ".M$M.", "t...t", ".t.t."] },
        RoomTemplate { mouse: Species::Piper, rows: &["pp.pp", "p.M.p", "s.$.s", "ppspp"] },
    ],
    [
        RoomTemplate { mouse: Species::Laser, rows: &["M...M", ".g$g.", ".g.g.", "....."] },
        RoomTemplate { mouse: Species::Shield, rows: &["gg.gg", "gM.Mg", "ge$eg", "ggggg"] },
        RoomTemplate { mouse: Species::Meta, rows: &["rg.gr", "gM.Mg", "g~$~g", "rgggr"] },
    ],
];

/// The gate's offset within every arena template.
pub(super) const ARENA_GATE: Point = point(0, 5);
pub(super) const ARENA_WIDTH: i32 = 10;

/// One for each zone.
#[rustfmt::skip]
pub(super) const ARENAS: [RoomTemplate; 4] = [
    RoomTemplate { mouse: Species::Foreman, rows: &[
        "##kk.i.kk#",
        "#e.......e",
        "#........k",
        "#..k...k..",
        "#.........",
        "y......M.u",
        "#.........",
        "#..k...k..",
        "#........k",
        "#e.......e",
        "##kk.i.kk#",
    ] },
    RoomTemplate { mouse: Species::Diver, rows: &[
        "###~~i~~##",
        "##~~...~~#",
        "#x.~...~.x",
        "#..~~~~~..",
        "#..~...~..",
        "y..~..M~.u",
        "#..~...~..",
        "#..~~~~~..",
        "#x.~...~.x",
        "##~~...~~#",
        "###~~i~~##",
    ] },
    RoomTemplate { mouse: Species::Lamplighter, rows: &[
        "###pp#ppp#",
        "##psssssp#",
        "#pss.~.ssp",
        "#s.......s",
        "#...s.s..i",
        "y.~..s.M.u",
        "#...s.s..i",
        "#s.......s",
        "#pss.~.ssp",
        "##psssssp#",
        "###pp#ppp#",
    ] },
    RoomTemplate { mouse: Species::Sysadmin, rows: &[
        "#rrrrirrrr",
        "#e.......e",
        "#.........",
        "#..r...r..",
        "#.........",
        "y......M.u",
        "#.........",
        "#..r...r..",
        "#.........",
        "#e.......e",
        "#rrrrirrrr",
    ] },
];

#[rustfmt::skip]
const THRONE_ROOM: RoomTemplate = RoomTemplate { mouse: Species::King, rows: &[
    "#####i.v.i#####",
    "###....o....###",
    "#e.....M.....e#",
    "...r..vvv..r...",
    "~~....vvv....~~",
    "~~~..ivvvi..~~~",
    "~~....vvv....~~",
    "...r..vvv..r...",
    "......vvv......",
    "x....ivvvi....x",
    "...r..vvv..r...",
    "#e....vvv....e#",
    "###....v....###",
    "#######d#######",
    "#######c#######",
    "#######d#######",
    "#####i.v.i#####",
    "#####..v..#####",
    "#####..n..#####",
    "#####.....#####",
] };

impl Zone {
    /// Returns the boss of the zone's last floor.
    pub fn warden(self) -> Species {
        ARENAS.get(self as usize).unwrap_or(&THRONE_ROOM).mouse
    }
}

impl RoomTemplate {
    /// Overwrites `floor` with this template at `corner`, spawning its monsters at `level`.
    pub fn stamp(&self, floor: &mut Floor, corner: Point, level: i32) {
        for (y, row) in (0..).zip(self.rows) {
            for (x, letter) in (0..).zip(row.bytes()) {
                let position = corner + point(x, y);
                let tile = match letter {
                    b'#' => Tile::Wall,
                    b'~' => Tile::Water,
                    _ => Tile::from_letter(letter).unwrap_or(Tile::Floor),
                };
                floor.set(position, tile);
                match letter {
                    b'M' => floor.monsters.push(Creature::new(0, self.mouse, level, position)),
                    b'$' => floor.add_loot(position, Item::new(ItemKind::UpgradeKit)),
                    _ => {}
                }
            }
        }
    }
}

/// Returns the top floor, which is identical in every run.
pub(super) fn generate_throne_room() -> Floor {
    let mut floor = Floor::solid();
    let width = THRONE_ROOM.rows[0].len() as i32;
    THRONE_ROOM.stamp(&mut floor, point((WIDTH - width) / 2, 4), TOP_FLOOR);
    let stairs = floor.find(Tile::StairsDown).unwrap_or_default();
    floor.add_loot(stairs + point(-2, 0), Item::new(ItemKind::HealthPack));
    floor.add_loot(stairs + point(2, 0), Item { count: 6, ..Item::new(ItemKind::Ammo) });
    floor
}
