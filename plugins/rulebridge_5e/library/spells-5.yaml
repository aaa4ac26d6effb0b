# Spells of level 5. The figures are those of SRD 5.1, and the words are our own.
powers:
  animate-objects:
    name: {en: Animate Objects, ru: Оживление вещей}
    text:
      en: Ten small things fight for you, and two more for each higher slot. Add their tokens.
      ru: Десять небольших вещей сражаются за вас, и ещё две за каждый круг выше. Добавьте их токены.
    tags: [spell, transmutation]
    slot: 5
    range: 120
    concentration: true
    lasts: 1 minute

  antilife-shell:
    name: {en: Antilife Shell, ru: Преграда жизни}
    text: {en: The living cannot come within 10 ft., ru: Живые не могут подойти ближе 10 футов.}
    tags: [spell, abjuration]
    slot: 5
    range: self
    concentration: true
    lasts: 1 hour
    area: aura 10
    stays: true
    say:
      en: Only undead and constructs can pass or reach through. It ends if the caster forces anyone else across.
      ru: Пройти или дотянуться сквозь неё могут лишь нежить и конструкты. Она исчезает, если заклинатель надвинет её на другого.

  arcane-hand:
    name: {en: Arcane Hand, ru: Длань}
    text:
      en: A huge hand strikes, pushes, grips or shields. Its first deed is part of the casting.
      ru: Огромная рука бьёт, толкает, хватает или заслоняет. Первое действие входит в накладывание.
    tags: [spell, evocation]
    slot: 5
    concentration: true
    lasts: 1 minute
    range: self
    extra: bonus
    triggers:
      - id: arcane-hand-fist
        name: {en: "Arcane Hand: strike", ru: "Длань: удар"}
        tags: [ongoing, from-afar]
        through_walls: true
        cost: bonus
        attack: melee
        damage: (2 * slot - 6)d8 force
      - id: arcane-hand-crush
        name: {en: "Arcane Hand: crush", ru: "Длань: сдавить"}
        text: {en: For the creature that it grips., ru: "Для существа, которое она держит."}
        tags: [ongoing]
        through_walls: true
        cost: bonus
        damage: (2 * slot - 8)d6 + spell_modifier bludgeoning
    say:
      en: "Place the hand within 120 ft: AC 20, the caster's maximum hit points, Strength +8. Judge its pushes, grips and cover. The extra bonus action is for the hand."
      ru: "Поставьте длань в пределах 120 футов: КД 20, хиты как максимум заклинателя, Сила +8. Толчки, захваты и укрытие судите сами. Лишнее бонусное действие только для неё."

  awaken:
    name: {en: Awaken, ru: Пробуждение разума}
    text:
      en: A beast or a plant gains Intelligence 10 and speech, and is charmed for 30 days. Takes 8 hours to cast.
      ru: Зверь или растение получает Интеллект 10 и речь и очаровано на 30 дней. Накладывается 8 часов.
    tags: [spell, transmutation, long-casting]
    slot: 5
    range: touch

  cloudkill:
    name: {en: Cloudkill, ru: Облако смерти}
    text:
      en: Poisons whoever enters it or starts a turn there.
      ru: Отравляет тех, кто входит в него или начинает там ход.
    tags: [spell, conjuration, poison]
    slot: 5
    range: 120
    concentration: true
    lasts: 10 minutes
    area: circle 20
    stays: true
    triggers:
      - {on: [enters, turn-starts], save: con, half: true, damage: (slot)d8 poison}
      - {on: [rolls, attacked], special: {obscure: {}}}
      - id: cloudkill-drift
        name: {en: "Cloudkill: drift", ru: "Облако смерти: сдвинуть"}
        tags: [ongoing]
        through_walls: true
        cost: free
        area: circle 20
        stays: true
    say:
      en: Move it 10 ft away as each of the caster's turns starts. It also blocks sight across it.
      ru: В начале каждого хода заклинателя сдвигайте облако на 10 футов от него. Оно перекрывает и обзор сквозь себя.

  commune:
    name: {en: Commune, ru: Общение}
    text:
      en: Your god answers three questions with yes or no. Takes 1 minute to cast.
      ru: Ваше божество отвечает на три вопроса «да» или «нет». Накладывается 1 минуту.
    tags: [spell, divination, ritual, long-casting]
    slot: 5
    range: self
    lasts: 1 minute

  commune-with-nature:
    name: {en: Commune With Nature, ru: Общение с природой}
    text:
      en: Three facts about the land within 3 miles. Takes 1 minute to cast.
      ru: Три факта о местности в пределах 3 миль. Накладывается 1 минуту.
    tags: [spell, divination, ritual, long-casting]
    slot: 5
    range: self

  cone-of-cold:
    name: {en: Cone of Cold, ru: Конус холода}
    tags: [spell, evocation]
    slot: 5
    range: self
    area: cone 60
    save: con
    half: true
    damage: (slot + 3)d8 cold

  conjure-elemental:
    name: {en: Conjure Elemental, ru: Призыв элементаля}
    text:
      en: An elemental of challenge up to the slot's level, hostile if you lose concentration. Add its token. Takes 1 minute to cast.
      ru: Элементаль с опасностью до круга ячейки; при потере концентрации враждебен. Добавьте его токен. Накладывается 1 минуту.
    tags: [spell, conjuration, long-casting]
    slot: 5
    range: 90
    concentration: true
    lasts: 1 hour

  contact-other-plane:
    name: {en: Contact Other Plane, ru: Связь с иным миром}
    text:
      en: Five one-word answers, at the risk of your mind. Takes 1 minute to cast.
      ru: Пять односложных ответов с риском для рассудка. Накладывается 1 минуту.
    tags: [spell, divination, ritual, long-casting]
    slot: 5
    range: self
    lasts: 1 minute
    effect: false
    then:
      - save: int
        dc: 15
        damage: 6d6 psychic
        effect_tags: [no-actions, no-reactions]
        lasts: lifted
        triggers: {on: rests, when: {tags: long}, end: true}
        say: {en: The caster is insane until a long rest., ru: Заклинатель безумен до продолжительного отдыха.}
        otherwise:
          - say:
              en: Answer five questions, each with one word.
              ru: Ответьте на пять вопросов, на каждый одним словом.

  contagion:
    name: {en: Contagion, ru: Заражение}
    text:
      en: A disease, which three saves throw off and three failures fix for a week.
      ru: "Болезнь: три успешных спасброска её прогоняют, три провала закрепляют на неделю."
    tags: [spell, necromancy, disease]
    slot: 5
    range: touch
    lasts: 7 days
    effect: false
    attack: melee
    special: {pick: {among: [blinding-sickness, filth-fever, flesh-rot, mindfire, seizure, slimy-doom]}}
    then:
      - special: {picked: {option: blinding-sickness}}
        apply: blinded
        effect_tags: [diseased]
        triggers:
          - &course
            on: turn-ends
            when: {owner: {lacks: contagion-settled}}
            save: con
            then: [{special: {count: {what: failures, until: 3}}, effect: contagion-settled, lasts: 7 days}]
            otherwise: [{special: {count: {what: successes, until: 3}}, end: true}]
          - {roll: [check, save], when: {tags: wis}, disadvantage: true}
      - special: {picked: {option: filth-fever}}
        effect_tags: [diseased]
        triggers:
          - *course
          - {roll: [check, save], when: {tags: str}, disadvantage: true}
          - when: {tags: weapon, any: [{tags: melee}, {tags: thrown}]}
            unless: {tags: finesse, formula: owner.dex > owner.str}
            disadvantage: true
      - special: {picked: {option: flesh-rot}}
        effect_tags: [diseased]
        adds:
          vulnerabilities: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
        triggers: [*course, {roll: check, when: {tags: cha}, disadvantage: true}]
      - special: {picked: {option: mindfire}}
        effect_tags: [diseased]
        triggers: [*course, {roll: [check, save], when: {tags: int}, disadvantage: true}]
        say: {en: In a fight it acts as if under Confusion., ru: В бою цель ведёт себя как под Смятением.}
      - special: {picked: {option: seizure}}
        effect_tags: [diseased]
        triggers:
          - *course
          - {roll: [check, save], when: {tags: dex}, disadvantage: true}
          - {when: {tags: [weapon, finesse], formula: owner.dex > owner.str}, disadvantage: true}
          - {when: {tags: [weapon, ranged]}, unless: {tags: thrown}, disadvantage: true}
      - special: {picked: {option: slimy-doom}}
        effect_tags: [diseased]
        triggers:
          - *course
          - {roll: [check, save], when: {tags: con}, disadvantage: true}
          - {on: is-hurt, to: self, apply: stunned, lasts: turn-ends, effect: false}

  creation:
    name: {en: Creation, ru: Сотворение}
    text:
      en: Makes a plain object of up to 5 ft, which lasts from a minute to a day. Takes 1 minute to cast.
      ru: Создаёт простой предмет до 5 футов на срок от минуты до суток. Накладывается 1 минуту.
    tags: [spell, illusion, long-casting]
    slot: 5
    range: 30

  dispel-evil-and-good:
    name: {en: Dispel Evil and Good, ru: Рассеивание добра и зла}
    text:
      en: Otherworldly creatures and undead attack you at a disadvantage. You may spend it to free or to banish.
      ru: Потусторонние существа и нежить атакуют вас с помехой. Можно потратить, чтобы освободить или изгнать.
    tags: [spell, abjuration]
    slot: 5
    range: self
    concentration: true
    lasts: 1 minute
    triggers:
      - {on: attacked, when: {by: {stats: {type: [celestial, elemental, fey, fiend, undead]}}}, disadvantage: true}
      - id: dispel-evil-and-good-free
        name: {en: Break an enchantment, ru: Разрушить чары}
        tags: [ongoing]
        range: touch
        lift: [charmed, frightened]
        say:
          en: This also ends possession, but only ends what a celestial, elemental, fey, fiend or undead did.
          ru: Это прекращает и одержимость, но снимает лишь то, что наложили небожители, элементали, феи, исчадия или нежить.
        anyway: [{to: self, lift: concentrating}]
      - id: dispel-evil-and-good-dismiss
        name: {en: Send it home, ru: Изгнать на родной план}
        tags: [ongoing]
        range: touch
        affects: {stats: {type: [celestial, elemental, fey, fiend, undead]}}
        attack: melee
        then:
          - save: cha
            say: {en: It is sent to its own plane. Remove its token., ru: Цель отправляется на свой план. Уберите её токен.}
        anyway: [{to: self, lift: concentrating}]

  dominate-person:
    name: {en: Dominate Person, ru: Подчинение личности}
    text:
      en: It saves again when hurt. A foe in a fight saves with advantage.
      ru: Спасбросок повторяется при уроне. Враг в бою совершает спасбросок с преимуществом.
    tags: [spell, enchantment, needs-sight]
    slot: 5
    range: 60
    concentration: true
    lasts: (1 + 9 * (slot >= 6) + 50 * (slot >= 7) + 420 * (slot >= 8)) minutes
    affects: {stats: {type: humanoid}}
    save: wis
    apply: charmed
    triggers: {on: is-hurt, to: self, save: wis, otherwise: [{end: true}]}
    say:
      en: It obeys the caster's orders, and the caster may spend an action to steer it wholly.
      ru: Цель исполняет приказы заклинателя, а тот может действием управлять ею полностью.
    also:  # a foe whose turn it is not is in a fight
      - {on: rolls, of: foe, roll: save, advantage: true, when: {tags: dominate-person, by: {turn: false}, target: {is: self}}}

  dream:
    name: {en: Dream, ru: Вещий сон}
    text:
      en: You speak in a sleeper's dream. As a nightmare, a failed Wisdom save spoils the rest and deals 3d6 psychic. Takes 1 minute to cast.
      ru: Вы говорите со спящим во сне. Кошмар при провале спасброска Мудрости лишает отдыха и наносит 3d6 психического урона. Накладывается 1 минуту.
    tags: [spell, illusion, long-casting]
    slot: 5
    through_walls: true
    lasts: 8 hours

  flame-strike:
    name: {en: Flame Strike, ru: Небесный огонь}
    text: {en: A higher slot adds to the fire or to the radiance., ru: Ячейка выше усиливает огонь или излучение.}
    tags: [spell, evocation]
    slot: 5
    range: 60
    area: circle 10
    then:
      - {when: {formula: slot == 5}, save: dex, half: true, damage: "4d6 fire, 4d6 radiant"}
      - when: {formula: slot > 5}
        special: {pick: {among: [radiant, fire]}}
        then:
          - special: {picked: {option: radiant}}
            then: [{save: dex, half: true, damage: "4d6 fire, (slot - 1)d6 radiant"}]
          - special: {picked: {option: fire}}
            then: [{save: dex, half: true, damage: "(slot - 1)d6 fire, 4d6 radiant"}]

  geas:
    name: {en: Geas, ru: Обет}
    text:
      en: It must obey one order, or suffer. Takes 1 minute to cast.
      ru: Цель обязана исполнять один приказ, иначе страдает. Накладывается 1 минуту.
    tags: [spell, enchantment, long-casting, needs-sight]
    slot: 5
    range: 60
    lasts: (30 + 335 * (slot >= 7)) days
    save: wis
    apply: charmed
    triggers:
      id: geas-defy
      name: {en: Defy the geas, ru: Нарушить обет}
      tags: [ongoing]
      cost: free
      autopilot: false
      range: self
      uses: 1
      damage: 5d10 psychic
    say:
      en: Press its button when it defies the order, once a day at most. With a slot of level 9 the spell has no end.
      ru: Нажимайте кнопку цели, когда она нарушает приказ, не чаще раза в день. С ячейкой 9 круга обет бессрочен.

  greater-restoration:
    name: {en: Greater Restoration, ru: Высшее восстановление}
    text:
      en: Ends one grave affliction, or a level of exhaustion.
      ru: Снимает один тяжёлый недуг или степень истощения.
    tags: [spell, abjuration]
    slot: 5
    range: touch
    special:
      pick:
        among: [petrified, charmed, feeblemind, cursed, bestow-curse, drained, strength-drained, exhaustion]
        afflictions: true
        otherwise: other
    then:
      - {special: {picked: {option: petrified}}, lift: [petrified, flesh-to-stone]}
      - {special: {picked: {option: charmed}}, lift: charmed}
      - {special: {picked: {option: feeblemind}}, lift: feeblemind}
      - {special: {picked: {option: cursed}}, lift: cursed}
      - {special: {picked: {option: bestow-curse}}, lift: bestow-curse}
      - {special: {picked: {option: drained}}, lift: [drained, harm]}
      - {special: {picked: {option: strength-drained}}, lift: strength-drained}
      - special: {picked: {option: exhaustion}}
        counter: {exhaustion: -1}
        then: [{when: {formula: target.exhaustion == 0}, lift: exhaustion}]
      - special: {picked: {option: other}}
        say:
          en: Lift one curse, or one loss of an ability score or of maximum hit points.
          ru: Снимите одно проклятие либо одно снижение характеристики или максимума хитов.

  hallow:
    name: {en: Hallow, ru: Святилище}
    text:
      en: Bars otherworldly creatures and undead from a 60-ft radius, and adds one lasting effect there. Takes 24 hours to cast.
      ru: Закрывает область радиусом 60 футов от потусторонних существ и нежити и добавляет один постоянный эффект. Накладывается 24 часа.
    tags: [spell, evocation, long-casting]
    slot: 5
    range: touch

  hold-monster:
    name: {en: Hold Monster, ru: Удержание чудовища}
    text:
      en: Paralyses any creature but undead. It saves again each turn.
      ru: Парализует любого, кроме нежити. Спасбросок повторяется каждый ход.
    tags: [spell, enchantment, needs-sight, close-targets]
    slot: 5
    range: 90
    concentration: true
    lasts: 1 minute
    targets: slot - 4
    unless: {target: {stats: {type: undead}}}
    save: wis
    apply: paralyzed
    ends: save

  insect-plague:
    name: {en: Insect Plague, ru: Нашествие насекомых}
    text:
      en: Difficult ground that bites whoever enters it or ends a turn there.
      ru: Труднопроходимая местность, где кусают тех, кто входит или заканчивает там ход.
    tags: [spell, conjuration]
    slot: 5
    range: 300
    concentration: true
    lasts: 10 minutes
    area: circle 20
    stays: true
    difficult: true
    save: con
    half: true
    damage: (slot - 1)d10 piercing
    triggers: {on: [enters, turn-ends], save: con, half: true, damage: (slot - 1)d10 piercing}

  legend-lore:
    name: {en: Legend Lore, ru: Знание легенд}
    text:
      en: What legend tells of a person, a place or a thing. Takes 10 minutes to cast.
      ru: Что легенды говорят о личности, месте или вещи. Накладывается 10 минут.
    tags: [spell, divination, long-casting]
    slot: 5
    range: self

  mass-cure-wounds:
    name: {en: Mass Cure Wounds, ru: Множественное лечение ран}
    text:
      en: Heals the six wounded allies nearest to a point, or those whom you name.
      ru: Лечит шестерых раненых союзников, ближайших к точке, или тех, кого вы укажете.
    tags: [spell, conjuration, healing]
    slot: 5
    range: 60
    area: circle 30
    targets: 6
    affects: {is: [self, ally], health_at_most: 99.99}
    unless: {target: {stats: {type: [undead, construct]}}}
    heal: (slot - 2)d8 + spell_modifier

  mislead:
    name: {en: Mislead, ru: Фальшивый двойник}
    text: {en: "You turn invisible, and leave a double.", ru: Вы становитесь невидимым и оставляете двойника.}
    tags: [spell, illusion]
    slot: 5
    range: self
    concentration: true
    lasts: 1 hour
    say:
      en: Place the double, which moves at twice the caster's speed for an action.
      ru: "Поставьте двойника: за действие он движется с удвоенной скоростью заклинателя."
    then:
      - effect: mislead-unseen
        apply: invisible
        triggers:
          - {on: after-roll, end: true}
          - {on: uses, when: {tags: spell}, unless: [{tags: ongoing}, {tags: mislead}], special: {end-afterwards: {}}}

  modify-memory:
    name: {en: Modify Memory, ru: Изменение памяти}
    text:
      en: Entrances it while you rewrite a memory. A foe in a fight saves with advantage.
      ru: Погружает цель в транс, пока вы правите воспоминание. Враг в бою совершает спасбросок с преимуществом.
    tags: [spell, enchantment, needs-sight]
    slot: 5
    range: 30
    concentration: true
    lasts: 1 minute
    unless: {target: {stats: {condition_immunities: charmed}}}
    save: wis
    apply: [charmed, incapacitated]
    ends: wound
    say:
      en: The caster may change ten minutes of its memory. Another spell on it ends this one.
      ru: Заклинатель может изменить десять минут её памяти. Другое заклинание на цели прерывает это.
    also:  # a foe whose turn it is not is in a fight
      - {on: rolls, of: foe, roll: save, advantage: true, when: {tags: modify-memory, by: {turn: false}, target: {is: self}}}

  passwall:
    name: {en: Passwall, ru: Создание прохода}
    text: {en: Opens a passage up to 20 ft deep., ru: Открывает проход глубиной до 20 футов.}
    tags: [spell, transmutation]
    slot: 5
    range: 30
    lasts: 1 hour

  planar-binding:
    name: {en: Planar Binding, ru: Планарные узы}
    text:
      en: Makes an otherworldly creature your servant. Takes 1 hour to cast.
      ru: Подчиняет небожителя, элементаля, фею или исчадие. Накладывается 1 час.
    tags: [spell, abjuration, long-casting]
    slot: 5
    range: 60
    lasts: (1 + 9 * (slot >= 6) + 20 * (slot >= 7) + 150 * (slot >= 8) + 186 * (slot >= 9)) days
    affects: {stats: {type: [celestial, elemental, fey, fiend]}}
    save: cha
    say: {en: It must obey the letter of the caster's orders., ru: Цель обязана исполнять приказы заклинателя буквально.}

  raise-dead:
    name: {en: Raise Dead, ru: Оживление}
    text:
      en: The dead live with 1 hit point, at −4 to every d20. Each long rest eases that by 1. Takes 1 hour to cast.
      ru: Мёртвый оживает с 1 хитом и −4 ко всем d20. Каждый продолжительный отдых снижает штраф на 1. Накладывается 1 час.
    tags: [spell, necromancy, long-casting]
    slot: 5
    range: touch
    even_dead: true
    unless: {target: {stats: {type: undead}}}
    special: {revive: {}}
    lift: poisoned
    triggers:  # each long rest replaces the effect with a milder one
      - {roll: [attack, save, death, check], bonus: -4}
      - on: rests
        when: {tags: long}
        triggers:
          - {roll: [attack, save, death, check], bonus: -3}
          - on: rests
            when: {tags: long}
            triggers:
              - {roll: [attack, save, death, check], bonus: -2}
              - on: rests
                when: {tags: long}
                triggers:
                  - {roll: [attack, save, death, check], bonus: -1}
                  - {on: rests, when: {tags: long}, end: true}
    say:
      en: It must have died within ten days, and its soul must be willing.
      ru: Смерть должна была наступить не больше десяти дней назад, а душа должна быть согласна.

  reincarnate:
    name: {en: Reincarnate, ru: Реинкарнация}
    text:
      en: A dead humanoid lives again in a new body. Takes 1 hour to cast.
      ru: Мёртвый гуманоид оживает в новом теле. Накладывается 1 час.
    tags: [spell, transmutation, long-casting]
    slot: 5
    range: touch
    even_dead: true
    affects: {stats: {type: humanoid}}
    special: {revive: {hits: target.max_hp}}
    say:
      en: It must have died within ten days. Roll or choose its new race.
      ru: Смерть должна была наступить не больше десяти дней назад. Определите новую расу.

  scrying:
    name: {en: Scrying, ru: Наблюдение}
    text:
      en: You watch a creature that fails a Wisdom save, from +5 for a stranger to −15 with a close tie. Takes 10 minutes to cast.
      ru: "Вы следите за тем, кто провалил спасбросок Мудрости: от +5 для незнакомца до −15 при тесной связи. Накладывается 10 минут."
    tags: [spell, divination, long-casting]
    slot: 5
    range: self
    concentration: true
    lasts: 10 minutes

  seeming:
    name: {en: Seeming, ru: Притворство}
    text:
      en: Disguises any number of creatures. The unwilling make a Charisma save.
      ru: Меняет облик любого числа существ. Несогласные совершают спасбросок Харизмы.
    tags: [spell, illusion, needs-sight]
    slot: 5
    range: 30
    lasts: 8 hours
    targets: 50

  telekinesis:
    name: {en: Telekinesis, ru: Телекинез}
    text:
      en: Seizes a creature in a contest with its Strength, or moves up to 1,000 lb.
      ru: Хватает существо в состязании с его Силой или двигает до 1000 фунтов.
    tags: [spell, transmutation, needs-sight]
    slot: 5
    range: 60
    concentration: true
    lasts: 10 minutes
    effect: false
    then:
      - &gripped
        when: {target: {is: [ally, foe], size: [tiny, small, medium, large, huge]}}
        special: {contest: {against: str}}
        effect: telekinesis-grip
        apply: restrained
        lasts: user-turn-ends
        say:
          en: Move it up to 30 ft, and free whoever was gripped before.
          ru: Переместите цель на расстояние до 30 футов и освободите прежнюю.
      - to: self
        triggers:
          id: telekinesis-again
          name: {en: "Telekinesis: seize", ru: "Телекинез: схватить"}
          tags: [ongoing]
          range: 60
          then: [*gripped]
        say:
          en: With an action, the caster may instead move an object of up to 1,000 lb by 30 ft.
          ru: Вместо этого заклинатель может действием переместить на 30 футов предмет до 1000 фунтов.

  telepathic-bond:
    name: {en: Telepathic Bond, ru: Ментальная связь}
    text: {en: Up to eight share their thoughts., ru: До восьми существ общаются мысленно.}
    tags: [spell, divination, ritual]
    slot: 5
    range: 30
    lasts: 1 hour
    targets: 8

  teleportation-circle:
    name: {en: Teleportation Circle, ru: Круг телепортации}
    text:
      en: A portal to a known circle, until your next turn ends. Takes 1 minute to cast.
      ru: Портал к известному кругу до конца вашего следующего хода. Накладывается 1 минуту.
    tags: [spell, conjuration, long-casting]
    slot: 5
    range: 10
    lasts: user-turn-ends

  tree-stride:
    name: {en: Tree Stride, ru: Древесный путь}
    text:
      en: Once a round, you step between trees of a kind up to 500 ft apart.
      ru: Раз в раунд вы переходите между деревьями одного вида в пределах 500 футов.
    tags: [spell, conjuration]
    slot: 5
    range: self
    concentration: true
    lasts: 1 minute

  wall-of-force:
    name: {en: Wall of Force, ru: Силовая стена}
    text:
      en: Ten unbreakable invisible 10-ft panels, or a dome. Draw it as a wall.
      ru: Десять нерушимых невидимых 10-футовых панелей или купол. Нарисуйте стену.
    tags: [spell, evocation]
    slot: 5
    range: 120
    concentration: true
    lasts: 10 minutes

  wall-of-stone:
    name: {en: Wall of Stone, ru: Каменная стена}
    text:
      en: Ten 10-ft panels, each with AC 15 and 180 hit points. One who would be shut in gets a Dexterity save. Draw it.
      ru: Десять 10-футовых панелей с КД 15 и 180 хитами. Кого она замуровала бы, тот совершает спасбросок Ловкости. Нарисуйте её.
    tags: [spell, evocation]
    slot: 5
    range: 120
    concentration: true
    lasts: 10 minutes
