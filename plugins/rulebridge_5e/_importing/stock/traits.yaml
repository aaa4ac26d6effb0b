# Traits and reactions that are known by their wording. `stock.py` says how.
powers:
  # These are in the library, for any token to take.
  aggressive: {as_in: orc, from: aggressive}
  blood-frenzy: {as_in: quipper, from: blood-frenzy}
  brave: {as_in: knight, from: brave}
  cunning-action: {as_in: spy, from: cunning-action}
  dark-devotion: {as_in: cultist, from: dark-devotion}
  evasion: {as_in: assassin, from: evasion}
  fey-ancestry: {as_in: drow, from: fey-ancestry}
  gnome-cunning: {as_in: deep-gnome-svirfneblin, from: gnome-cunning}
  heated-body: {as_in: azer, from: heated-body, damage: $damage}
  legendary-resistance: {as_in: adult-black-dragon, from: legendary-resistance}
  magic-resistance: {as_in: archmage, from: magic-resistance}
  martial-advantage: {as_in: hobgoblin, from: martial-advantage, extra_damage: $dice}
  nimble-escape: {as_in: goblin, from: nimble-escape}
  pack-tactics: {as_in: baboon, from: pack-tactics}
  parry: {as_in: bandit-captain, from: parry, defence: $number}
  reckless: {as_in: [berserker, minotaur], from: reckless}
  relentless: {as_in: boar, from: relentless, scores: {most_damage: $number}}
  sunlight-sensitivity: {as_in: drow, from: sunlight-sensitivity}
  sure-footed: {as_in: goat, from: sure-footed}
  surprise-attack: {as_in: bugbear, from: surprise-attack, extra_damage: $dice}
  undead-fortitude: {as_in: zombie, from: undead-fortitude}
  keen-senses:
    as_in: [pseudodragon, bat/keen-hearing, owl/keen-hearing-and-sight, wolf/keen-hearing-and-smell, eagle/keen-sight,
            vulture/keen-sight-and-smell, badger/keen-smell]
    from: keen-senses
  sneak-attack:
    as_in: assassin
    from: sneak-attack
    text:
      en: Once a turn, more damage with a weapon, given advantage or an ally beside the target.
      ru: Раз в ход добавляет урон оружию, если есть преимущество или рядом с целью союзник.
    when:
      tags: weapon
      any:
        - edge: advantage
        - {edge: neither, target: {beside: {is: ally, lacks: [incapacitated, stunned]}}}
        - {edge: neither, target: {marked: ally-beside-it}}
    extra_damage: $dice

  # The sheet's own figures hold these.
  included-in-the-attacks:
    as_in: [balor/magic-weapons, bugbear/brute]
  included-damage:
    as_in: [deva/angelic-weapons, planetar/angelic-weapons, solar/angelic-weapons, azer/heated-weapons,
            salamander/heated-weapons, erinyes/hellish-weapons]
  flyby: {as_in: owl, sheet: {monster_traits: [flyby]}}
  devils-sight: {as_in: imp, sheet: {monster_traits: [devils-sight]}}
  reactive: {as_in: marilith, sheet: {monster_traits: [reactive]}}
  always-invisible: {as_in: invisible-stalker/invisibility, sheet: {conditions: [invisible]}}
  swarm:
    as_in: [swarm-of-bats, swarm-of-insects, swarm-of-poisonous-snakes, swarm-of-quippers, swarm-of-rats, swarm-of-ravens]
    sheet: {monster_traits: [swarm]}
  air-form:
    as_in: air-elemental
    sheet: {monster_traits: [fluid]}
    on: nothing
    text: {en: An inch-wide gap lets it through., ru: Проходит в щель шириной в дюйм.}
  incorporeal-movement:
    as_in: ghost
    sheet: {monster_traits: [incorporeal]}
    on: nothing
    tags: [by-hand]
    text:
      en: Objects are difficult ground to it. Deal it 1d10 force damage if its turn ends inside one.
      ru: Предметы для него — труднопроходимая местность. Если ход кончается внутри предмета, нанесите ему 1к10 урона силовым полем.

  aberrant-ground:
    as_in: gibbering-mouther
    text:
      en: The GM counts the ground within $feet ft as difficult.
      ru: Мастер считает землю в пределах $feet фт. труднопроходимой.
    on: turn-starts
    of: [ally, foe]
    range: $feet
    save: str
    dc: $dc
    effect_tags: [rooted]
    lasts: turn-starts

  adhesive:
    as_in: mimic
    sheet: {escape_dc: $dc}
    text:
      en: Press this for one who touches it while it is an object.
      ru: Нажмите для того, кто коснулся его в облике предмета.
    cost: free
    autopilot: false
    range: touch
    when: {target: {size: [tiny, small, medium, large, huge]}}
    special: {hold: {}}
    also:
      - on: rolls
        of: [ally, foe]
        roll: check
        when: {by: {marked: grappled}, target: {is: self}, any: [{tags: athletics}, {tags: acrobatics}]}
        disadvantage: true

  ambusher:
    as_in: doppelganger
    when: {target: surprised}
    advantage: true

  assassinate:
    as_in: assassin
    special: {yet-to-act: {}}
    advantage: true
    also:
      - {on: rolled, when: {outcome: hit, target: surprised}, unless: [{outcome: critical}], outcome: critical}

  aversion-of-fire:
    as_in: flesh-golem
    on: is-hurt
    when: {tags: fire}
    to: self
    lasts: turn-ends
    triggers: {roll: [attack, check], disadvantage: true}

  barbed-hide:
    as_in: barbed-devil
    on: turn-starts
    when: {owner: grappled}
    special: {squeeze: {of: captors, damage: $damage}}

  berserk:
    as_in: [clay-golem, flesh-golem]
    on: turn-starts
    when: {formula: hp <= $number, owner: {lacks: berserk}}
    special: {roll-for-each: {dice: 1d6}, came-up: {faces: [6]}}
    lasts: lifted
    triggers:
      - {on: turn-starts, when: {formula: owner.hp >= owner.max_hp}, end: true}
      - on: turn-starts
        when: {formula: owner.hp < owner.max_hp}
        say: {en: It attacks whoever is nearest., ru: "Он нападает на того, кто ближе всех."}

  camouflage-underwater:
    as_in: octopus/underwater-camouflage
    roll: check
    when: {tags: stealth, owner: underwater}
    advantage: true

  consume-life:
    as_in: will-o-wisp
    tags: [magical]
    cost: minor
    range: $feet
    when: {formula: target.hp == 0}
    save: con
    dc: $dc
    apply: [dead]
    anyway: {when: {outcome: failure}, to: self, heal: $dice}

  corrosive-form:
    as_in: black-pudding
    from: heated-body
    tags: [by-hand]
    damage: $damage
    say:
      en: A nonmagical weapon of wood or metal that hit it loses 1 damage for good, and is ruined at −5.
      ru: Попавшее по нему немагическое оружие из дерева или металла навсегда теряет 1 урона, а при −5 разрушается.

  damage-transfer-attached:
    as_in: cloaker/damage-transfer
    on: takes-damage
    to: self
    special: {share-damage: {effect: attached}}

  damage-transfer-grappling:
    as_in: rug-of-smothering/damage-transfer
    on: takes-damage
    to: self
    special: {share-damage: {effect: grappled}}

  divine-eminence:
    as_in: priest
    cost: minor
    slot: 1
    lasts: this-turn
    triggers: {when: {tags: [melee, weapon]}, extra_damage: (slot + 2)d6 radiant}

  duergar-resilience:
    as_in: duergar
    roll: save
    when: {any: [{tags: poison}, {tags: poisoned}, {tags: spell}, {tags: illusion}, {tags: charmed}, {tags: paralyzed}]}
    advantage: true

  fire-aura:
    as_in: balor
    on: turn-starts
    area: aura $feet
    damage: $damage
    also:
      - {on: hits, of: [ally, foe], when: {tags: melee, within: $feet2, target: {is: self}}, damage: $damage2}

  fire-form:
    as_in: fire-elemental
    sheet: {monster_traits: [fluid]}
    text: {en: Press this for one whose space it enters., ru: "Нажмите для того, в чьё пространство он вошёл."}
    cost: free
    autopilot: false
    range: touch
    damage: $damage2
    effect: burning
    lasts: lifted
    triggers:
      - {on: turn-starts, damage: $damage3}
      - {id: douse, name: {en: Put out the flames, ru: Сбить пламя}, end: true}
    also:
      - {on: hits, of: [ally, foe], when: {tags: melee, within: $feet, target: {is: self}}, damage: $damage}

  freeze:
    as_in: water-elemental
    on: is-hurt
    when: {tags: cold}
    to: self
    lasts: turn-ends
    shift: {speed: "0 - min($feet, speed)", swim_speed: "0 - min($feet, swim_speed)"}

  gibbering:
    as_in: gibbering-mouther
    on: turn-starts
    of: [ally, foe]
    range: $feet
    unless: [{by: deafened}, {owner: helpless}, {owner: stunned}, {owner: incapacitated}]
    save: wis
    dc: $dc
    special: {roll-for-each: {dice: 1d8}}
    effect_tags: [no-reactions]
    lasts: turn-starts
    then:
      - {special: {came-up: {faces: [1, 2, 3, 4]}, lose-action: {bonus_action: true}}, effect: rooted, lasts: this-turn}
      - special: {came-up: {faces: [5, 6]}, lose-action: {bonus_action: true}}
        say: {en: It spends all its movement going in a random direction., ru: Тратит всё перемещение в случайном направлении.}
      - special: {came-up: {faces: [7, 8]}}
        say: {en: It strikes at a random creature within reach., ru: Бьёт случайное существо в пределах досягаемости.}

  grappler:
    as_in: mimic
    when: {target: {marked: grappled}}
    advantage: true

  horrific-appearance:
    as_in: sea-hag
    on: turn-starts
    of: [ally, foe]
    range: $feet
    when: {by: {stats: {type: [humanoid]}}}
    unless: [{by: {marked: immune-to-$id}}, {owner: illusory-appearance}]
    special: {gaze: {mutual: false}}
    then:
      - save: wis
        dc: $dc
        apply: [frightened]
        lasts: 1 minute
        ends: save
        triggers: {roll: save, when: {tags: $id, by: {lacks: [blinded]}, target: {lacks: [dead]}}, disadvantage: true}
        anyway: {effect: immune-to-$id, lasts: 24 hours}

  light-sensitivity:
    as_in: cloaker
    roll: [attack, check]
    when: {owner: {light: [bright]}, any: [{tags: melee}, {tags: ranged}, {tags: perception}]}
    disadvantage: true

  limited-magic-immunity:
    as_in: rakshasa
    from: magic-resistance
    tags: [by-hand]
    also:
      - on: uses
        of: foe
        when: {tags: spell, formula: used_slot <= 6, target: {is: self}}
        say:
          en: A spell of this level cannot touch this creature. Leave it out.
          ru: Заклинание такого круга на это существо не действует. Исключите его.

  mucous-cloud:
    as_in: aboleth
    on: hits
    of: [ally, foe]
    when: {tags: melee, within: $feet, target: {is: self}, owner: underwater}
    save: con
    dc: $dc
    apply: [diseased]
    lasts: $dice hours
    say: {en: It can breathe only water meanwhile., ru: Всё это время дышать можно только водой.}

  multiple-heads:
    as_in: hydra
    on: is-hurt
    to: self
    special: {lose-a-head: &heads {heads: 5, attack: bite, severed_by: $number, heals: $number2}}
    also:
      - {on: turn-ends, special: {grow-heads: *heads}}
      - roll: save
        when: &hard-to-daze
          any: [{tags: blinded}, {tags: charmed}, {tags: deafened}, {tags: frightened}, {tags: stunned}, {tags: unconscious}]
        advantage: true

  two-heads:
    as_in: [ettin, death-dog/two-headed]
    roll: save
    when: *hard-to-daze
    advantage: true
    also:
      - {roll: check, when: {tags: perception}, advantage: true}

  petrifying-gaze:
    as_in: basilisk
    <<: &gaze
      tags: [magical]
      on: turn-starts
      of: foe
      range: $feet
      unless: [{by: turning-to-stone}, {by: petrified}]
      special: {gaze: {}}
    then:
      - save: con
        dc: $dc
        <<: &turning-to-stone
          apply: [restrained]
          effect: turning-to-stone
          lasts: lifted
          # It began in the victim's own turn, so the second save waits for the next.
          triggers:
            - {on: turn-starts, effect: stiffening, lasts: this-turn}
            - {on: turn-ends, when: {owner: stiffening}, save: con, dc: $dc, apply: [petrified], anyway: {end: true}}

  petrifying-gaze-at-once:
    as_in: medusa/petrifying-gaze
    <<: *gaze
    then:
      - save: con
        dc: $dc
        then:
          - {when: {formula: margin <= -5}, apply: [petrified]}
          - {when: {formula: margin > -5}, <<: *turning-to-stone}

  rampage:
    as_in: gnoll
    on: hurts
    when: {tags: melee, formula: (target.hp == 0) * lost, owner: {turn: true}}
    to: self
    lasts: this-turn
    triggers:
      id: rampage-run
      name: {en: "Rampage: half its speed and a bite", ru: "Буйство: половина скорости и укус"}
      cost: minor
      special: {half-move: {}}
      effect: $id
      lasts: this-turn
      triggers:
        id: rampage-bite
        name: {en: "Rampage: bite", ru: "Буйство: укус"}
        cost: free
        targets: 1
        special: {attack-with: {weapon: bite}}
        anyway: {to: self, end: true}

  rock-catching:
    as_in: stone-giant
    on: takes-damage
    cost: reaction
    when: {tags: [rock, ranged]}
    to: self
    save: dex
    dc: $dc
    otherwise: {reduce: all}

  shadow-stealth:
    as_in: shadow
    cost: minor
    when: {owner: {light: [dim, dark]}}
    do: hide
    with: {free: true}
    also:
      - {roll: check, when: {tags: stealth, owner: {light: [dim, dark]}}, bonus: 2}

  sunlight-weakness:
    as_in: shadow
    roll: [attack, check, save]
    when: {owner: sunlit}
    disadvantage: true
    also: [sunlight]

  turn-resistance:
    as_in: lich
    roll: save
    when: &turning {any: [{tags: turn-undead}, {tags: turn-the-unholy}]}
    advantage: true

  turn-defiance:
    as_in: ghast
    text: {en: The GM gives the same to ghouls within $feet ft., ru: Мастер даёт то же упырям в пределах $feet фт.}
    tags: [by-hand]
    roll: save
    when: *turning
    advantage: true

  unnerving-mask:
    as_in: chain-devil
    on: turn-starts
    of: foe
    cost: reaction
    range: $feet
    unless: [{by: blinded}]
    save: wis
    dc: $dc
    apply: [frightened]
    lasts: this-turn

  vampire-weaknesses:
    as_in: [vampire-vampire, vampire-spawn]
    on: turn-starts
    when: {owner: sunlit}
    damage: $damage2
    also:
      - sunlight
      - {roll: [attack, check], when: {owner: sunlit}, disadvantage: true}
      - id: running-water
        name: {en: A turn spent in running water, ru: Ход в текучей воде}
        cost: free
        autopilot: false
        range: self
        damage: $damage
      - on: nothing
        text:
          en: It enters no home uninvited, and a wooden stake can finish it where it rests.
          ru: Не входит в дом без приглашения, а в месте упокоения уязвим для деревянного кола.

  # The GM plays these, and is told when.
  misty-escape:
    as_in: vampire-vampire
    on: drops
    even_dead: true
    say:
      en: It is not dead, but flees to its lair as mist, unless it is in sunlight or running water.
      ru: Он не погиб, а туманом бежит в логово, если только не находится на солнце или в текучей воде.

  split:
    as_in: [black-pudding, ochre-jelly]
    on: takes-damage
    when: {any: [{tags: lightning}, {tags: slashing}], formula: hp >= $number, owner: {size: [medium, large, huge, gargantuan]}}
    say:
      en: Its reaction may make two of it, each a size smaller and with half its hit points.
      ru: Реакцией может разделиться на два существа на размер меньше, каждое с половиной хитов.

  corrode-metal:
    as_in: [gray-ooze, rust-monster/rust-metal]
    tags: [by-hand]
    on: is-hurt
    roll: attack
    when: {tags: weapon}
    unless: [{tags: magical}]
    say:
      en: If that weapon is of metal, it loses 1 damage for good, and is ruined at −5.
      ru: Если это оружие металлическое, оно навсегда теряет 1 урона, а при −5 разрушается.

  reflective-carapace:
    as_in: tarrasque
    tags: [by-hand]
    on: uses
    of: foe
    when: {tags: spell, target: {is: self}}
    say:
      en: Magic Missile, a line or a ranged spell attack does nothing to it, and on a 6 on a d6 strikes the caster.
      ru: Волшебная стрела, линия или дальнобойная атака заклинанием на него не действует, а при 6 на к6 поражает заклинателя.

  # Multiattacks that a list of routines cannot say, or that the SRD's data lists wrongly.
  a-bite-for-each-head:
    as_in: hydra/multiattack
    sheet: {multiattack: [[bite, bite, bite, bite, bite]]}

  longswords-and-a-shortsword:
    as_in: veteran/multiattack
    sheet: {multiattack: [[longsword, longsword, shortsword]]}

  flames-for-any-attack:
    as_in: horned-devil/multiattack
    sheet:
      multiattack:
        [[fork, fork, tail], [fork, fork, hurl-flame], [fork, tail, hurl-flame], [fork, hurl-flame, hurl-flame],
         [tail, hurl-flame, hurl-flame], [hurl-flame, hurl-flame, hurl-flame]]

  some-rotting-touches:
    as_in: violet-fungus/multiattack
    sheet: {multiattack: []}
    targets: 1
    special: {attack-with: {weapon: rotting-touch, times: $dice}}

  two-slams-engulf:
    as_in: shambling-mound/multiattack
    sheet: {escape_dc: $dc}
    on: hits
    when: {tags: slam, target: {size: [tiny, small, medium]}, owner: {turn: true}}
    then:
      - when: {target: {marked: slammed}}
        special: {hold: {}}
        then:
          to: self
          lasts: this-turn
          triggers: {on: pays, when: {tags: engulf}, costs: free}
          say: {en: Its Engulf now costs nothing., ru: Теперь Поглощение ничего не стоит.}
      - {effect: slammed, lasts: this-turn}

  pincers-and-a-spell:
    as_in: glabrezu/multiattack
    sheet: {multiattack: [[pincer, pincer, fist, fist], [pincer, pincer, spell-in-multiattack]]}
    id: spell-in-multiattack
    name: {en: A spell in place of its fists, ru: Заклинание вместо кулаков}
    tags: [in-multiattack]
    cost: free
    lasts: this-turn
    triggers:
      - {on: pays, when: {tags: spell}, costs: free}
      - {on: uses, when: {tags: spell}, to: self, end: true}

  tentacles-if-grappling:
    as_in: chuul/multiattack
