# Spells of level 7. The figures are those of SRD 5.1, and the words are our own.
powers:
  arcane-sword:
    name: {en: Arcane Sword, ru: Волшебный меч}
    text:
      en: A floating sword strikes now, and again as a bonus action.
      ru: Парящий меч бьёт сейчас, а затем бонусным действием.
    tags: [spell, evocation, from-afar]
    slot: 7
    range: 60
    concentration: true
    lasts: 1 minute
    effect: false
    attack: melee
    damage: 3d10 force
    anyway:
      - to: self
        triggers:
          id: arcane-sword-attack
          name: {en: "Arcane Sword: attack", ru: "Волшебный меч: атака"}
          text: {en: The sword may first move 20 ft., ru: Меч может сперва переместиться на 20 футов.}
          tags: [ongoing]
          through_walls: true
          cost: bonus
          attack: melee
          damage: 3d10 force

  conjure-celestial:
    name: {en: Conjure Celestial, ru: Призыв небожителя}
    text:
      en: A celestial of challenge 4, or 5 with a slot of level 9. Add its token. Takes 1 minute to cast.
      ru: Небожитель с опасностью 4, или 5 с ячейкой 9 круга. Добавьте его токен. Накладывается 1 минуту.
    tags: [spell, conjuration, long-casting]
    slot: 7
    range: 90
    concentration: true
    lasts: 1 hour

  delayed-blast-fireball:
    name: {en: Delayed Blast Fireball, ru: Замедленный огненный шар}
    text:
      en: Explodes when the spell ends, with 1d6 more for each of your turns that it has waited.
      ru: "Взрывается, когда заклинание кончается: на 1d6 больше за каждый ваш ход ожидания."
    tags: [spell, evocation]
    slot: 7
    range: 150
    concentration: true
    lasts: 1 minute
    area: circle 20
    stays: true
    anyway:
      - to: self
        effect: delayed-blast-fireball-bead
        special: {prime: {dice: slot + 5}}
        triggers:
          - {on: turn-ends, special: {swell: {}}}
          - id: delayed-blast-fireball-burst
            name: {en: "Delayed Blast Fireball: explode", ru: "Замедленный огненный шар: взорвать"}
            tags: [ongoing]
            cost: free
            lift: concentrating
        say:
          en: One who touches the bead makes a Dexterity save to throw it 40 ft. It explodes either way.
          ru: Коснувшийся бусины совершает спасбросок Ловкости, чтобы бросить её на 40 футов. Она взрывается в любом случае.

  divine-word:
    name: {en: Divine Word, ru: Божественное слово}
    text:
      en: Deafens, blinds, stuns or kills foes who have 50 hit points or fewer.
      ru: Оглушает, ослепляет, ошеломляет или убивает врагов, у которых не больше 50 хитов.
    tags: [spell, evocation]
    slot: 7
    cost: bonus
    range: self
    area: aura 30
    affects: {is: foe, lacks: deafened}
    save: cha
    then:
      - when: {target: {stats: {type: [celestial, elemental, fey, fiend]}}}
        say:
          en: A celestial, elemental, fey or fiend that failed is sent to its own plane for a day.
          ru: Провалившие спасбросок небожители, элементали, феи и исчадия на сутки отправляются на свой план.
      - {when: {formula: target.hp <= 50}, unless: {formula: target.hp <= 40}, apply: deafened, lasts: 1 minute}
      - {when: {formula: target.hp <= 40}, unless: {formula: target.hp <= 30}, apply: [deafened, blinded], lasts: 10 minutes}
      - {when: {formula: target.hp <= 30}, unless: {formula: target.hp <= 20}, apply: [deafened, blinded, stunned], lasts: 1 hour}
      - {when: {formula: target.hp <= 20}, special: {slay: {}}}

  etherealness:
    name: {en: Etherealness, ru: Эфирность}
    text:
      en: You step onto the Ethereal Plane; with a higher slot, three creatures for each level above 7.
      ru: Вы уходите на Эфирный план; с ячейкой выше по три существа за каждый круг сверх 7.
    tags: [spell, transmutation]
    slot: 7
    autopilot: false
    lasts: 8 hours
    range: 10
    targets: max(3 * (slot - 7), 1)
    apply: total-cover
    triggers: {reduce: all}
    say:
      en: It neither affects this plane nor is affected, and passes through things. Lift the effect when it returns.
      ru: Цель не влияет на этот план, недосягаема с него и проходит сквозь предметы. Снимите эффект, когда она вернётся.

  finger-of-death:
    name: {en: Finger of Death, ru: Перст смерти}
    text: {en: A humanoid that it kills rises as your zombie., ru: Убитый им гуманоид восстаёт вашим зомби.}
    tags: [spell, necromancy, needs-sight]
    slot: 7
    range: 60
    save: con
    half: true
    damage: 7d8 + 30 necrotic
    anyway:
      - even_dead: true
        when: {target: {has: dead, stats: {type: humanoid}}}
        say:
          en: It rises as the caster's zombie when the caster's next turn starts.
          ru: В начале следующего хода заклинателя цель восстанет его зомби.

  fire-storm:
    name: {en: Fire Storm, ru: Огненная буря}
    text:
      en: Name those who stand in ten adjoining 10-ft cubes.
      ru: Укажите тех, кто стоит в десяти смежных 10-футовых кубах.
    tags: [spell, evocation]
    slot: 7
    range: 150
    targets: 40
    save: dex
    half: true
    damage: 7d10 fire

  forcecage:
    name: {en: Forcecage, ru: Силовая клетка}
    text:
      en: A 20-ft cage or a 10-ft box. Only teleporting, with a Charisma save, gets out. Draw it.
      ru: Клетка в 20 футов или короб в 10. Выйти можно лишь телепортацией со спасброском Харизмы. Нарисуйте её.
    tags: [spell, evocation]
    slot: 7
    range: 100
    lasts: 1 hour

  magnificent-mansion:
    name: {en: Magnificent Mansion, ru: Великолепный особняк}
    text:
      en: A door to a house with servants and a feast. Takes 1 minute to cast.
      ru: Дверь в дом со слугами и угощением. Накладывается 1 минуту.
    tags: [spell, conjuration, long-casting]
    slot: 7
    range: 300
    lasts: 24 hours

  mirage-arcane:
    name: {en: Mirage Arcane, ru: Таинственный мираж}
    text:
      en: A square mile of land looks and feels like another kind. Takes 10 minutes to cast.
      ru: Квадратная миля местности выглядит и ощущается иной. Накладывается 10 минут.
    tags: [spell, illusion, long-casting]
    slot: 7
    lasts: 10 days

  plane-shift:
    name: {en: Plane Shift, ru: Уход в иной мир}
    text:
      en: Takes you and eight more to another plane, or sends one foe there.
      ru: Переносит вас и ещё восьмерых на другой план либо отправляет туда одного врага.
    tags: [spell, conjuration]
    slot: 7
    range: touch
    targets: 9
    then:
      - when: {target: {is: foe}}
        attack: melee
        then:
          - save: cha
            say:
              en: One foe is sent to a plane of the caster's choice. Remove its token.
              ru: Один враг отправляется на план по выбору заклинателя. Уберите его токен.
      - unless: {target: {is: foe}}
        say:
          en: The caster and those who link hands arrive near the place that was named.
          ru: Заклинатель и взявшиеся за руки прибывают в окрестности названного места.

  prismatic-spray:
    name: {en: Prismatic Spray, ru: Радужные брызги}
    text: {en: A d8 says which ray strikes each creature., ru: "Какой луч поражает каждого, решает d8."}
    tags: [spell, evocation]
    slot: 7
    range: self
    area: cone 60
    special: {roll-for-each: {dice: 1d8, twice_on: 8}}
    then:
      - {special: {came-up: {faces: [1]}}, then: [{save: dex, half: true, damage: 10d6 fire}]}
      - {special: {came-up: {faces: [2]}}, then: [{save: dex, half: true, damage: 10d6 acid}]}
      - {special: {came-up: {faces: [3]}}, then: [{save: dex, half: true, damage: 10d6 lightning}]}
      - {special: {came-up: {faces: [4]}}, then: [{save: dex, half: true, damage: 10d6 poison}]}
      - {special: {came-up: {faces: [5]}}, then: [{save: dex, half: true, damage: 10d6 cold}]}
      - special: {came-up: {faces: [6]}}
        then:
          - save: dex
            effect: prismatic-spray-indigo
            apply: restrained
            triggers:
              on: turn-ends
              save: con
              then: [{special: {count: {what: failures, until: 3}}, apply: petrified, end: true}]
              otherwise: [{special: {count: {what: successes, until: 3}}, end: true}]
      - special: {came-up: {faces: [7]}}
        then:
          - save: dex
            effect: prismatic-spray-violet
            apply: blinded
            ends: use
            triggers:
              on: turn-starts
              of: source
              to: self
              save: wis
              say:
                en: It is sent to another plane. Remove its token.
                ru: Цель переносится на другой план. Уберите её токен.

  project-image:
    name: {en: Project Image, ru: Проекция}
    text:
      en: You see, hear and speak through a distant image of yourself.
      ru: Вы видите, слышите и говорите через свой далёкий образ.
    tags: [spell, illusion]
    slot: 7
    concentration: true
    lasts: 24 hours
    range: self

  regenerate:
    name: {en: Regenerate, ru: Регенерация}
    text:
      en: Heals at once, and then 1 hit point a turn. Takes 1 minute to cast.
      ru: Лечит сразу, а затем по 1 хиту за ход. Накладывается 1 минуту.
    tags: [spell, transmutation, long-casting, healing]
    slot: 7
    range: touch
    lasts: 1 hour
    heal: 4d8 + 15
    triggers: {on: turn-starts, heal: 1}
    say:
      en: Outside a fight, heal it by 10 for each minute. Lost limbs grow back in two.
      ru: Вне боя лечите цель на 10 за каждую минуту. Утраченные конечности отрастают за две.

  resurrection:
    name: {en: Resurrection, ru: Воскрешение}
    text:
      en: The dead live with all their hit points, at −4 to every d20. Each long rest eases that by 1. Takes 1 hour to cast.
      ru: Мёртвый оживает со всеми хитами и −4 ко всем d20. Каждый продолжительный отдых снижает штраф на 1. Накладывается 1 час.
    tags: [spell, necromancy, long-casting]
    slot: 7
    range: touch
    even_dead: true
    unless: {target: {stats: {type: undead}}}
    special: {revive: {hits: target.max_hp}}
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
      en: It must have died within a century. After a year or more, the caster has no spells, and disadvantage on every d20, until a long rest.
      ru: Смерть должна была наступить не больше века назад. Если прошёл год, заклинатель до продолжительного отдыха не колдует и бросает d20 с помехой.

  reverse-gravity:
    name: {en: Reverse Gravity, ru: Изменение тяготения}
    text: {en: Everything in the area falls 100 ft upwards., ru: Всё в области падает на 100 футов вверх.}
    tags: [spell, transmutation]
    slot: 7
    range: 100
    concentration: true
    lasts: 1 minute
    area: circle 50
    stays: true
    save: dex
    anyway:
      - say:
          en: Those who failed, or have nothing to hold, fall up to 100 ft upwards, and down again when it ends.
          ru: Провалившие и те, кому не за что схватиться, падают вверх до 100 футов, а по окончании обратно.

  sequester:
    name: {en: Sequester, ru: Изоляция}
    text: {en: Hides a willing creature in timeless sleep., ru: Прячет согласное существо в безвременном сне.}
    tags: [spell, transmutation]
    slot: 7
    autopilot: false
    range: touch
    apply: [invisible, unconscious]
    ends: wound
    say:
      en: Divination cannot find it. It also wakes on a condition that the caster names.
      ru: Прорицание цель не находит. Она просыпается и при условии, которое назовёт заклинатель.

  simulacrum:
    name: {en: Simulacrum, ru: Подобие}
    text:
      en: An obedient double with half the hit points. Add its token. Takes 12 hours to cast.
      ru: Послушный двойник с половиной хитов. Добавьте его токен. Накладывается 12 часов.
    tags: [spell, illusion, long-casting]
    slot: 7
    range: touch

  symbol:
    name: {en: Symbol, ru: Знак}
    text:
      en: A trap that fills 60 ft with one harm for ten minutes. Press its button when it is sprung. Takes 1 minute to cast.
      ru: Ловушка, на десять минут наполняющая 60 футов одной напастью. Нажмите её кнопку, когда она сработает. Накладывается 1 минуту.
    tags: [spell, abjuration, long-casting]
    slot: 7
    range: self
    special: {pick: {among: [death, discord, fear, hopelessness, insanity, pain, asleep, stunned]}}
    triggers:
      id: symbol-sprung
      name: {en: "Symbol: spring", ru: "Знак: сработал"}
      tags: [ongoing]
      through_walls: true
      cost: free
      autopilot: false
      area: circle 60
      stays: true
      lasts: 10 minutes
      then: &harms
        - special: {picked: {option: death, of: symbol}}
          then: [{save: con, half: true, damage: 10d10 necrotic}]
        - special: {picked: {option: discord, of: symbol}}
          then:
            - save: con
              effect: symbol-suffered
              lasts: 1 minute
              triggers: {roll: [attack, check], disadvantage: true}
        - special: {picked: {option: fear, of: symbol}}
          then:
            - save: wis
              effect: symbol-suffered
              lasts: 1 minute
              apply: frightened
              say:
                en: It drops what it holds, and moves 30 ft from the glyph each turn.
                ru: Цель роняет всё из рук и каждый ход отходит от знака на 30 футов.
        - special: {picked: {option: hopelessness, of: symbol}}
          then:
            - save: cha
              effect: symbol-suffered
              lasts: 1 minute
              say:
                en: It cannot attack, or aim anything harmful at anyone.
                ru: Цель не может атаковать и направлять на других что-либо вредоносное.
        - special: {picked: {option: insanity, of: symbol}}
          then:
            - save: int
              effect: symbol-suffered
              lasts: 1 minute
              effect_tags: [no-actions, no-reactions]
              say: {en: "It babbles, and you move it at random.", ru: "Цель бормочет бессмыслицу, и вы двигаете её наугад."}
        - special: {picked: {option: pain, of: symbol}}
          then: [{save: con, effect: symbol-suffered, lasts: 1 minute, apply: incapacitated}]
        - special: {picked: {option: asleep, of: symbol}}
          then: [{save: wis, effect: symbol-suffered, lasts: 10 minutes, apply: unconscious, ends: wound}]
        - special: {picked: {option: stunned, of: symbol}}
          then: [{save: wis, effect: symbol-suffered, lasts: 1 minute, apply: stunned}]
      triggers: {on: [enters, turn-ends], then: *harms}
      anyway: [{to: self, end: true}]
    say: {en: "Note where the symbol is, and what springs it.", ru: "Отметьте, где знак и от чего он срабатывает."}

  teleport:
    name: {en: Teleport, ru: Телепортация}
    text:
      en: Takes you and eight more to a known place. Roll d100 for how well; a mishap deals 3d10 force.
      ru: Переносит вас и ещё восьмерых в знакомое место. Точность решает d100; неудача наносит 3d10 силового урона.
    tags: [spell, conjuration, needs-sight]
    slot: 7
    range: 10
    targets: 9
