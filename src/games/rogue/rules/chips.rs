//! Chip definitions. Each chip's whole behaviour is in the hooks of its row.

use super::geometry::{direction_towards, distance};
use super::hooks::{Hooks, Immunity, NO_HOOKS, percent_if};
use super::table::table;
use super::{Effect, Event, HERO, LogEvent};

pub const BACKUP_CHARGE: i32 = 200;
pub const CAPACITOR_CHARGE: i32 = 2;
pub const CAPACITOR_RANGE: i32 = 3;

/// A group of chips whose effects combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Stealth,
    Fire,
    Shock,
    Footwork,
    Guns,
    Grit,
}

impl Family {
    pub const ALL: [Self; 6] =
        [Self::Stealth, Self::Fire, Self::Shock, Self::Footwork, Self::Guns, Self::Grit];
}

pub struct ChipDefinition {
    pub family: Family,
    /// Whether the chip works without other chips, and so can be in the first offer.
    pub is_starter: bool,
    pub(super) hooks: Hooks,
}

const fn starter(family: Family, hooks: Hooks) -> ChipDefinition {
    ChipDefinition { family, is_starter: true, hooks }
}

const fn chip(family: Family, hooks: Hooks) -> ChipDefinition {
    ChipDefinition { family, is_starter: false, hooks }
}

