# Actions and legendary actions that are known by their wording. `stock.py` says how.
powers:
  acid-spray:
    as_in: ankheg
    area: {shape: line, size: $feet, width: $feet2}
    special: {has-none: {effect: grappled}}
    then: {save: dex, dc: $dc, damage: $damage, half: true}

  blinding-gaze:
    as_in: solar
    range: $feet
    unless: [{target: blinded}]
    save: con
    dc: $dc
    apply: [blinded]

  cantrip:
    as_in: lich
    text: &then-cast {en: "Press this, and then the spell.", ru: "Нажмите это, а затем заклинание."}
    lasts: this-turn
    triggers:
      - {on: pays, when: {tags: cantrip}, costs: free}
      - {on: uses, when: {tags: cantrip}, to: self, end: true}

  cast-a-spell:
    as_in: androsphinx
    text: *then-cast
    lasts: this-turn
    triggers:
      - {on: pays, when: {tags: spell}, costs: free}
      - {on: uses, when: {tags: spell}, to: self, end: true}

  channel-negative-energy:
    as_in: mummy-lord
    area: aura $feet
    effect_tags: [no-healing]
    lasts: user-turn-ends

  commanding-charm:
    as_in: succubus-incubus/charm
    tags: [magical]
    range: $feet
    when: {target: {stats: {type: [humanoid]}}}
    unless: &immune [{target: {marked: immune-to-$id}}]
    save: wis
    dc: $dc
    apply: [charmed]
    lasts: 1 day
    triggers:
      - on: is-hurt
        tags: [charmed]
        to: self
        save: wis
        dc: $dc
        otherwise: {effect: immune-to-$id, lasts: 24 hours, end: true}
    say: {en: "It obeys, and any earlier victim is freed.", ru: "Цель повинуется, а прежняя жертва освобождается."}
    otherwise: &immunity {effect: immune-to-$id, lasts: 24 hours}

  friendly-charm:
    as_in: vampire-vampire/charm
    when: {target: {stats: {type: [humanoid]}}}
    unless: [{target: blinded}]
    <<: &befriends
      tags: [magical]
      range: $feet
      save: wis
      dc: $dc
      apply: [charmed]
      lasts: 24 hours
      triggers:
        - {on: is-hurt, tags: [charmed], when: {by: {is: [source, foe]}}, to: self, save: wis, dc: $dc, otherwise: {end: true}}
        - &ends-with-its-giver {on: drops, of: source, to: self, end: true}
      say: {en: It takes its charmer for a friend., ru: Цель считает очаровавшего другом.}

  fey-charm:
    as_in: dryad
    when: {target: {stats: {type: [humanoid, beast]}}}
    unless: [{target: blinded}, {target: {marked: immune-to-$id}}]
    <<: *befriends
    otherwise: *immunity

  enslave:
    as_in: aboleth
    tags: [magical]
    range: $feet
    save: wis
    dc: $dc
    apply: [charmed]
    lasts: lifted
    say: {en: Its master now plays it., ru: Теперь целью управляет хозяин.}
    triggers:
      - {on: is-hurt, tags: [charmed], to: self, save: wis, dc: $dc, otherwise: {end: true}}
      - *ends-with-its-giver
    effect_tags: [no-reactions]
    unless: [{target: {stats: {condition_immunities: [charmed]}}}]

  luring-song:
    as_in: harpy
    tags: [magical]
    area: aura $feet
    affects: {stats: {type: [humanoid, giant]}, lacks: [deafened, $id]}
    unless: *immune
    save: wis
    dc: $dc
    apply: [charmed, incapacitated]
    lasts: lifted
    ends: save
    triggers:
      - {on: is-hurt, tags: [charmed], unless: [{by: {is: source}}], to: self, save: wis, dc: $dc, otherwise: {end: true}}
      - *ends-with-its-giver
    say:
      en: The charmed walk to the singer. The song takes a bonus action each turn; lift its effects when it stops.
      ru: Очарованные идут к певице. Песня каждый ход требует бонусного действия; когда она смолкнет, снимите эффекты.
    anyway: *immunity

  possession:
    as_in: ghost
    range: $feet
    when: {target: {stats: {type: [humanoid]}}}
    unless: *immune
    save: cha
    dc: $dc
    apply: [incapacitated]
    lasts: lifted
    triggers: [{on: drops, to: self, end: true}, *ends-with-its-giver]
    say: {en: "Hide the ghost, and play the body as its own.", ru: Скройте призрака и играйте за это тело.}
    anyway: *immunity

  create-whirlwind:
    as_in: djinni
    tags: [magical]
    range: $feet3
    area: circle $feet
    concentration: true
    stays: true
    lasts: lifted
    triggers:
      on: enters
      affects: {is: [ally, foe]}
      save: str
      dc: $dc
      apply: [restrained]
      effect: whirled
      lasts: lifted
      triggers:
        id: struggle-out
        name: {en: Struggle out, ru: Выбраться}
        special: {ability-check: {abilities: [str], dc: $dc2}}
        end: true
    say: {en: The GM moves it and those in it., ru: Смерч и попавших в него перемещает мастер.}

  darkness-aura:
    as_in: darkmantle
    area: aura $feet
    concentration: true
    stays: true
    lasts: 10 minutes
    triggers: {on: [rolls, attacked], of: [self, ally, foe], special: {obscure: {darkness: true}}}

  deadly-leap:
    as_in: bulette
    text: {en: Name those on whom it lands., ru: "Укажите тех, на кого он приземляется."}
    targets: 4
    autopilot: false
    then:
      - special: {best-save: {save: str, among: [str, dex]}}
        then: {save: str, <<: &crushed {dc: $dc, damage: [$damage, $damage2], half: true, apply: [prone], otherwise: {push: 5}}}
      - special: {best-save: {save: dex, among: [str, dex]}}
        then: {save: dex, <<: *crushed}

  death-glare:
    as_in: sea-hag
    tags: [magical]
    range: $feet
    when: {target: {has: [frightened], lacks: [blinded]}}
    save: wis
    dc: $dc
    special: {drop-to-zero: {}}

  draining-kiss:
    as_in: succubus-incubus
    text: {en: For one who is charmed or willing., ru: Для очарованной или согласной цели.}
    tags: [magical]
    range: touch
    save: con
    dc: $dc
    damage: $damage
    half: true
    anyway:
      - special: {drain: {}}
      - {unless: {target: {marked: charmed}}, special: {unfit-target: {}}}

  dreadful-glare:
    as_in: [mummy, mummy-lord]
    tags: [magical]
    range: $feet
    unless: [{target: blinded}, {target: immune-to-$id}]
    save: wis
    dc: $dc
    apply: [frightened]
    lasts: user-turn-ends
    then: {when: {formula: margin <= -5}, apply: [paralyzed], effect: false, lasts: user-turn-ends}
    otherwise: *immunity

  enlarge:
    as_in: duergar
    text: {en: The GM makes its token large., ru: Размер токена меняет мастер.}
    effect: enlarged
    lasts: 1 minute
    triggers: {roll: [check, save], when: {tags: str}, advantage: true}

  fetid-cloud:
    as_in: dretch
    tags: [poison]
    range: self
    area: circle $feet
    stays: true
    lasts: 1 minute
    triggers:
      on: turn-starts
      unless: [{by: {stats: {condition_immunities: [poisoned]}}}]
      save: con
      dc: $dc
      apply: [poisoned]
      effect: sickened
      effect_tags: [no-reactions]
      lasts: turn-starts
      say: &one-or-the-other
        en: It takes an action or a bonus action, never both.
        ru: Цели доступно либо действие, либо бонусное действие.

  haste:
    as_in: clay-golem
    effect: quickened
    lasts: turn-ends
    shift: {ac: $number}
    triggers:
      - {roll: save, when: {tags: dex}, advantage: true}
      - id: quick-slam
        name: {en: Slam as a bonus action, ru: Удар бонусным действием}
        cost: minor
        targets: 1
        special: {attack-with: {weapon: slam}}

  healing-touch:
    as_in: deva
    range: touch
    affects: others
    lift: [cursed, bestow-curse, diseased, poisoned, blinded, deafened]
    heal: $dice

  healing-horn:
    as_in: unicorn/healing-touch
    range: touch
    affects: others
    lift: [diseased, poisoned]
    heal: $dice

  horrifying-visage:
    as_in: ghost
    area: aura $feet
    unless: [{target: {stats: {type: [undead]}}}, {target: blinded}, {target: {marked: immune-to-$id}}]
    save: wis
    dc: $dc
    apply: [frightened]
    lasts: 1 minute
    ends: save
    then:
      when: {formula: margin <= -5}
      say: {en: One who failed by 5 or more ages $dice decades., ru: Проваливший на 5 и больше стареет на $dice десятилетий.}
    anyway: *immunity

  illusory-appearance:
    as_in: [green-hag, sea-hag]
    text: {en: It looks like somebody else., ru: Выглядит как кто-то другой.}
    lasts: lifted

  ink-cloud:
    as_in: octopus
    when: {owner: underwater}
    range: self
    area: circle $feet
    stays: true
    lasts: 1 minute
    triggers: {on: [rolls, attacked], special: {obscure: {}}}
    anyway:
      to: self
      effect: inked
      lasts: this-turn
      triggers:
        {id: jet-away, name: {en: Dash as a bonus action, ru: Рывок бонусным действием}, cost: minor, do: dash, with: {free: true}}

  poisonous-ink:
    as_in: kraken/ink-cloud
    tags: [poison]
    when: {owner: underwater}
    range: self
    area: circle $feet
    stays: true
    lasts: user-turn-ends
    triggers:
      - {on: [rolls, attacked], special: {obscure: {}}}
      - {on: turn-ends, of: [ally, foe], save: con, dc: $dc, damage: $damage, half: true}

  invisible-until-it-attacks:
    as_in: [imp/invisibility]
    <<: &vanishes {concentration: true, apply: [invisible], effect: vanished, lasts: lifted}
    triggers: [&attacking {on: after-roll, to: self, lift: [concentrating]}]

  invisible-until-it-casts:
    as_in: [sprite/invisibility, green-hag/invisible-passage]
    <<: *vanishes
    triggers: [*attacking, {on: uses, when: {tags: spell}, to: self, lift: [concentrating]}]

  invisible-for-an-hour:
    as_in: duergar/invisibility
    <<: *vanishes
    lasts: 1 hour
    triggers: [*attacking, {on: uses, when: {any: [{tags: spell}, {tags: enlarge}]}, to: self, lift: [concentrating]}]

  invisible-until-it-preys:
    as_in: [quasit/invisibility, will-o-wisp/invisibility]
    <<: *vanishes
    triggers: [*attacking, {on: uses, when: {any: [{tags: scare}, {tags: consume-life}]}, to: self, lift: [concentrating]}]

  leadership:
    as_in: knight
    lasts: 1 minute
    triggers:
      on: rolls
      of: ally
      range: $feet
      roll: [attack, save]
      unless: [{by: deafened}, {owner: helpless}, {owner: stunned}, {owner: incapacitated}]
      bonus: 1d4

  lightning-storm:
    as_in: kraken
    tags: [magical]
    range: $feet
    times: 3
    save: dex
    dc: $dc
    damage: $damage
    half: true

  heart-sight:
    as_in: sprite
    tags: [magical]
    range: touch
    affects: others
    say: {en: It learns how the target feels., ru: "Узнаёт, что чувствует цель."}
    then:
      - when: &outsider {target: {stats: {type: [celestial, fiend, undead]}}}
        say: &alignment {en: It also learns the target's alignment., ru: Узнаёт и мировоззрение цели.}
      - {unless: [*outsider], save: cha, dc: $dc, say: *alignment}

  petrifying-breath:
    as_in: gorgon
    area: cone $feet
    unless: [{target: petrified}]
    save: con
    dc: $dc
    apply: [restrained]
    effect: turning-to-stone
    lasts: lifted
    triggers: {on: turn-ends, save: con, dc: $dc, apply: [petrified], anyway: {end: true}}

  psychic-drain:
    as_in: aboleth
    affects: {marked: charmed}
    damage: $damage
    anyway: {to: self, even_dead: true, heal: dealt}

  reel:
    as_in: roper
    area: aura 50
    affects: {marked: grappled}
    pull: $feet

  roar:
    as_in: androsphinx
    tags: [magical]
    area: aura $feet
    affects: {lacks: [deafened]}
    then:
      - {when: {owner: {lacks: [has-roared]}}, save: wis, dc: $dc, apply: [frightened], lasts: 1 minute, ends: save}
      - when: {owner: {has: [has-roared], lacks: [has-roared-twice]}}
        save: wis
        dc: $dc2
        apply: [deafened, frightened, paralyzed]
        lasts: 1 minute
        ends: save
      - {when: {owner: has-roared-twice}, save: con, dc: $dc3, damage: $damage, half: true, apply: [prone]}
    anyway: {to: self, special: {count-the-roars: {}}}

  shimmering-shield:
    as_in: unicorn
    range: $feet
    shift: {ac: $number}
    lasts: user-turn-ends

  slow:
    as_in: stone-golem
    tags: [magical]
    area: aura $feet
    affects: foes
    save: wis
    <<: &slows
      dc: $dc
      effect: sluggish
      effect_tags: [slowed, no-reactions]
      stats: {attack_count: 1, multiattack: []}
      lasts: 1 minute
      ends: save
      say: *one-or-the-other

  slowing-breath:
    as_in: adult-copper-dragon
    area: cone $feet
    save: con
    <<: *slows

  spores:
    as_in: vrock
    text: {en: Holy water also ends it., ru: Святая вода тоже снимает эффект.}
    tags: [poison]
    area: aura $feet
    save: con
    dc: $dc
    apply: [poisoned]
    lasts: lifted
    ends: save
    triggers: {on: turn-starts, damage: $damage}

  stunning-screech:
    as_in: vrock
    text: {en: Fiends on its own side count as demons., ru: Исчадия на его стороне считаются демонами.}
    area: aura $feet
    unless: [{target: deafened}, {target: {is: ally, stats: {type: [fiend]}}}]
    save: con
    dc: $dc
    apply: [stunned]
    lasts: user-turn-ends

  blink-and-bite:
    as_in: blink-dog/teleport
    text:
      en: A bite follows at no cost. For one that comes first, tick At no cost.
      ru: Следом можно бесплатно укусить. Если укус идёт первым, отметьте, что он бесплатный.
    range: $feet
    teleport: true
    effect: blinked
    lasts: this-turn
    triggers:
      id: blink-bite
      name: {en: Bite after teleporting, ru: Укус после телепортации}
      cost: free
      targets: 1
      special: {attack-with: {weapon: bite}}
      anyway: {to: self, end: true}

  tentacle-slam:
    as_in: otyugh
    area: aura 15
    affects: {marked: grappled}
    save: con
    dc: $dc
    damage: $damage
    half: true
    apply: [stunned]
    lasts: user-turn-ends

  tentacles:
    as_in: chuul
    tags: [poison]
    affects: {marked: grappled}
    unless: [{target: {stats: {condition_immunities: [poisoned]}}}]
    save: con
    dc: $dc
    apply: [poisoned, paralyzed]
    lasts: 1 minute
    ends: save

  weakening-breath:
    as_in: adult-gold-dragon
    area: cone $feet
    save: str
    dc: $dc
    lasts: 1 minute
    ends: save
    triggers:
      - {roll: [check, save], when: {tags: str}, disadvantage: true}
      - when: {tags: weapon}
        unless: [{tags: shot}, {tags: finesse, formula: owner.dex > owner.str}]
        disadvantage: true

  whelm:
    as_in: water-elemental
    sheet: {escape_dc: $dc2}
    text: &in-its-space {en: Name those who are in its space., ru: "Укажите тех, кто в его пространстве."}
    range: touch
    targets: 4
    save: str
    dc: $dc
    damage: $damage
    then:
      when: {target: {size: [tiny, small, medium, large]}}
      special: {hold: {attack: $id, conditions: [restrained], most: 2}}
    otherwise: {push: 5}
    also:
      - {on: turn-starts, when: {formula: holding}, special: {squeeze: {of: captives, damage: $damage2}}}

  whirlwind:
    as_in: air-elemental
    text: *in-its-space
    tags: [by-hand]
    range: touch
    targets: 4
    save: str
    dc: $dc
    damage: $damage
    half: true
    apply: [prone]
    say:
      en: Fling it $feet ft in a random direction. What it strikes deals it 1d6 for every 10 ft.
      ru: Отбросьте цель на $feet фт. в случайном направлении. Столкновение наносит 1к6 за каждые 10 фт.
