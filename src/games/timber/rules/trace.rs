//! A Sprint's chops as the trace in a link: the ticks from each chop to the next.

use super::{Chop, Timber, bot};

/// Advances by this many ticks without a chop. It limits each code to five bits.
const SKIP_CODE: u8 = 31;

pub fn encode(chops: &[Chop]) -> Vec<u8> {
    let mut trace = Vec::new();
    let mut previous_tick = 0;
    for &Chop(tick, _) in chops {
        let gap = tick.saturating_sub(previous_tick);
        trace.extend(std::iter::repeat_n(SKIP_CODE, (gap / u32::from(SKIP_CODE)) as usize));
        trace.push((gap % u32::from(SKIP_CODE)) as u8);
        previous_tick = tick;
    }
    trace
}

/// A trace holds no sides, so each chop takes the safe one on the trunk of `sprint`.
pub fn decode(trace: &[u8], mut sprint: Timber) -> Vec<Chop> {
    for &ticks in trace {
        sprint.ticks += u32::from(ticks);
        if ticks != SKIP_CODE && sprint.fields[0].ending.is_none() {
            sprint.chop(0, bot::safe_side(&sprint.fields[0]));
        }
    }
    sprint.chops
}
