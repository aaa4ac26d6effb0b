# The monk and the Way of the Open Hand. The figures are those of SRD 5.1.
powers:
  martial-arts:
    name: {en: Martial Arts, ru: Боевые искусства}
    text:
      en: After the Attack action, an unarmed strike as a bonus action.
      ru: После действия Атака — безоружный удар бонусным действием.
    cost: bonus
    range: touch
    affects: others
    special: {attack-action: , strike: {weapon: unarmed}}

  monk-unarmored-defense:
    name: {en: Monk's Unarmoured Defence, ru: Защита без доспехов монаха}
    text:
      en: Adds the Wisdom modifier to an armour class that the sheet leaves empty.
      ru: Прибавляет модификатор Мудрости, если класс доспеха не указан.
    when: {formula: plain_ac}
    defence: wis_mod

  ki:
    name: {en: Ki, ru: Ци}
    also: [flurry-of-blows, patient-defense, step-of-the-wind]

  flurry-of-blows:
    name: {en: Flurry of Blows, ru: Шквал ударов}
    text:
      en: After the Attack action, two unarmed strikes for 1 ki.
      ru: После действия Атака — два безоружных удара за 1 очко ци.
    <<: &ki {pool: ki, uses: level, per: short}
    cost: bonus
    range: touch
    affects: others
    times: 2
    special: {attack-action: , strike: {weapon: unarmed}}

  patient-defense:
    name: {en: Patient Defence, ru: Терпеливая оборона}
    text: {en: "Dodge as a bonus action, for 1 ki.", ru: Уклонение бонусным действием за 1 очко ци.}
    <<: *ki
    cost: bonus
    do: dodge
    with: {free: true}

  step-of-the-wind:
    name: {en: Step of the Wind, ru: Поступь ветра}
    text:
      en: Dash or Disengage as a bonus action, for 1 ki. Jumps are twice as long this turn.
      ru: Рывок или Отход бонусным действием за 1 очко ци. Прыжки в этот ход вдвое длиннее.
    <<: *ki
    cost: bonus
    special: {pick: {among: [dash, disengage]}}
    then:
      - {special: {picked: {option: dash}}, do: dash, with: {free: true}}
      - {special: {picked: {option: disengage}}, do: disengage, with: {free: true}}

  deflect-missiles:
    name: {en: Deflect Missiles, ru: Отражение снарядов}
    text:
      en: A ranged weapon's hit deals 1d10 + Dexterity modifier + level less.
      ru: Урон от дальнобойного оружия снижается на 1к10 + модификатор Ловкости + уровень.
    cost: reaction
    roll: attack
    when: {tags: [ranged, weapon]}
    reduce: 1d10 + dex_mod + level
    also:
      - id: return-missile
        name: {en: Throw the missile back, ru: Метнуть снаряд обратно}
        text:
          en: For 1 ki, straight after you have deflected all of a missile's damage.
          ru: За 1 очко ци, сразу после того как урон снаряда отражён полностью.
        <<: *ki
        tags: [weapon, thrown]
        cost: free
        autopilot: false
        range: 60
        attack: ranged
        attack_bonus: proficiency + dex_mod
        damage: 1d(4 + 2 * (level >= 5) + 2 * (level >= 11) + 2 * (level >= 17)) + dex_mod piercing
        also:
          - {when: {tags: return-missile, beyond: 20}, disadvantage: true}

  slow-fall:
    name: {en: Slow Fall, ru: Медленное падение}
    text:
      en: Damage with the property “fall” is less by five times your level.
      ru: Урон со свойством «падение» снижается на ваш уровень, умноженный на пять.
    cost: reaction
    when: {any: [{tags: fall}, {tags: falling}, {tags: падение}]}
    reduce: 5 * level

  stunning-strike:
    name: {en: Stunning Strike, ru: Ошеломляющий удар}
    text:
      en: For 1 ki, one whom you hit makes a Constitution save, or is stunned until your next turn ends.
      ru: За 1 очко ци цель удара совершает спасбросок Телосложения или ошеломлена до конца вашего следующего хода.
    <<: *ki
    on: hits
    when: {tags: [melee, weapon]}
    save: con
    dc: 8 + proficiency + wis_mod
    apply: stunned
    lasts: user-turn-ends

  stillness-of-mind:
    name: {en: Stillness of Mind, ru: Спокойствие разума}
    text: {en: "Ends a charm on you, or else a fear.", ru: "Снимает с вас очарование, а если его нет — испуг."}
    when: {any: [{owner: charmed}, {owner: frightened}]}
    then:
      - {unless: {owner: charmed}, lift: frightened}
      - {lift: charmed}

  open-hand-technique:
    name: {en: Open Hand Technique, ru: Техника открытой ладони}
    text:
      en: A hit of Flurry of Blows may trip its target, push it 15 ft, or take away its reactions.
      ru: Попадание Шквалом ударов может сбить цель с ног, оттолкнуть на 15 футов или лишить реакций.
    on: hits
    when: {tags: flurry-of-blows}
    dc: 8 + proficiency + wis_mod
    special: {pick: {among: [trip, drive-back, daze, nothing-more]}}
    then:
      - {special: {picked: {option: trip}}, then: {save: dex, apply: prone}}
      - {special: {picked: {option: drive-back}}, then: {save: str, push: 15}}
      - {special: {picked: {option: daze}}, effect_tags: no-reactions, lasts: user-turn-ends}

  wholeness-of-body:
    name: {en: Wholeness of Body, ru: Исцеление тела}
    text: {en: Heals three times your level., ru: Лечит на три ваших уровня.}
    uses: 1
    heal: 3 * level
