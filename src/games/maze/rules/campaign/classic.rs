//! The levels for the classic rule: three reefs of ten.

use super::Level;

pub const REEF_COUNT: usize = 3;
pub const LEVELS_PER_REEF: usize = 10;

pub static LEVELS: [Level; REEF_COUNT * LEVELS_PER_REEF] = [
    // The Shallows teach one lesson at a time, with a shark in every third.
    level!(Classic, "so-long/01-first-fish", id: "first_fish", par: 19),
    level!(Classic, "so-long/02-long-way-first", id: "long_way_first", par: 22),
    level!(Classic, "so-long/03-fin", id: "fin", par: 28),
    level!(Classic, "so-long/04-atoll", id: "atoll", par: 30),
    level!(Classic, "so-long/05-bait-ball", id: "shoal", par: 30),
    level!(Classic, "so-long/06-crosswalk", id: "crosswalk", par: 37),
    level!(Classic, "so-long/07-shut-door", id: "shut_door", par: 38),
    level!(Classic, "so-long/08-starfish", id: "starfish", par: 47),
    level!(Classic, "so-long/09-turtle", id: "turtle", par: 47),
    level!(Classic, "so-long/10-scallop", id: "scallop", par: 58),
    // The Kelp Forest has loops, and choices that pay off late.
    level!(Classic, "so-long/11-long-lagoon", id: "long_lagoon", par: 65),
    level!(Classic, "so-long/12-kelp-rows", id: "kelp_rows", par: 70),
    level!(Classic, "so-long/13-figure-of-eight", id: "figure_of_eight", par: 67),
    level!(Classic, "so-long/14-seahorse", id: "seahorse", par: 62),
    level!(Classic, "so-long/15-nautilus", id: "nautilus", par: 84),
    level!(Classic, "so-long/16-pearl-beds", id: "pearl_beds", par: 74),
    level!(Classic, "so-long/17-jellyfish", id: "jellyfish", par: 81),
    level!(Classic, "so-long/18-anchor", id: "anchor", par: 87),
    level!(Classic, "so-long/19-four-pools", id: "four_pools", par: 89),
    level!(Classic, "so-long/20-octopus", id: "octopus", par: 108),
    // The Deep has long routes, where timing the sharks matters.
    level!(Classic, "so-long/21-feeding-time", id: "feeding_time", par: 60),
    level!(Classic, "so-long/22-the-trench", id: "the_trench", par: 69),
    level!(Classic, "so-long/23-anglerfish", id: "anglerfish", par: 84),
    level!(Classic, "so-long/24-honeycomb", id: "honeycomb", par: 98),
    level!(Classic, "so-long/25-shipwreck", id: "shipwreck", par: 108),
    level!(Classic, "so-long/26-whirlpool", id: "whirlpool", par: 108),
    level!(Classic, "so-long/27-sunken-temple", id: "sunken_temple", par: 109),
    level!(Classic, "so-long/28-whale-bones", id: "whale_bones", par: 118),
    level!(Classic, "so-long/29-the-kraken", id: "the_kraken", par: 149),
    level!(Classic, "so-long/30-so-long", id: "so_long", par: 109),
];
