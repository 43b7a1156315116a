//! The state machine, played as the module plays it.

mod laws;
mod rulings;

use super::*;
use crate::creature::{Body, Fight, Moment, Phase};
use crate::number::Finite;
use crate::rules::HouseRules;
use crate::water::{Place, Pool};

/// One creature and its stored state.
#[derive(Clone)]
struct Table {
    state: Option<State>,
    creature: Creature,
    rules: Rules,
    events: u32,
    /// The furthest beat that its encounter has reached.
    furthest: u32,
}

fn moment(beat: u32) -> Moment {
    Moment { round: beat / 2 + 1, phase: if beat % 2 == 1 { Phase::Acting } else { Phase::Waiting } }
}

impl Table {
    /// A character with 40 hit points, 20 ft down, outside combat.
    fn exploring(con: i32) -> Self {
        let sea = Some(Pool { surface: Some(Finite(0.0)), top: None, sealed: false });
        let (size, units) = ("med".into(), "ft".into());
        let creature = Creature {
            key: "Actor.hero".into(),
            con,
            exempt: false,
            hold_minutes: None,
            bonus: Finite(0.0),
            ordinary: false,
            defeated: false,
            asleep: false,
            tireless: false,
            elsewhere: false,
            body: Body { hp: 40, ..Body::default() },
            place: Place { pools: vec![], sea, air_pocket: false, elevation: Finite(-20.0), size, units },
            fight: None,
            now: Finite(0.0),
        };
        let rules = Rules { house: HouseRules::default(), modern: true, hold_breath_traits: true, overfill: true };
        let mut table = Self { state: None, creature, rules, events: 0, furthest: 0 };
        table.play(Event::Look);
        table
    }

    /// The same, on its turn in round 1.
    fn fighting(con: i32) -> Self {
        let mut table = Self::exploring(con);
        table.go_to(1);
        table
    }

    /// Constitution +2, with this much Breath left.
    fn with_breath(breath: i32) -> Self {
        let mut table = Self::fighting(2);
        table.play(Event::Adjust { delta: Whole(breath - 5) });
        table
    }

    fn stored(&self) -> Stored {
        self.state.clone().map_or(Stored::Missing, |state| Stored::Whole(Box::new(state)))
    }

    fn play_as(&mut self, id: &str, event: Event) -> Outcome {
        let happening = Happening { id: id.into(), event, noted: false };
        let outcome = play(self.stored(), self.creature.clone(), &happening, &self.rules);
        self.state = outcome.state.clone().or(self.state.take());
        self.creature.body = outcome.body;
        outcome
    }

    fn next_id(&mut self) -> String {
        self.events += 1;
        derive_id(&[], self.events)
    }

    fn play(&mut self, event: Event) -> Outcome {
        let id = self.next_id();
        self.play_as(&id, event)
    }

    fn beat(&self) -> u32 {
        self.creature.fight.as_ref().map_or(0, |fight| fight.moment.beat())
    }

    fn go_to(&mut self, beat: u32) -> Outcome {
        let (from, to) = (Some(moment(self.beat())), moment(beat));
        self.furthest = if self.creature.fight.is_some() { self.furthest.max(beat) } else { beat };
        self.creature.fight = Some(Fight { combat: self.combat(), moment: to });
        self.play(Event::Turns { combat: self.combat(), from, to })
    }

    /// The id of its encounter, or of a new one.
    fn combat(&self) -> String {
        self.creature.fight.as_ref().map_or(derive_id(&["combat"], self.events), |fight| fight.combat.clone())
    }

    fn next_round(&mut self) -> Outcome {
        self.go_to(self.beat() + 2)
    }

    fn swim_to(&mut self, elevation: f64) -> Outcome {
        self.creature.place.elevation = Finite(elevation);
        self.play(Event::Look)
    }

    fn wait(&mut self, seconds: i32) -> Outcome {
        let outcome = self.play(Event::Wait { seconds: Whole(seconds), offstage: false });
        self.creature.now.0 += f64::from(seconds);
        outcome
    }

    fn gauge(&self) -> Gauge {
        gauge(self.stored(), self.creature.clone(), &self.rules)
    }

    fn roll(&mut self, total: i32) -> Outcome {
        let save = self.gauge().due.expect("no save is due").id;
        self.play(Event::Rolled { save, total: Finite(total.into()) })
    }

    fn status(&self) -> Status {
        self.gauge().status.expect("not tracked")
    }

    fn breath(&self) -> i32 {
        self.status().breath
    }
}
