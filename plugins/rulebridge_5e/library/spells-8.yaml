# Spells of level 8. The figures are those of SRD 5.1, and the words are our own.
powers:
  animal-shapes:
    name: {en: Animal Shapes, ru: Превращение в животных}
    text:
      en: Willing creatures become beasts of up to challenge 4. Play them with those tokens.
      ru: Согласные существа становятся зверями с опасностью до 4. Играйте за них этими токенами.
    tags: [spell, transmutation, needs-sight]
    slot: 8
    range: 30
    concentration: true
    lasts: 24 hours
    targets: 50

  antimagic-field:
    name: {en: Antimagic Field, ru: Преграда магии}
    text: {en: No magic works within 10 ft of you., ru: В 10 футах от вас магия не действует.}
    tags: [spell, abjuration]
    slot: 8
    range: self
    concentration: true
    lasts: 1 hour
    area: aura 10
    stays: true
    say:
      en: No spell or magic item works in it, or reaches into it. Leave those inside out of any spell's targets.
      ru: Заклинания и магические предметы не действуют внутри и не проникают внутрь. Не включайте тех, кто внутри, в цели заклинаний.

  antipathy-sympathy:
    name: {en: Antipathy/Sympathy, ru: Антипатия/симпатия}
    text:
      en: A thing or a place repels or draws one kind of creature. Takes 1 hour to cast.
      ru: Предмет или место отталкивает или притягивает один вид существ. Накладывается 1 час.
    tags: [spell, enchantment, long-casting]
    slot: 8
    range: 60
    lasts: 10 days
    effect: false
    then:
      - to: self
        triggers:
          id: antipathy-sympathy-save
          name: {en: "Antipathy/Sympathy: call for the save", ru: "Антипатия/симпатия: спасбросок"}
          tags: [ongoing]
          through_walls: true
          cost: free
          autopilot: false
          targets: 20
          save: wis
          say:
            en: Antipathy frightens it away, and sympathy draws it in. It saves again once it is out of sight and 60 ft off.
            ru: Антипатия пугает и гонит цель прочь, симпатия притягивает. Спасбросок повторяется вне видимости и дальше 60 футов.
    say:
      en: Press its button for a creature of that kind that sees it or comes within 60 ft.
      ru: Нажимайте кнопку для существ этого вида, которые видят цель или подходят на 60 футов.

  clone:
    name: {en: Clone, ru: Двойник}
    text:
      en: Grows a spare body in 120 days. Takes 1 hour to cast.
      ru: Выращивает запасное тело за 120 дней. Накладывается 1 час.
    tags: [spell, necromancy, long-casting]
    slot: 8
    range: touch

  control-weather:
    name: {en: Control Weather, ru: Власть над погодой}
    text:
      en: Shifts the weather within 5 miles, a step at a time. Takes 10 minutes to cast.
      ru: Шаг за шагом меняет погоду в пределах 5 миль. Накладывается 10 минут.
    tags: [spell, transmutation, long-casting]
    slot: 8
    range: self
    concentration: true
    lasts: 8 hours

  demiplane:
    name: {en: Demiplane, ru: Демиплан}
    text: {en: A door to a 30-ft room outside the world., ru: Дверь в 30-футовую комнату вне мира.}
    tags: [spell, conjuration]
    slot: 8
    range: 60
    lasts: 1 hour

  dominate-monster:
    name: {en: Dominate Monster, ru: Подчинение чудовища}
    text:
      en: It saves again when hurt. A foe in a fight saves with advantage.
      ru: Спасбросок повторяется при уроне. Враг в бою совершает спасбросок с преимуществом.
    tags: [spell, enchantment, needs-sight]
    slot: 8
    range: 60
    concentration: true
    lasts: (1 + 7 * (slot >= 9)) hours
    save: wis
    apply: charmed
    triggers: {on: is-hurt, to: self, save: wis, otherwise: [{end: true}]}
    say:
      en: It obeys the caster's orders, and the caster may spend an action to steer it wholly.
      ru: Цель исполняет приказы заклинателя, а тот может действием управлять ею полностью.
    also:  # a foe whose turn it is not is in a fight
      - {on: rolls, of: foe, roll: save, advantage: true, when: {tags: dominate-monster, by: {turn: false}, target: {is: self}}}

  earthquake:
    name: {en: Earthquake, ru: Землетрясение}
    text:
      en: Difficult ground that fells creatures each round, and breaks concentration.
      ru: Труднопроходимая местность, которая каждый раунд сбивает с ног и нарушает концентрацию.
    tags: [spell, evocation]
    slot: 8
    range: 500
    concentration: true
    lasts: 1 minute
    area: circle 100
    stays: true
    difficult: true
    save: dex
    apply: prone
    triggers: {on: turn-starts, affects: {lacks: prone}, save: dex, apply: prone}
    anyway:
      - {when: {target: {has: concentrating, is: [ally, foe]}}, save: con, lift: concentrating}
      - say:
          en: The save against falling is repeated as each one's turn starts, in place of the end of the caster's. Fliers are spared. Next turn 1d6 fissures open. Buildings take 50 a round, and fall for 5d6.
          ru: Спасбросок от падения повторяется в начале хода каждого, а не в конце хода заклинателя. Летящих это не касается. В следующий ход открываются 1d6 трещин. Постройки получают 50 за раунд и рушатся, нанося 5d6.

  feeblemind:
    name: {en: Feeblemind, ru: Слабоумие}
    text:
      en: On a failed save, its Intelligence and Charisma become 1.
      ru: При провале Интеллект и Харизма цели становятся равны 1.
    tags: [spell, enchantment, needs-sight]
    slot: 8
    range: 150
    damage: 4d6 psychic
    then:
      - save: int
        stats: {int: 1, cha: 1}
        effect_tags: [no-spells]
        say:
          en: It cannot speak or use magic items, and saves again every 30 days. Lower any Intelligence or Charisma bonus that its sheet lists.
          ru: Цель не говорит и не применяет магические предметы; спасбросок повторяется раз в 30 дней. Снизьте бонусы Интеллекта и Харизмы, указанные в её листе.

  glibness:
    name: {en: Glibness, ru: Находчивость}
    text: {en: A Charisma check's die counts as at least 15., ru: Кость проверки Харизмы даёт не меньше 15.}
    tags: [spell, transmutation]
    slot: 8
    range: self
    lasts: 1 hour
    triggers: {on: rolled, roll: check, when: {tags: cha}, special: {at-least: {least: 15}}}
    say: {en: Magic takes whatever the caster says for true., ru: "Магия считает правдой всё, что говорит заклинатель."}

  holy-aura:
    name: {en: Holy Aura, ru: Аура святости}
    text:
      en: Your side saves with advantage, and is attacked at a disadvantage. Fiends and undead that hit may go blind.
      ru: Ваша сторона совершает спасбросок с преимуществом, а атакуют её с помехой. Попавшие исчадия и нежить могут ослепнуть.
    tags: [spell, abjuration]
    slot: 8
    range: self
    concentration: true
    lasts: 1 minute
    area: aura 30
    affects: allies
    triggers:
      - {roll: [save, death], advantage: true}
      - {on: attacked, disadvantage: true}
      - on: hits
        of: anyone
        when: {tags: melee, by: {stats: {type: [fiend, undead]}, lacks: holy-aura-dazzled}, target: {is: self}}
        save: con
        effect: holy-aura-dazzled
        apply: blinded

  incendiary-cloud:
    name: {en: Incendiary Cloud, ru: Воспламеняющая туча}
    text: {en: Burns whoever enters it or ends a turn there., ru: "Жжёт тех, кто входит в неё или заканчивает там ход."}
    tags: [spell, conjuration]
    slot: 8
    range: 150
    concentration: true
    lasts: 1 minute
    area: circle 20
    stays: true
    save: dex
    half: true
    damage: 10d8 fire
    triggers:
      - {on: [enters, turn-ends], save: dex, half: true, damage: 10d8 fire}
      - {on: [rolls, attacked], special: {obscure: {}}}
      - id: incendiary-cloud-drift
        name: {en: "Incendiary Cloud: drift", ru: "Воспламеняющая туча: сдвинуть"}
        tags: [ongoing]
        through_walls: true
        cost: free
        area: circle 20
        stays: true
    anyway:
      - say:
          en: Move it 10 ft away as each of the caster's turns starts. It also blocks sight across it.
          ru: В начале каждого хода заклинателя сдвигайте тучу на 10 футов от него. Она перекрывает и обзор сквозь себя.

  maze:
    name: {en: Maze, ru: Лабиринт}
    text:
      en: It is gone until it passes an Intelligence check against 20.
      ru: Цель исчезает, пока не пройдёт проверку Интеллекта со Сл 20.
    tags: [spell, conjuration, needs-sight]
    slot: 8
    autopilot: false
    range: 60
    concentration: true
    lasts: 10 minutes
    apply: total-cover
    effect_tags: [rooted, no-reactions]
    triggers:
      - {reduce: all}
      - id: maze-escape
        name: {en: Find the way out of the maze, ru: Найти выход из лабиринта}
        tags: [ongoing]
        special: {ability-check: {abilities: [int], dc: 20}}
        end: true
    say:
      en: It can neither affect anything here nor be affected. A minotaur always finds the way out.
      ru: Цель ни на что здесь не влияет и недосягаема. Минотавр находит выход всегда.

  mind-blank:
    name: {en: Mind Blank, ru: Сокрытие разума}
    text: {en: Immunity to psychic damage and to charms., ru: Иммунитет к психическому урону и очарованию.}
    tags: [spell, abjuration]
    slot: 8
    range: touch
    lasts: 24 hours
    adds: {immunities: [psychic], condition_immunities: [charmed]}
    say:
      en: Nor can its mind be read, or any divination find it.
      ru: Прочесть её мысли или найти её прорицанием тоже нельзя.

  power-word-stun:
    name: {en: Power Word Stun, ru: "Слово силы: оглушение"}
    text:
      en: Stuns a creature with 150 hit points or fewer. It saves each turn.
      ru: Ошеломляет существо, у которого не больше 150 хитов. Спасбросок каждый ход.
    tags: [spell, enchantment, needs-sight]
    slot: 8
    range: 60
    special: {no-hardier-than: {hits: 150}}
    apply: stunned
    triggers: {on: turn-ends, save: con, otherwise: [{end: true}]}

  sunburst:
    name: {en: Sunburst, ru: Солнечный ожог}
    text:
      en: Burns and blinds, and ends magical darkness. Undead and oozes save at a disadvantage.
      ru: Жжёт, слепит и рассеивает магическую тьму. Нежить и слизи совершают спасбросок с помехой.
    tags: [spell, evocation]
    slot: 8
    range: 150
    area: circle 60
    save: con
    half: true
    damage: 12d6 radiant
    apply: blinded
    lasts: 1 minute
    ends: save
    anyway:
      - say:
          en: End any spell's darkness in the area.
          ru: Уберите из области тьму, созданную заклинаниями.
    also:
      - on: rolls
        of: anyone
        roll: save
        when: {tags: [sunburst, for-half], by: {stats: {type: [undead, ooze]}}, target: {is: self}}
        disadvantage: true
