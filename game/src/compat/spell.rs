//! The built-in spells as an enum, so that a program of release 0.1.0 can name and cast whatever it is dealt.
//!
//! Each variant's place is its id in every rule set.

use serde::{Deserialize, Serialize};

use crate::defs::spell::{Aiming, Slot};

macro_rules! spells {
    ($($spell:ident, $slot:ident, $aiming:ident, $name:literal: $summary:literal;)*) => {
        /// A spell that a warlock can cast.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Spell {
            $(#[doc = $summary] $spell,)*
            /// Any spell that is not built in.
            Other,
        }

        impl Spell {
            /// The ghosts' gust, and then every spell of release 0.1.0.
            pub const ALL: &[Self] = Self::BUILT_IN.split_at(Self::Arc as usize).0;
            pub(super) const BUILT_IN: &[Self] = &[$(Self::$spell),*];

            /// Its name as players see it.
            pub fn name(self) -> &'static str {
                [$($name,)* "Other"][self as usize]
            }

            /// What it does, in a line.
            pub fn summary(self) -> &'static str {
                [$($summary,)* "A spell of a pack."][self as usize]
            }

            /// The button that it is on, unless a rule file moves it. For `Other` it is the last.
            pub fn slot(self) -> Slot {
                [$(Slot::$slot,)* Slot::Control][self as usize]
            }

            /// What a player chooses when casting it.
            pub fn aiming(self) -> Aiming {
                [$(Aiming::$aiming,)* Aiming::Direction][self as usize]
            }
        }
    };
}

