# Traits that many monsters share. A monster takes one by name, or by `from` with its own figures.
# The figures are those of SRD 5.1, and the words are ours.
powers:
  aggressive:
    name: {en: Aggressive, ru: Агрессивность}
    text: {en: "A bonus action gives its speed again, to close with a foe.", ru: Бонусное действие даёт ещё одно перемещение к врагу.}
    cost: minor
    do: dash
    with: {free: true}

  blood-frenzy:
    name: {en: Blood Frenzy, ru: Кровавое бешенство}
    text: {en: Advantage in melee against the wounded., ru: Преимущество в ближнем бою против раненых.}
    when: {tags: melee, formula: target.hp < target.max_hp}
    advantage: true

  dark-devotion:
    name: {en: Dark Devotion, ru: Тёмная преданность}
    text: {en: Advantage on saves against charm and fear., ru: Преимущество на спасброски от очарования и испуга.}
    roll: save
    when: {any: [{tags: charmed}, {tags: frightened}]}
    advantage: true

  heated-body:
    name: {en: Heated Body, ru: Раскалённое тело}
    text: {en: It harms whoever hits it in melee from 5 ft., ru: "Ранит тех, кто попадает по нему в ближнем бою с 5 футов."}
    on: hits
    of: [ally, foe]
    when: {tags: melee, within: 5, target: {is: self}}
    damage: 1d10 fire

  legendary-resistance:
    name: {en: Legendary Resistance, ru: Легендарное сопротивление}
    text: {en: Turns a failed save into a success., ru: Превращает проваленный спасбросок в успешный.}
    on: rolled
    roll: save
    when: {outcome: failure}
    outcome: success
    uses: 3

  magic-resistance:
    name: {en: Magic Resistance, ru: Сопротивление магии}
    text: {en: Advantage on saves against magic., ru: Преимущество на спасброски от магии.}
    roll: save
    when: {any: [{tags: spell}, {tags: magical}]}
    advantage: true

  martial-advantage:
    name: {en: Martial Advantage, ru: Воинское превосходство}
    text: {en: "Once a turn, more damage to a foe who stands beside an ally.", ru: Раз в ход больше урона врагу рядом с союзником.}
    when: {tags: weapon, target: {beside: {is: ally, lacks: [stunned, incapacitated]}}}
    extra_damage: 2d6
    uses: 1
    per: turn
    ask: false

  nimble-escape:
    name: {en: Nimble Escape, ru: Шустрый побег}
    text: {en: Disengage as a bonus action., ru: Отход бонусным действием.}
    cost: minor
    do: disengage
    with: {free: true}
    also:
      - id: nimble-escape-hide
        name: {en: "Nimble Escape: hide", ru: "Шустрый побег: засада"}
        text: {en: Hide as a bonus action., ru: Засада бонусным действием.}
        cost: minor
        do: hide
        with: {free: true}

  pack-tactics:
    name: {en: Pack Tactics, ru: Тактика стаи}
    text: {en: Advantage against a foe who stands beside an ally., ru: Преимущество против врага рядом с союзником.}
    when: {target: {beside: {is: ally, lacks: [stunned, incapacitated]}}}
    advantage: true

  parry:
    name: {en: Parry, ru: Парирование}
    text: {en: A reaction raises its AC against one melee hit., ru: Реакция повышает КД против одного удара в ближнем бою.}
    on: is-hit
    when: {tags: melee, owner: {lacks: [blinded, disarmed]}, by: {lacks: [unseen]}}
    cost: reaction
    defence: 2

  reckless:
    name: {en: Reckless, ru: Безрассудство}
    text:
      en: Advantage on its melee attacks this turn, and on attacks against it until its next.
      ru: Преимущество на его рукопашные атаки в этот ход и на атаки по нему до следующего.
    cost: free
    when: {owner: {turn: true}}
    lasts: turn-starts
    triggers:
      - {when: {tags: [melee, weapon], owner: {turn: true}}, advantage: true}
      - {on: attacked, advantage: true}

  relentless:
    name: {en: Relentless, ru: Неумолимость}
    text: {en: "Once between rests, a light blow leaves it 1 hit point.", ru: Раз до отдыха слабый удар оставляет ему 1 хит.}
    scores: {most_damage: 7}
    on: would-drop
    when: {formula: damage <= most_damage}
    uses: 1
    per: short
    ask: false
    heal: 1

  sure-footed:
    name: {en: Sure-Footed, ru: Устойчивость}
    text: {en: Advantage on saves against being knocked down., ru: Преимущество на спасброски от сбивания с ног.}
    roll: save
    when: {tags: prone, any: [{tags: str}, {tags: dex}]}
    advantage: true

  surprise-attack:
    name: {en: Surprise Attack, ru: Внезапная атака}
    text: {en: More damage to a foe who is surprised., ru: Больше урона застигнутому врасплох.}
    when: {target: surprised}
    extra_damage: 2d6

  undead-fortitude:
    name: {en: Undead Fortitude, ru: Стойкость нежити}
    text:
      en: A Constitution save may leave it 1 hit point, but not after radiant damage or a critical hit.
      ru: Спасбросок Телосложения может оставить ему 1 хит, но не после излучения или критического попадания.
    on: would-drop
    unless: [{tags: radiant}, {outcome: critical}]
    save: con
    dc: 5 + damage
    otherwise: {heal: 1}

  keen-senses:
    name: {en: Keen Senses, ru: Острые чувства}
    text: {en: Advantage when it searches., ru: Преимущество при поиске.}
    roll: check
    when: {tags: perception}
    advantage: true

  run-up:
    name: {en: It has had a run-up, ru: Был разбег}
    text:
      en: With no map, press this before an attack that follows a charge.
      ru: В игре без карты нажмите перед атакой, которой предшествует разбег.
    only_if: has_map == 0
    cost: free
    autopilot: false
    effect: charging
    lasts: this-turn

  spell-resistance:
    name: {en: Resistance to spells, ru: Сопротивление урону заклинаний}
    text: {en: It takes half damage from spells., ru: Получает половину урона от заклинаний.}
    when: {tags: spell}
    reduce: half

  sunlight:
    name: {en: It is in sunlight, ru: На солнечном свету}
    text: {en: Press this when the sun falls on it., ru: "Нажмите, когда на него падает солнечный свет."}
    cost: free
    autopilot: false
    when: {owner: {lacks: sunlit}}
    effect: sunlit
    lasts: lifted
    triggers: {id: shade, name: {en: It is out of the sun, ru: Уходит с солнца}, cost: free, end: true}

  sunlight-sensitivity:
    name: {en: Sunlight Sensitivity, ru: Чувствительность к солнечному свету}
    text: {en: "In sunlight, disadvantage on attacks and Perception.", ru: На солнце помеха на атаки и Внимательность.}
    roll: [attack, check]
    when: {owner: sunlit, any: [{tags: melee}, {tags: ranged}, {tags: perception}]}
    disadvantage: true
    also: [sunlight]
