//! Saves against damage, drowning and hazards. Each is pending until its total comes back.

use super::lungs::Air;
use super::record::{Breath, Charge, Receipt, derive_id, remember};
use super::turns::Start;
use super::{Cause, Diver, Notice, Refusal};
use crate::number::Whole;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How many saves and castings can still be changed.
const RECEIPTS: usize = 6;
/// With more saves pending than this, the oldest is rolled without waiting for its player.
const PATIENCE: usize = 4;
/// One jump of the tracker or the clock calls for at most this many saves.
pub const MOST_PENDING: usize = 30;

/// A save that has been called for.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
pub struct Pending {
    pub id: String,
    pub threat: Threat,
}

/// What a save is against.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[cfg_attr(test, derive(Debug))]
#[serde(rename_all = "camelCase")]
pub enum Threat {
    /// Losing a Breath to this much damage.
    Damage(u32),
    /// Drowning, at the start of a turn. The DC is known only once earlier saves are rolled.
    Drowning {
        #[tsify(type = "[string, number] | null")]
        turn: Option<(String, u32)>,
    },
    Hazard {
        #[tsify(type = "number")]
        amount: Breath,
        dc: i32,
        ability: String,
    },
}

/// The save to roll next.
#[derive(Serialize, Tsify)]
pub struct Due {
    /// Also the id of its card.
    pub id: String,
    /// What it is against.
    pub threat: Threat,
    /// dnd5e's key for the ability.
    pub ability: String,
    /// The total to meet.
    pub dc: i32,
    /// Too many are waiting behind it to leave it to a player.
    pub urgent: bool,
}

impl Diver<'_> {
    pub(super) fn due(&self) -> Option<Due> {
        let Pending { id, threat } = self.state.pending.first()?.clone();
        let (ability, dc) = match &threat {
            Threat::Damage(damage) => ("con", self.rules.damage_dc(*damage)),
            Threat::Drowning { .. } => ("con", self.dc()),
            Threat::Hazard { dc, ability, .. } => (ability.as_str(), *dc),
        };
        Some(Due { id, ability: ability.into(), dc, urgent: self.state.pending.len() > PATIENCE, threat })
    }

    /// The DC of the next drowning save.
    pub(super) fn dc(&self) -> i32 {
        self.lungs.air.dc().unwrap_or(self.rules.house.drowning_dc.0)
    }

    pub(super) fn call_for_save(&mut self, id: String, threat: Threat) {
        if self.state.pending.len() < MOST_PENDING {
            self.state.pending.push(Pending { id, threat });
        }
    }

    /// Only a creature with Breath can lose some, and only one that is out of it can start to drown.
    pub(super) fn drop_needless_saves(&mut self) {
        let air = self.lungs.air;
        self.state.pending.retain(|save| match save.threat {
            Threat::Drowning { .. } => matches!(air, Air::Out { .. }),
            _ => air.breath() > 0,
        });
    }

    /// Whether damage calls for a save.
    pub(super) fn is_exposed(&self) -> bool {
        self.is_holding_in_combat() && self.breath() > 0
    }

    pub(super) fn take_hit(&mut self, damage: u32) -> Cause {
        if damage > 0 && self.is_exposed() {
            self.call_for_save(self.save_id(0), Threat::Damage(damage));
        }
        Cause::Damage
    }

    pub(super) fn face_hazard(&mut self, amount: i32, dc: Option<i32>, ability: &str) -> Result<Cause, Refusal> {
        self.tracked()?;
        match dc {
            Some(dc) if self.breath() > 0 => {
                self.call_for_save(
                    self.save_id(0),
                    Threat::Hazard { amount: Whole(amount), dc, ability: ability.into() },
                );
            }
            _ => _ = self.lose(amount),
        }
        Ok(Cause::Hazard)
    }

    /// One event can call for saves from several creatures, and for several from one.
    pub(super) fn save_id(&self, index: u32) -> String {
        derive_id(&[&self.creature.key, &self.id, "save"], index)
    }

    pub(super) fn resolve_save(&mut self, save: &str, total: f64) -> Result<Cause, Refusal> {
        let Due { id, threat, dc, .. } = self.due().filter(|due| due.id == save).ok_or(Refusal::Answered)?;
        self.state.pending.remove(0);
        let passed = total >= f64::from(dc);
        (self.id, self.passed) = (id, Some(passed));
        let (amount, cause) = match threat {
            Threat::Damage(_) => (1, Cause::Damage),
            Threat::Hazard { amount, .. } => (amount.0, Cause::Hazard),
            Threat::Drowning { turn } => {
                if let Some((combat, round)) = turn {
                    self.note_save(&combat, round, passed);
                }
                self.settle_drowning_save(passed);
                self.keep_receipt(Charge::Drowning(passed), 0);
                return Ok(if passed { Cause::Save } else { Cause::Drown });
            }
        };
        let lost = if passed { 0 } else { self.lose(amount) };
        self.keep_receipt(Charge::Loss(Whole(amount), passed), lost);
        Ok(cause)
    }

    pub(super) fn settle_drowning_save(&mut self, passed: bool) {
        let Air::Out { dc } = self.lungs.air else { return };
        if passed {
            self.lungs.air = Air::Out { dc: dc + self.rules.house.dc_step.0 };
            return;
        }
        // One that was already dying keeps this turn's death save.
        if self.creature.body.hp == 0 {
            self.notices.push(Notice::DeathSave);
        }
        self.fall(Air::Drowning { dc, steady: false });
    }

    pub(super) fn keep_receipt(&mut self, of: Charge, lost: i32) {
        if let Charge::Drowning(_) = of {
            // Each drowning save sets the next one's DC, so only the newest can change.
            self.state.receipts.retain(|receipt| !matches!(receipt.of, Charge::Drowning(_)));
        }
        remember(&mut self.state.receipts, Receipt { id: self.id.clone(), of, lost: Whole(lost) }, RECEIPTS);
    }

    pub(super) fn take_receipt(&mut self, id: &str) -> Option<Receipt> {
        let index = self.state.receipts.iter().position(|receipt| receipt.id == id)?;
        Some(self.state.receipts.remove(index))
    }

    pub(super) fn amend(&mut self, save: &str, passed: bool) -> Result<Cause, Refusal> {
        self.tracked()?;
        let receipt = self.take_receipt(save).ok_or(Refusal::TooLate)?;
        (self.id, self.passed) = (save.into(), Some(passed));
        match receipt.of {
            Charge::Loss(_, was) | Charge::Drowning(was) if was == passed => self.state.receipts.push(receipt),
            Charge::Loss(amount, _) => {
                self.give_back(receipt.lost.0);
                let lost = if passed { 0 } else { self.lose(amount.0) };
                self.keep_receipt(Charge::Loss(amount, passed), lost);
            }
            Charge::Drowning(_) => {
                self.lift_drowning();
                let step = if passed { 0 } else { self.rules.house.dc_step.0 };
                self.lungs.air = Air::Out { dc: self.dc() - step };
                self.settle_drowning_save(passed);
                self.renote_save(if passed { Start::Passed } else { Start::Failed });
                self.keep_receipt(Charge::Drowning(passed), 0);
            }
            Charge::Casting(_) => return Err(Refusal::TooLate),
        }
        Ok(Cause::Amend)
    }
}
