plugin-name = Wanderers
plugin-description = Lowest initiative first, a pierce roll against secret armour, fixed damage and five weapon abilities. Plays with a map or without.

## The question at first use

reading-as-written = As written, d100 + d10 must come to less than the armour, so more armour is easier to pierce: a blow has a 13.5% chance against armour 20, but 53.5% against armour 60. Yet the game treats more armour as a gain.
reading-question = Which reading does your table use? Until you choose, it is played as written.
reading-under-sum = Under the armour, as written
reading-over-sum = Over the armour
reading-under-percentile = Under, as one d100
reading-over-percentile = Over, as one d100

## Names on cards

rule-parry = Parry
rule-shield = Shield
rule-brace = Brace
rule-bleed = Bleeding
rule-cleave = Cleave
rule-crush = Crush
rule-flourish = Flourish
dice-initiative = Initiative
dice-test = Test
dice-pierce = Pierce
dice-damage = Damage
dice-flourish = Flourish
dice-cleave = Cleave
dice-recoil = Recoil
dice-heal = Healing
dice-crush = Crush
pierce-percentile = Pierce, as tens and units
gm-bonus = GM's bonus
gm-bonus-taken-off = less the GM's bonus
crushed-armour = Crushed armour
open-wounds = Open wounds
condition-braced = Braced
condition-parrying = Parrying
condition-shielded = Shield raised
condition-spent = Spent
condition-trauma = Trauma
condition-dead = Dead
condition-down = Out of the fight
condition-crushed = Crushed armour
counter-armour = Armour
counter-bleed = Bleeding
counter-rerolls = Rerolls

## What happens

unusually-low = This is seldom less than { $lowest }. Is it a slip?
unusually-high = This is seldom more than { $highest }. Is it a slip?
group-may-be-a-slip = Nobody else is in the group “{ $group }”. Did you mean: { $names }?
hits-lost = { $who }: −{ $hits } HP, { $left } left
hits-gained = { $who }: +{ $hits } HP, now { $left }
ambushed = { $who } is surprised, and goes after the others for the whole fight.
stunt-fails = The stunt fails: { $who } strikes no blow and can do no more this turn.
no-rerolls = { $who } has no reroll token, so the roll stands.
cooling-down = { $ability } is ready again in round { $round }.
runs-onto-brace = { $who } runs onto the polearm of { $target }.
falls-before-blow = { $who } falls before the blow lands.
armour-crushed = { $who }: armour −{ $rolled } until the fight ends
armour-left = { $who }: armour { $before } → { $after }
acts-again = { $who } may take one more non-combat action now.
still-bleeding = { $who } is still bleeding: { $hits }. It goes on in the next fight unless the GM clears it.
takes-trauma = { $who } is out of the fight. The trauma lasts until the GM lifts it.
question-cleave-reward = The cleave has killed. What does { $who } take for it?
choice-heal = Heal d3
choice-act = Another non-combat action

## Refusals

is-down = { $who } is out of the fight.
not-its-turn = It is not the turn of { $who }.
non-combat-used = { $who } has had this turn's non-combat action.
non-combat-too-late = The non-combat action comes first, and { $who } has had the combat action.
combat-used = { $who } has had this turn's combat action: one blow, with one weapon.
one-weapon = A blow is struck with one weapon.
is-spent = { $who } is spent after a cleave, and has no combat action this round.
is-spent-and-waits = { $who } is spent after a cleave, until a turn of a fight has passed or the GM lifts “Spent”.
heroes-only = Only heroes use weapon abilities.
brace-needs = Bracing takes a polearm.
parry-needs = Parrying takes a blade.
cleave-needs = A cleave takes an axe.
crush-needs = A crush takes a heavy weapon.
parry-with-shield = Nobody parries while carrying a shield.
cleave-once-a-fight = A cleave comes once a fight, and this one is used.
crushed-already = The armour of { $who } has been crushed already.
no-shield = { $who } has no shield: the stat “shield” is 0.
shield-once-a-round = A shield is raised once a round.
no-damage = { $who } has no damage for the weapon ({ $weapon }). Fill in the stat “damage”.
no-damage-for-other = { $who } has no damage for that weapon ({ $weapon }). Fill in the stats “weapon” and “damage”, or have the GM give “damage” with the attack.

## Actions