spells! {
    Gust, Fireball, Direction, "Gust":
        "A ghost's breath. It pushes a little and does no harm.";
    Fireball, Fireball, Direction, "Fireball":
        "A straight shot that pushes the first enemy it meets.";
    Scourge, Scourge, Unaimed, "Scourge":
        "After a wind-up, blasts everyone near you, and hurts you too.";
    Lightning, KnockOut, Direction, "Lightning":
        "Strikes at once. Hit your own Fireball to set it off.";
    Homing, KnockOut, Place, "Homing":
        "Chases the enemy nearest your aim. Catch it for a blast and speed.";
    Boomerang, KnockOut, Place, "Boomerang":
        "Curves out and back, and can hit on both ways.";
    Teleport, Travel, Place, "Teleport":
        "Puts you somewhere else at once.";
    Thrust, Travel, Place, "Thrust":
        "A dash that rams the first enemy and shrugs off knockback.";
    Swap, Travel, Place, "Swap":
        "Trades places with what it hits, or takes you to where it ends.";
    Drain, Damage, Place, "Drain":
        "Slows an enemy and brings its health back to you.";
    FireSpray, Damage, Direction, "Fire Spray":
        "A sweep of small flames.";
    Bouncer, Damage, Direction, "Bouncer":
        "Jumps from one target to the next, weaker each time.";
    Meteor, Devastation, Place, "Meteor":
        "Falls on the marked spot a moment later. Nothing stops it.";
    Splitter, Devastation, Place, "Splitter":
        "An orb that bursts into a fan of shards.";
    WindWalk, Devastation, Unaimed, "Wind Walk":
        "Run unseen, and strike the first enemy you touch.";
    Shield, Defence, Unaimed, "Shield":
        "Reflects missiles and Lightning.";
    TimeShift, Defence, Unaimed, "Time Shift":
        "Soon takes you back to this place and health. Press again to go now.";
    Rush, Defence, Unaimed, "Rush":
        "Absorbs half of each hit and turns it into speed.";
    Link, Control, Direction, "Link":
        "Pulls a warlock to you, or you to a pillar. Press again to let go.";
    Gravity, Control, Direction, "Gravity":
        "A slow orb that drags in enemies and bends missiles.";
    Entangle, Control, Direction, "Entangle":
        "Roots an enemy, until it has taken enough damage.";
    Arc, KnockOut, Place, "Arc":
        "Two flames curve round to meet at your aim. Land both to slow.";
    Blaze, Travel, Place, "Blaze":
        "Dash through anyone, and leave a trail that burns.";
    Phoenix, Defence, Unaimed, "Phoenix":
        "Die in the next seconds, and you explode and rise where you cast it.";
    FlameWall, Control, Place, "Flame Wall":
        "Burns whoever crosses. Your shots come out of it bigger.";
    IceLance, KnockOut, Direction, "Ice Lance":
        "A quick shot. Its victim slides on as if on ice.";
    Skate, Travel, Unaimed, "Skate":
        "Lay ice under you and skate, over lava too. Anyone can follow.";
    Cluster, Damage, Direction, "Cluster":
        "Four shards at once. Up close, all of them hit.";
    Snowball, Devastation, Direction, "Snowball":
        "Rolls enemies along, then bursts. Any shot kicks it a new way.";
    IceBlock, Defence, Unaimed, "Ice Block":
        "Nothing hurts or moves you, and you cannot act. Press again to shatter.";
    Sleet, Control, Place, "Sleet":
        "A patch of ice, on which enemies skid and every hit carries far.";
    RideTheBolt, Travel, Direction, "Ride the Bolt":
        "Become a bolt, and steer it into someone. Press again to get off.";
    Recharge, Damage, Direction, "Recharge":
        "A hit sends back a spark that readies it again. Do not miss.";
    Burst, Devastation, Direction, "Burst":
        "Stand and charge a shot. Press again to fire, the later the harder.";
    Magnetize, Control, Direction, "Magnetize":
        "Everyone's shots bend toward its victim, or away from an ally.";
    Fissure, KnockOut, Direction, "Fissure":
        "Runs under shields and shots, and throws up all in its line.";
    Leap, Travel, Place, "Leap":
        "Jump over everything, and land with a shock.";
    Rockfall, Damage, Place, "Rockfall":
        "Three stones fall at your aim, and stay as cover.";
    Magma, Devastation, Direction, "Magma":
        "A slow boulder that eats shots and grows. Walk behind it.";
    Anchor, Defence, Unaimed, "Anchor":
        "Soak up every push, then press again to hurl it all back.";
    RockPillar, Control, Place, "Rock Pillar":
        "Raises a pillar, in lava too, to stop a shot or your own slide.";
    Glide, Travel, Unaimed, "Glide":
        "Float fast over anything, but every hit sends you further.";
    Crosswind, Damage, Direction, "Crosswind":
        "A blade that widens as it flies. From afar it cannot be sidestepped.";
    Vector, Defence, Unaimed, "Vector":
        "Marks a ring. The first time that you leave it, you are flung back in and healed.";
    Cyclone, Control, Direction, "Cyclone":
        "Lifts enemies and carries them off, helpless before your next shot.";
    Geyser, KnockOut, Place, "Geyser":
        "Spouts at your aim, and throws enemies the way you face.";
    Surf, Travel, Place, "Surf":
        "Ride a wave, over lava too, and take along whoever it meets.";
    TidalWave, Devastation, Direction, "Tidal Wave":
        "A slow wall of water, too wide to walk round.";
    Mirror, Defence, Direction, "Mirror":
        "Step aside as one of three. The copies throw weak Fireballs.";
    Whirlpool, Control, Place, "Whirlpool":
        "Spins enemies and every missile round it.";
    PoisonBolt, KnockOut, Direction, "Poison Bolt":
        "Two seconds after the hit its victim is slowed. Shoot then.";
    VineSwing, Travel, Place, "Vine Swing":
        "Swing round to your aim in a wide curve, kicking all in the way.";
    SeedMines, Damage, Place, "Seed Mines":
        "Three seeds ripen, then burst under whoever steps or slides on them.";
    Repeater, Devastation, Direction, "Repeater":
        "A plant that spits thorns along one line. Push someone into it.";
    Brambles, Defence, Unaimed, "Brambles":
        "Whoever hits you takes most of the push.";
    Vengeance, KnockOut, Direction, "Vengeance":
        "The higher your own +%, the harder it pushes.";
    LockOn, Travel, Place, "Lock On":
        "Hauls you to whomever it hits, wherever they run, and feeds on them.";
    Doom, Devastation, Direction, "Doom":
        "A bomb that sticks. Its bearer can pass it on by touch.";
    Purge, Defence, Unaimed, "Purge":
        "Pay a little health to clear your +% and every curse.";
    Control, Control, Direction, "Control":
        "Its victim's spells all aim at the eye, Teleport included.";
    Shock, KnockOut, Place, "Shock":
        "Flies through everyone, and bursts when you press again. Two charges.";
    Shade, Damage, Place, "Shade":
        "Your shadow repeats each Fireball from where you put it.";
    Collapse, Devastation, Place, "Collapse":
        "Opens a hole that burns like the lava, under you too.";
    EtherealForm, Defence, Unaimed, "Ethereal Form":
        "Everything passes through you. Run through enemies for speed.";
    Sunbeam, KnockOut, Direction, "Sunbeam":
        "Stand, and sweep a ray that pushes for as long as you hold it on.";
    Return, Travel, Place, "Return":
        "Jump in, strike harder, and snap back. From lava you stay.";
    Prism, Damage, Place, "Prism":
        "Splits each shot that you send through it into three.";
    ForceField, Control, Place, "Force Field":
        "Ground that heals your side, and slows and hurts the others.";
    Flail, KnockOut, Direction, "Flail":
        "Circles you, and swats shots. Press again to let it fly.";
    Dagger, Damage, Direction, "Dagger":
        "Cuts going out, and stuns coming back. Move to aim its return.";
    Sawblade, Devastation, Direction, "Sawblade":
        "Runs along the shore, and knocks off whoever lingers there.";
    Dome, Defence, Unaimed, "Dome":
        "A shield that stays where you put it, for anyone who gets under.";
    Echo, Damage, Direction, "Echo":
        "The same hit comes again two seconds later, the same way.";
    Stasis, Devastation, Place, "Stasis":
        "Stops enemies in time. Every push meanwhile lands at once.";
    WarpZone, Control, Place, "Warp Zone":
        "Enemy shots crawl through it, and yours do not.";
}
