//! Chip offers. Each zone adds a slot, and the seed determines the three chips offered for it.

use super::{Chip, CommandError, Event, Family, LogEvent, Rogue, Zone};
use crate::rules::Rules;

pub const MAX_CHIPS: usize = 4;
pub const OFFER_SIZE: usize = 3;
/// Base RNG stream id for offers. Lower ids generate floors.
const BASE_STREAM_ID: u64 = 100;

impl Rogue {
    /// The family of the first chip.
    pub fn class(&self) -> Option<Family> {
        self.chips.first().map(|chip| chip.definition().family)
    }

    pub fn chip_slots(&self) -> usize {
        let highest_zone = Zone::of(self.floors.len() as i32);
        MAX_CHIPS.min(highest_zone as usize + 1)
    }

    /// Returns whether a chip slot is empty. All other commands except `Claim` are rejected until it is
    /// filled.
    pub fn must_choose_chip(&self) -> bool {
        self.chips.len() < self.chip_slots() && !self.is_over()
    }

    /// Empty unless a slot is empty.
    pub fn offered_chips(&self) -> Vec<Chip> {
        if self.must_choose_chip() { self.generate_offer(self.chips.len()) } else { Vec::new() }
    }

    /// Returns chips of three distinct families for the slot at `slot_index`, which is at most `chips.len()`. The
    /// first offer has only starters, and every later one includes a chip of the hero's class.
    pub fn generate_offer(&self, slot_index: usize) -> Vec<Chip> {
        let class = self.class().filter(|_| slot_index > 0);
        let mut random = self.random.fork(BASE_STREAM_ID + slot_index as u64);
        let mut candidates = Chip::ALL.to_vec();
        random.shuffle(&mut candidates);
        candidates.retain(|chip| !self.chips[..slot_index].contains(chip));
        candidates.retain(|chip| chip.definition().is_starter || class.is_some());

        let of_class = candidates.iter().copied().find(|chip| Some(chip.definition().family) == class);
        let mut offer = Vec::from_iter(of_class);
        for chip in candidates {
            let is_new_family =
                offer.iter().all(|other| other.definition().family != chip.definition().family);
            if is_new_family && offer.len() < OFFER_SIZE {
                offer.push(chip);
            }
        }
        random.shuffle(&mut offer);
        offer
    }

    pub(super) fn install_chip(&mut self, chip: Chip) -> Result<(), CommandError> {
        if !self.offered_chips().contains(&chip) {
            return Err(CommandError::NotOffered);
        }
        self.chips.push(chip);
        self.action.is_free = true;
        self.events.push(Event::Installed(chip));
        self.log_event(LogEvent::Installed(chip));
        Ok(())
    }
}