table! {
    Chip: ChipDefinition {
        Hush "hush_chip" => starter(Family::Stealth, Hooks {
            notice_chance: |chance| chance / 3,
            damage_bonus: |_, strike| percent_if(strike.is_surprise(), 100),
            ..NO_HOOKS
        }),
        Feint "feint_chip" => chip(Family::Stealth, Hooks {
            after_dodge: |game, attacker| game.make_unaware(attacker),
            ..NO_HOOKS
        }),
        Vanish "vanish_chip" => chip(Family::Stealth, Hooks {
            after_kill: |game, _| {
                for id in game.monsters_near(game.hero.position, 2) {
                    game.make_unaware(id);
                }
            },
            ..NO_HOOKS
        }),
        Siphon "siphon_chip" => chip(Family::Stealth, Hooks {
            after_hit: |game, strike| {
                if strike.is_surprise() {
                    game.heal(HERO, game.hero.max_health / 12);
                }
            },
            ..NO_HOOKS
        }),
        Radar "radar_chip" => chip(Family::Stealth, Hooks {
            sense_range: 12,
            damage_bonus: |_, strike| percent_if(!strike.victim.is_wounded(), 50),
            ..NO_HOOKS
        }),

        Ember "ember_chip" => starter(Family::Fire, Hooks {
            after_hit: |game, strike| game.apply_effect(strike.victim.id, Effect::Burning, 2),
            ..NO_HOOKS
        }),
        Bellows "bellows_chip" => chip(Family::Fire, Hooks {
            damage_bonus: |_, strike| percent_if(strike.victim.has_effect(Effect::Burning), 50),
            ..NO_HOOKS
        }),
        Wildfire "wildfire_chip" => chip(Family::Fire, Hooks {
            after_kill: |game, dead| {
                if dead.has_effect(Effect::Burning) {
                    for id in game.monsters_near(dead.position, 3) {
                        game.apply_effect(id, Effect::Burning, 4);
                    }
                }
            },
            ..NO_HOOKS
        }),
        Cinder "cinder_chip" => chip(Family::Fire, Hooks {
            protection: |_, mouse| percent_if(mouse.has_effect(Effect::Burning), 33),
            ..NO_HOOKS
        }),
        Phoenix "phoenix_chip" => chip(Family::Fire, Hooks {
            immunities: &[Immunity::To(Effect::Burning)],
            after_kill: |game, dead| {
                if dead.has_effect(Effect::Burning) {
                    game.heal(HERO, game.hero.max_health / 12);
                }
            },
            ..NO_HOOKS
        }),

        Spark "spark_chip" => starter(Family::Shock, Hooks {
            after_hit: |game, strike| game.shock_area(strike.victim.position, 1, 1 + game.depth / 5),
            ..NO_HOOKS
        }),
        Arc "arc_chip" => chip(Family::Shock, Hooks {
            after_kill: |game, dead| game.shock_area(dead.position, 2, 4 + game.depth / 2),
            ..NO_HOOKS
        }),
        Overload "overload_chip" => chip(Family::Shock, Hooks {
            after_shock: |game, victim| {
                if game.roll_chance(33) {
                    game.apply_effect(victim, Effect::Stunned, 1);
                }
            },
            ..NO_HOOKS
        }),
        Capacitor "capacitor_chip" => chip(Family::Shock, Hooks {
            after_wait: |game| {
                if game.battery > CAPACITOR_CHARGE && game.is_threatened() {
                    game.battery -= CAPACITOR_CHARGE;
                    game.shock_area(game.hero.position, CAPACITOR_RANGE, 3 + game.depth);
                }
            },
            ..NO_HOOKS
        }),
        Dynamo "dynamo_chip" => chip(Family::Shock, Hooks {
            immunities: &[Immunity::Shocks],
            after_shock: |game, _| game.recharge(1),
            ..NO_HOOKS
        }),

        Dancer "dancer_chip" => starter(Family::Footwork, Hooks {
            after_step: |game, from| {
                let beside = game.monsters_in_view().filter(|creature| distance(creature.position, game.hero.position) == 1);
                let passed = beside.filter(|creature| distance(creature.position, from) == 1).min_by_key(|creature| creature.health);
                if let Some(mouse) = passed {
                    game.attack_melee(mouse.position - game.hero.position);
                }
            },
            ..NO_HOOKS
        }),
        Lunge "lunge_chip" => chip(Family::Footwork, Hooks {
            after_step: |game, from| {
                let step = game.hero.position - from;
                if game.floor().monster_at(game.hero.position + step).is_some() {
                    game.attack_melee(step);
                }
            },
            ..NO_HOOKS
        }),
        Momentum "momentum_chip" => chip(Family::Footwork, Hooks {
            damage_bonus: |game, _| percent_if(game.action.moved, 75),
            ..NO_HOOKS
        }),
        Blur "blur_chip" => chip(Family::Footwork, Hooks {
            protection: |game, _| percent_if(game.action.moved, 40),
            ..NO_HOOKS
        }),
        Overclock "clock_chip" => chip(Family::Footwork, Hooks {
            after_kill: |game, _| game.action.is_free |= game.action.swung,
            ..NO_HOOKS
        }),

        Magnet "magnet_chip" => starter(Family::Guns, Hooks {
            after_kill: |game, _| game.add_ammo(1),
            ..NO_HOOKS
        }),
        Scope "scope_chip" => chip(Family::Guns, Hooks {
            damage_bonus: |game, strike| percent_if(strike.is_shot(), 8 * distance(game.hero.position, strike.victim.position)),
            ..NO_HOOKS
        }),
        Recoil "recoil_chip" => chip(Family::Guns, Hooks {
            after_hit: |game, strike| {
                if strike.is_shot() {
                    game.knock_back(strike);
                }
            },
            ..NO_HOOKS
        }),
        Ricochet "ricochet_chip" => chip(Family::Guns, Hooks {
            after_hit: |game, strike| {
                if !strike.is_shot() || std::mem::replace(&mut game.action.ricocheted, true) {
                    return;
                }
                let from = strike.victim.position;
                let others = game.monsters_in_view().filter(|creature| creature.id != strike.victim.id);
                if let Some(next) = others.min_by_key(|creature| distance(creature.position, from)).cloned() {
                    game.events.push(Event::Shot { from, to: next.position, item: None });
                    game.strike(strike.weapon, next.id, direction_towards(from, next.position));
                }
            },
            ..NO_HOOKS
        }),
        Sidearm "sidearm_chip" => chip(Family::Guns, Hooks {
            after_hit: |game, strike| {
                let survivor = game.creature(strike.victim.id).filter(|_| !strike.is_shot());
                if let Some(position) = survivor.map(|creature| creature.position).filter(|&position| game.is_safe_shot(position)) {
                    game.fire(position).ok();
                }
            },
            ..NO_HOOKS
        }),

        Leech "leech_chip" => starter(Family::Grit, Hooks {
            after_kill: |game, _| game.heal(HERO, game.hero.max_health / 12),
            ..NO_HOOKS
        }),
        Fury "fury_chip" => chip(Family::Grit, Hooks {
            damage_bonus: |game, _| percent_if(game.hero.is_below_half(), 75),
            ..NO_HOOKS
        }),
        Callus "callus_chip" => chip(Family::Grit, Hooks {
            protection: |game, _| percent_if(game.hero.is_below_half(), 33),
            ..NO_HOOKS
        }),
        Firewall "firewall_chip" => chip(Family::Grit, Hooks {
            immunities: &[
                Immunity::To(Effect::Stunned),
                Immunity::To(Effect::Confused),
                Immunity::To(Effect::Poisoned),
                Immunity::Theft,
            ],
            ..NO_HOOKS
        }),
        Backup "backup_chip" => chip(Family::Grit, Hooks {
            before_death: |game| {
                if game.battery > BACKUP_CHARGE {
                    game.battery -= BACKUP_CHARGE;
                    game.hero.effects.clear();
                    game.heal(HERO, 1 + game.hero.max_health / 2);
                    game.log_event(LogEvent::Revived);
                }
            },
            ..NO_HOOKS
        }),
    }
}