action-attack = Attack
action-attack-help = The combat action: roll to pierce the armour, then deal the weapon's damage.
action-brace = Brace
action-brace-help = Non-combat, with a polearm. The next foe to attack in melee takes its damage first.
action-parry = Parry
action-parry-help = Non-combat, with a blade and no shield. Halves the next blow to get through your armour.
action-raise-shield = Raise shield
action-raise-shield-help = Non-combat. Until your next turn the shield cuts each source of damage.
action-act = Non-combat action
action-act-help = Anything that is not meant to do harm: search, talk, bind a wound.
action-grant-reroll = Grant a reroll
action-grant-reroll-help = One reroll token, for a vivid description.
param-ability = Ability
param-reroll = Reroll a miss
param-reroll-help = Spends a reroll token, only if the pierce fails.
param-ranged = From a distance
param-ranged-help = For play without a map. Such an attack is safe from a braced polearm.
param-weapon = Weapon
param-weapon-help = For this blow, in place of the one on the sheet.
param-damage = Damage
param-damage-help = For this blow, in place of the weapon's.
param-bonus = Bonus to pierce
param-bonus-help = A positive number always helps the attacker.
param-flourish = Flourish
param-flourish-help = An extra damage die, for a vivid description.
param-test = Test
param-test-help = The score that d100 must not exceed.
param-test_bonus = Bonus to the test
param-what = What is done

## Stats

stat-armour = Armour
stat-armour-help = An enemy's is known to the GM alone.
stat-armour-ruling = The game gives 20 for heroes, and no figure for enemies.
stat-weapon = Weapon
stat-damage = Damage
stat-damage-help = The weapon's fixed damage. Only a dagger, fists and an improvised weapon can do without.
stat-shield = Shield
stat-shield-help = The damage that it stops when raised. Leave it at 0 for none.
stat-group = Group
stat-group-help = Tokens of one group share an initiative roll.
stat-strength = Strength
stat-perception = Perception
stat-endurance = Endurance
stat-charisma = Charisma
stat-intelligence = Intelligence
stat-agility = Agility
stat-luck = Luck
figure-armour = Armour
figure-pierced = Chance to be pierced
percent = { $value }%
figure-damage = Damage
cost-action = Combat action
cost-minor = Non-combat action
choice-polearm = Polearm
choice-dagger = Dagger
choice-blade = Blade
choice-axe = Axe
choice-heavy = Heavy weapon
choice-improvised = Improvised weapon
choice-fists = Fists

## Options

option-pierce = A pierce needs
option-pierce-help = As written it needs less than the armour, which makes more armour easier to pierce.
choice-under = Less than the armour, as written
choice-over = More than the armour
option-dice = The d100 and d10 are
choice-sum = Added together
choice-percentile = Tens and units of one d100
option-finale = Finale
option-finale-help = A hero at 0 hits dies, and takes no trauma.
option-ties = Initiative ties
option-ties-ruling = The game does not say who wins a tie.
choice-heroes-first = Heroes first
choice-enemies-first = Enemies first
choice-as-listed = As the tokens are listed
option-move_is_action = Moving is the non-combat action
option-move_is_action-ruling = The game has no rule for movement, so by default it is free on a token's own turn.
option-enemy_armour = Armour of an enemy whose sheet gives none
option-enemy_armour-ruling = The game gives no figure for enemies, so by default it is a hero's.
option-default_score = A score that the sheet lacks
option-default_score-ruling = The game gives no starting scores.
option-equal_passes_test = A roll equal to the score passes a test
option-equal_passes_test-ruling = The game names tests, but not how they are rolled.
option-fists_damage = Damage of fists
option-fists_damage-ruling = The game's table of damage is lost.
option-flourish_die = Sides of the flourish die
option-flourish_die-ruling = The game gives an extra die, but not its size.
option-cooldown_rounds = Rounds that an ability sits out
option-cooldown_rounds-help = With 1, an ability used in round 1 is ready in round 3.
option-cooldown_rounds-ruling = The game gives abilities “one round” but the shield “once a round”, so they are read as different.
option-brace_melee_only = A brace works only in melee
option-brace_melee_only-ruling = The game has no rules for shooting.
option-shield_stops_bleed = A shield cuts bleeding
option-shield_stops_bleed-ruling = The game does not say whether bleeding is a source of damage for a shield.
option-parry_rounds_up = Parried damage rounds up
option-parry_rounds_up-ruling = The game does not say how to round a half.
option-cleave_spent_on_miss = A cleave is used up by a miss
option-cleave_spent_on_miss-ruling = The game has it declared with the damage, so by default a miss keeps it.
option-crush_needs_pierce = A crush needs a pierce
option-crush_needs_pierce-ruling = The game has it take the place of damage, which needs one.
