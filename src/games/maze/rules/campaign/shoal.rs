//! The levels for the Shoal rule, easiest first. The comment on each gives the idea that it is built round.

use super::Level;

pub static SHOAL_LEVELS: [Level; 30] = [
    // The line follows you, so you go round and never back.
    level!(Shoal, "shoal/01-follow-me", id: "shoal_follow_me", par: 16),
    // A line of three can turn in four tiles, because its last fish makes room.
    level!(Shoal, "shoal/02-own-tail", id: "shoal_own_tail", par: 14),
    // Wait until the whole line has time to clear the lane.
    level!(Shoal, "shoal/03-stragglers", id: "shoal_stragglers", par: 16),
    // The closed exit makes the far loop a dead end, so its fish comes last.
    level!(Shoal, "shoal/04-last-call", id: "shoal_last_call", par: 19),
    // Turn in the tight pool before you outgrow it.
    level!(Shoal, "shoal/05-tight-turn", id: "shoal_tight_turn", par: 18),
    // Wait in the shaft until the shark has passed, and come out behind it.
    level!(Shoal, "shoal/06-ambush", id: "shoal_ambush", par: 19),
    // Run the lane before you have any line, and take the fish on the way back.
    level!(Shoal, "shoal/07-travel-light", id: "shoal_travel_light", par: 18),
    // Turn round in the empty pool, so that the last fish lead towards the exit.
    level!(Shoal, "shoal/08-about-face", id: "shoal_about_face", par: 22),
    // Spend the one turn that a line of three can make, and sweep up the rest in reverse.
    level!(Shoal, "shoal/09-hairpin", id: "shoal_hairpin", par: 19),
    // Swim the whole rim first, and only then dive for the fish in the middle.
    level!(Shoal, "shoal/10-bullseye", id: "shoal_bullseye", par: 18),
    // A line of five just fits round the far pool, so the sixth fish has to wait.
    level!(Shoal, "shoal/11-perfect-fit", id: "shoal_perfect_fit", par: 30),
    // Swim the row to its end, and cross back over it right behind your tail.
    level!(Shoal, "shoal/12-knot", id: "shoal_knot", par: 19),
    // Leave the fish in your own pool until you have been to the far one and back.
    level!(Shoal, "shoal/13-temptation", id: "shoal_temptation", par: 30),
    // Swim away from all the fish to turn, and then take them in one sweep.
    level!(Shoal, "shoal/14-run-up", id: "shoal_run_up", par: 17),
    // Curl through the right pool, and slip back behind your own tail to the left one.
    level!(Shoal, "shoal/15-clover", id: "shoal_clover", par: 15),
    // Go down and round, so that the fish beside the start are the last on the way home.
    level!(Shoal, "shoal/16-long-way-home", id: "shoal_long_way_home", par: 22),
    // Fetch the far fish while you are short, and meet the row in the lane as the shark swims off.
    level!(Shoal, "shoal/17-home-straight", id: "shoal_home_straight", par: 33),
    // Swim the long lane twice, each time right behind the shark.
    level!(Shoal, "shoal/18-slipstream", id: "shoal_slipstream", par: 33),
    // Weave between two lanes, always into the one that its shark has just left.
    level!(Shoal, "shoal/19-slalom", id: "shoal_slalom", par: 27),
    // Lap the small loop while you fit it, and save the big one for the longest line.
    level!(Shoal, "shoal/20-procession", id: "shoal_procession", par: 32),
    // Coil up clear of the lane and wait, twice.
    level!(Shoal, "shoal/21-coil", id: "shoal_coil", par: 22),
    // Thread the middle to the tiny pool while you fit it, and pick up the rest on the way back.
    level!(Shoal, "shoal/22-stepping-stone", id: "shoal_stepping_stone", par: 37),
    // Clear the loop beyond the lane while you are short, and the one by the exit last.
    level!(Shoal, "shoal/23-roundabout", id: "shoal_roundabout", par: 37),
    // Climb the middle while you are short enough to cross your own path, and leave the rim for last.
    level!(Shoal, "shoal/24-ribbon", id: "shoal_ribbon", par: 31),
    // Go the long way round, and wait with the whole line between two stretches of the lane.
    level!(Shoal, "shoal/25-lay-by", id: "shoal_lay_by", par: 38),
    // Fetch the far fish and come all the way back, to enter the near pool from the other side.
    level!(Shoal, "shoal/26-lantern", id: "shoal_lantern", par: 36),
    // Cross both lanes with no line at all, and leave the fish beside the start for the end.
    level!(Shoal, "shoal/27-crossfire", id: "shoal_crossfire", par: 30),
    // Swim past the middle fish to the far pool, and gather them only on the way back.
    level!(Shoal, "shoal/28-errand", id: "shoal_errand", par: 43),
    // Weave through all three loops behind the sharks, and take the pair by the exit last.
    level!(Shoal, "shoal/29-sentries", id: "shoal_sentries", par: 42),
    // Empty the lower bulb and the neck first, and then wind through the upper one.
    level!(Shoal, "shoal/30-hourglass", id: "shoal_hourglass", par: 27),
];
