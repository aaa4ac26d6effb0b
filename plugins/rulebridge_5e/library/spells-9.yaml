# Spells of level 9. The figures are those of SRD 5.1, and the words are our own.
powers:
  astral-projection:
    name: {en: Astral Projection, ru: Проекция в астрал}
    text:
      en: You and eight more leave your bodies for the Astral Plane. Takes 1 hour to cast.
      ru: Вы и ещё восемь существ покидаете тела и уходите на Астральный план. Накладывается 1 час.
    tags: [spell, necromancy, long-casting]
    slot: 9
    range: 10
    targets: 9

  foresight:
    name: {en: Foresight, ru: Предвидение}
    text:
      en: Advantage on every d20, and attacks on it have disadvantage. It cannot be surprised. Takes 1 minute to cast.
      ru: Преимущество на все d20, а атаки по цели с помехой. Её нельзя застать врасплох. Накладывается 1 минуту.
    tags: [spell, divination, long-casting]
    slot: 9
    range: touch
    lasts: 8 hours
    adds: {condition_immunities: [surprised]}
    triggers:
      - {roll: [attack, save, death, check], advantage: true}
      - {on: attacked, disadvantage: true}

  gate:
    name: {en: Gate, ru: Врата}
    text:
      en: A portal to another plane, which can draw a named creature through.
      ru: Портал на другой план, способный втянуть названное по имени существо.
    tags: [spell, conjuration]
    slot: 9
    range: 60
    concentration: true
    lasts: 1 minute

  imprisonment:
    name: {en: Imprisonment, ru: Заточение}
    text:
      en: Binds a creature until it is freed. Takes 1 minute to cast.
      ru: Заточает существо, пока его не освободят. Накладывается 1 минуту.
    tags: [spell, abjuration, long-casting, needs-sight]
    slot: 9
    range: 30
    affects: {lacks: imprisonment-withstood}
    save: wis
    effect: true
    say:
      en: It is buried, chained, shut away, shrunk or put to sleep, as the caster chooses.
      ru: Цель погребена, скована, заперта, уменьшена или усыплена, по выбору заклинателя.
    otherwise: [{effect: imprisonment-withstood}]

  mass-heal:
    name: {en: Mass Heal, ru: Множественное полное исцеление}
    text:
      en: Shares out 700 hit points in the order that you name the targets, and ends blindness, deafness and disease.
      ru: Распределяет 700 хитов в порядке указания целей и снимает слепоту, глухоту и болезни.
    tags: [spell, conjuration, healing, needs-sight]
    slot: 9
    range: 60
    targets: 50
    unless: {target: {stats: {type: [undead, construct]}}}
    special: {share-out: {hits: 700}}
    lift: [blinded, deafened, diseased, contagion, contagion-settled, harm]

  meteor-swarm:
    name: {en: Meteor Swarm, ru: Метеоритный дождь}
    text:
      en: Four meteors. Aim the first, and then press the button for the others.
      ru: Четыре метеора. Нацельте первый, а для остальных нажимайте кнопку.
    tags: [spell, evocation]
    slot: 9
    range: 5280
    area: circle 40
    save: dex
    half: true
    damage: 20d6 fire, 20d6 bludgeoning
    anyway:
      - {effect: meteor-swarm-struck, lasts: this-turn}
      - to: self
        lasts: this-turn
        lift: spent-meteor-swarm-next
        triggers:
          id: meteor-swarm-next
          name: {en: "Meteor Swarm: next meteor", ru: "Метеоритный дождь: следующий метеор"}
          tags: [ongoing]
          cost: free
          uses: 3
          range: 5280
          area: circle 40
          affects: {lacks: meteor-swarm-struck}
          save: dex
          half: true
          damage: 20d6 fire, 20d6 bludgeoning
          anyway: [{effect: meteor-swarm-struck, lasts: this-turn}]

  power-word-kill:
    name: {en: Power Word Kill, ru: "Слово силы: смерть"}
    text: {en: Kills a creature with 100 hit points or fewer., ru: "Убивает существо, у которого не больше 100 хитов."}
    tags: [spell, enchantment, needs-sight]
    slot: 9
    range: 60
    special: {no-hardier-than: {hits: 100}, slay: {}}

  prismatic-wall:
    name: {en: Prismatic Wall, ru: Радужная стена}
    text: {en: A wall of seven deadly layers., ru: Стена из семи смертоносных слоёв.}
    tags: [spell, abjuration]
    slot: 9
    lasts: 10 minutes
    range: self
    triggers:
      - id: prismatic-wall-dazzle
        name: {en: "Prismatic Wall: dazzle", ru: "Радужная стена: ослепить"}
        text:
          en: For those who see it, and come or start a turn within 20 ft.
          ru: Для тех, кто видит её и подходит на 20 футов или начинает там ход.
        tags: [ongoing]
        through_walls: true
        cost: free
        autopilot: false
        targets: 20
        save: con
        apply: blinded
        lasts: 1 minute
        effect: false
      - id: prismatic-wall-cross
        name: {en: "Prismatic Wall: cross", ru: "Радужная стена: пересечь"}
        text: {en: For one who passes through all seven layers., ru: "Для того, кто проходит сквозь все семь слоёв."}
        tags: [ongoing]
        through_walls: true
        cost: free
        autopilot: false
        then:
          - {save: dex, half: true, damage: 10d6 fire}
          - {save: dex, half: true, damage: 10d6 acid}
          - {save: dex, half: true, damage: 10d6 lightning}
          - {save: dex, half: true, damage: 10d6 poison}
          - {save: dex, half: true, damage: 10d6 cold}
          - save: dex
            effect: prismatic-wall-indigo
            apply: restrained
            triggers:
              on: turn-ends
              save: con
              then: [{special: {count: {what: failures, until: 3}}, apply: petrified, end: true}]
              otherwise: [{special: {count: {what: successes, until: 3}}, end: true}]
          - save: dex
            effect: prismatic-wall-violet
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
    say:
      en: Within 60 ft, draw an opaque wall of up to 90 ft, or a sphere 30 ft across. Press its buttons for those who near it or cross it. Once a layer is destroyed, roll the rest by hand.
      ru: В пределах 60 футов нарисуйте непрозрачную стену до 90 футов или сферу диаметром 30. Нажимайте её кнопки для тех, кто подходит или пересекает её. Когда слой разрушен, остальные бросайте вручную.

  shapechange:
    name: {en: Shapechange, ru: Полное превращение}
    text:
      en: You become a creature of challenge up to your level. Play it with that token.
      ru: Вы становитесь существом с опасностью до вашего уровня. Играйте его токеном.
    tags: [spell, transmutation]
    slot: 9
    range: self
    concentration: true
    lasts: 1 hour

  storm-of-vengeance:
    name: {en: Storm of Vengeance, ru: Гроза гнева}
    text: {en: A vast storm that worsens each round., ru: "Огромная буря, усиливающаяся с каждым раундом."}
    tags: [spell, conjuration]
    slot: 9
    concentration: true
    lasts: 1 minute
    area: circle 360
    affects: others
    stays: true
    save: con
    damage: 2d6 thunder
    then: [{apply: deafened, lasts: 5 minutes, effect: false}]
    triggers:
      - id: storm-of-vengeance-acid
        name: {en: "Storm, round 2: acid", ru: "Гроза, раунд 2: кислота"}
        <<: &weather
          tags: [ongoing]
          through_walls: true
          cost: free
          autopilot: false
          area: circle 360
          affects: others
        damage: 1d6 acid
      - id: storm-of-vengeance-bolts
        name: {en: "Storm, round 3: lightning", ru: "Гроза, раунд 3: молнии"}
        tags: [ongoing]
        through_walls: true
        cost: free
        autopilot: false
        targets: 6
        save: dex
        half: true
        damage: 10d6 lightning
      - id: storm-of-vengeance-hail
        name: {en: "Storm, round 4: hail", ru: "Гроза, раунд 4: град"}
        <<: *weather
        damage: 2d6 bludgeoning
      - id: storm-of-vengeance-sleet
        name: {en: "Storm, rounds 5 to 10: sleet", ru: "Гроза, раунды 5–10: ледяной дождь"}
        <<: *weather
        damage: 1d6 cold
        say:
          en: The area is difficult ground and blocks sight. Ranged weapons are useless, and concentration is hard.
          ru: Область труднопроходима и непроглядна. Стрелять невозможно, концентрироваться трудно.
    anyway:
      - say:
          en: On each later turn of the caster's, press that round's button, aimed at the same point.
          ru: В каждый следующий ход заклинателя нажимайте кнопку этого раунда, целясь в ту же точку.

  time-stop:
    name: {en: Time Stop, ru: Остановка времени}
    text: {en: Time stands still for 1d4 + 1 of your turns., ru: Вы совершаете 1d4 + 1 ходов подряд.}
    tags: [spell, transmutation]
    slot: 9
    range: self
    special: {roll-for-each: {dice: 1d4 + 1}}
    say:
      en: The caster takes that many turns in a row, until it affects another creature or goes 1,000 ft.
      ru: Заклинатель совершает столько ходов подряд, пока не затронет другое существо или не уйдёт на 1000 футов.

  true-polymorph:
    name: {en: True Polymorph, ru: Истинное превращение}
    text:
      en: Turns a creature or an object into another. Only a foe saves.
      ru: Превращает существо или предмет во что-то иное. Спасбросок совершает только враг.
    tags: [spell, transmutation, needs-sight]
    slot: 9
    range: 30
    concentration: true
    lasts: 1 hour
    effect: false
    then:
      - &changed
        unless: {target: {is: foe}}
        effect: true
        say:
          en: Play it in its new form, of no higher challenge or level, until that drops. After the full hour it stays so. A shapechanger is immune.
          ru: Играйте за цель в новом облике не выше её опасности или уровня, пока тот не упадёт. Через час облик остаётся навсегда. На перевёртыша не действует.
      - {<<: *changed, unless: [], when: {target: {is: foe}}, save: wis}

  true-resurrection:
    name: {en: True Resurrection, ru: Истинное воскрешение}
    text:
      en: The dead live, whole and with all their hit points. Takes 1 hour to cast.
      ru: Мёртвый оживает целым и со всеми хитами. Накладывается 1 час.
    tags: [spell, necromancy, long-casting]
    slot: 9
    range: touch
    even_dead: true
    special: {revive: {hits: target.max_hp}}
    lift: [poisoned, cursed, bestow-curse, diseased, contagion, contagion-settled, harm]
    say:
      en: It must have died within 200 years, and not of old age.
      ru: Смерть должна была наступить не больше 200 лет назад и не от старости.

  weird:
    name: {en: Weird, ru: Смертный ужас}
    text:
      en: Frightens them, and harms each every turn until it saves.
      ru: Пугает цели и ранит каждую каждый ход, пока она не преуспеет в спасброске.
    tags: [spell, illusion]
    slot: 9
    range: 120
    concentration: true
    lasts: 1 minute
    area: circle 30
    save: wis
    apply: frightened
    triggers: {on: turn-starts, save: wis, damage: 4d10 psychic, otherwise: [{end: true}]}

  wish:
    name: {en: Wish, ru: Исполнение желаний}
    text:
      en: Copies any spell of up to level 8, or does more at a grave cost.
      ru: Повторяет любое заклинание до 8 круга или делает больше тяжкой ценой.
    tags: [spell, conjuration]
    slot: 9
    range: self
